import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { jsonSchemaOf } from '../../src/operations/json-schema.js';
import { loadOperations } from '../../src/operations/registry.js';
import { project } from '../support/cli.js';

const cell = (text) => text.replaceAll('|', '\\|');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
const page = (...blocks) => `${blocks.flat().filter(Boolean).join('\n\n')}\n`;
const typeOf = (schema) =>
  schema.enum?.map((value) => `\`${value}\``).join(', ') ??
  schema.anyOf?.map(typeOf).join(' or ') ??
  String(schema.type ?? 'any');

function operationBlocks({ name, description, toolset, input, output }) {
  const { properties, required = [] } = jsonSchemaOf(input);
  const rows = Object.entries(properties).map(([key, schema]) => {
    const notes = [
      required.includes(key) && 'Required',
      schema.description,
      schema.default !== undefined && `Default ${JSON.stringify(schema.default)}`,
    ];
    return [`\`${key}\``, typeOf(schema), notes.filter(Boolean).join('. ')];
  });
  const fields = Object.keys(output.shape).map((key) => `\`${key}\``);
  return [
    `## ${name}`,
    `${description} Toolset \`${toolset}\`.`,
    rows.length > 0 && table(['Argument', 'Type', 'Notes'], rows),
    `\`data\`: ${fields.join(', ')}.`,
  ];
}

function flagTable(command) {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments
      .filter(({ description }) => description)
      .map((argument) => [`\`${argument.name()}\``, help.argumentDescription(argument)]),
    ...command.options.map((option) => [`\`${option.flags}\``, help.optionDescription(option)]),
  ];
  return rows.length > 0 && table(['Argument or flag', 'Meaning'], rows);
}

function commandBlocks(command, path = '') {
  const name = `${path} ${command.name()}`.trim();
  if (command.commands.length > 0) return command.commands.flatMap((child) => commandBlocks(child, name));
  return [
    `## ${name}`,
    `\`lexpin ${name} ${command.usage()}\`: ${command.description()}.`,
    flagTable(command),
  ];
}

test('docs/operations.md is what the registry declares', async () => {
  const intro =
    'Generated from the registry. [Connecting](connecting.md) has the envelope, and `/openapi.json` every field.';
  await expect(
    page('# Operations', intro, (await loadOperations()).flatMap(operationBlocks)),
  ).toMatchFileSnapshot(join(project, 'docs/operations.md'));
});

test('docs/cli.md is what the command line declares', async () => {
  const program = createProgram('', () => {});
  const intro =
    'Generated from the command line. A command exits with 2 on a failed verification or wrong usage, and with 1 on any other failure or a negative gate. Every command takes:';
  const commands = program.commands.flatMap((command) => commandBlocks(command));
  await expect(page('# Command line', intro, flagTable(program), commands)).toMatchFileSnapshot(
    join(project, 'docs/cli.md'),
  );
});
