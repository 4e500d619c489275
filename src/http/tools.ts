import type { Caller } from '../operations/caller.js';
import { usableOperations } from '../operations/entitlement.js';
import { jsonSchemaOf } from '../operations/json-schema.js';
import type { Context, Operation } from '../operations/operation.js';

const described = new WeakMap<Operation, object>();

export function toolsOf(
  operations: readonly Operation[],
  caller: Caller,
  context: Context,
): { tools: object[] } {
  return { tools: usableOperations(operations, caller, context).map(describe) };
}

function describe(operation: Operation): object {
  const { name, description, toolset, scope, input } = operation;
  const tool = described.get(operation) ?? {
    name,
    description,
    toolset,
    scope,
    inputSchema: jsonSchemaOf(input),
  };
  described.set(operation, tool);
  return tool;
}
