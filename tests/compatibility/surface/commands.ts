import type { Argument, Command, Option } from 'commander';
import { type Entry, entry } from './outline.js';

/** Arguments go by their place, since no program writes their names. */
export function commandEntry(command: Command): Entry {
  // commander has no public way to ask for it.
  const usual = Reflect.get(command, '_defaultCommandName');
  return entry(
    [...command.aliases().map((alias) => `alias=${alias}`), usual ? `default=${usual}` : undefined],
    [
      ...command.registeredArguments.map((given, at) => [`#${at + 1}`, argumentEntry(given)] as const),
      ...command.options.map((option) => [option.long ?? option.flags, optionEntry(option)] as const),
      ...command.commands.map((child) => [child.name(), commandEntry(child)] as const),
    ],
  );
}

const argumentEntry = (argument: Argument) =>
  entry([argument.required && 'required', ...valueFacts(argument)]);

function optionEntry(option: Option): Entry {
  const variable = option.envVar ?? /\(env: (\w+)/.exec(option.description)?.[1];
  return entry([
    option.mandatory && 'required',
    !option.required && 'switch',
    option.long && option.short && `alias=${option.short}`,
    variable && `env=${variable}`,
    ...(option.required || option.optional ? valueFacts(option) : []),
  ]);
}

function valueFacts(given: Argument | Option) {
  return [
    ...(given.argChoices?.map((choice) => JSON.stringify(choice)) ?? rangeOf(given) ?? ['string']),
    (given.variadic || isRepeatable(given)) && 'several',
    given.defaultValue !== undefined && `default=${JSON.stringify(given.defaultValue)}`,
  ];
}

/** What a parser takes shows only in what it gives back, and in its refusal. */
function tried({ parseArg }: Argument | Option): unknown {
  try {
    return parseArg?.('x', undefined);
  } catch (error) {
    return error;
  }
}

const isRepeatable = (given: Argument | Option) => Array.isArray(tried(given));

function rangeOf(given: Argument | Option) {
  const refusal = tried(given);
  const range = refusal instanceof Error ? /from (\d+) to (\d+)/.exec(refusal.message) : null;
  return range && ['integer', `minimum=${range[1]}`, `maximum=${range[2]}`];
}
