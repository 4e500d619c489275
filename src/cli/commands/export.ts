import { existsSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { LexpinError } from '../../law/errors.js';
import { exportRegister } from '../../operations/exports/export-register.js';
import {
  FILE_TYPES,
  type Format,
  formatFor,
  FORMATS,
  type Register,
} from '../../operations/exports/kinds.js';
import { run } from '../../operations/run.js';
import { writeWhole } from '../../trust/write-whole.js';
import { commandContext, present } from '../answer.js';
import { type Globals, tell } from '../output/print.js';
import { profileOf, type ProfileOptions } from '../profile.js';
import { eventOf } from './calendar.js';

interface ExportOptions extends Globals, ProfileOptions {
  readonly out?: string;
  readonly as?: Format;
  readonly force?: boolean;
  readonly pack?: string;
  readonly asOf?: string;
  readonly event?: readonly string[];
  readonly timezone?: string;
  readonly calendar?: string;
  readonly work?: string;
  readonly language?: string;
}

const STANDARD_OUTPUT = '-';

export async function exportFile(options: ExportOptions, register: Register): Promise<void> {
  const { out, timezone, calendar, language } = options;
  const input = {
    register,
    format: formatAsked(options),
    entity_profile: profileOf(options),
    pack_id: options.pack,
    as_of: options.asOf,
    events: options.event && Object.fromEntries(options.event.map(eventOf)),
    timezone,
    calendar,
    work_iri: options.work,
    language,
  };
  // What can be refused is refused before a decision is recorded.
  if (formatFor(input) === 'xlsx' && out === STANDARD_OUTPUT && process.stdout.isTTY)
    throw new LexpinError('invalid_arguments', 'A workbook cannot be shown on a terminal.', {
      hint: 'Give --out FILE.',
    });
  if (out !== undefined && out !== STANDARD_OUTPUT) requireWritable(out, options.force);

  const outcome = await run(exportRegister, input, LOCAL_OPERATOR, await commandContext(options));
  if (!outcome.ok) return present(options, outcome, () => []);
  const { content, encoding, ...described } = outcome.document.data;
  const bytes = Buffer.from(content ?? '', encoding);
  if (out === STANDARD_OUTPUT) {
    process.stdout.write(bytes);
    for (const line of [...described.left_out, ...described.warnings]) tell(`! ${line}`);
    return;
  }
  const path = out ?? described.file_name;
  requireWritable(path, options.force);
  writeWhole(path, bytes);
  const data = { ...described, path, warnings: [...described.warnings] };
  present(options, { ...outcome, document: { ...outcome.document, data } }, (written) => [
    `Wrote ${written.path}, as of ${written.as_of}. ${Object.entries(written.counts)
      .map(([name, count]) => `${name}: ${count}`)
      .join(', ')}`,
    ...written.left_out.map((line) => `  Left out: ${line}`),
  ]);
}

function formatAsked({ out, as }: ExportOptions): Format | undefined {
  if (out === undefined || out === STANDARD_OUTPUT) return as;
  const extension = extname(out).toLowerCase();
  const named =
    extension === '.akn' ? 'akn' : FORMATS.find((each) => FILE_TYPES[each].extension === extension);
  if (named && as && named !== as) {
    throw new LexpinError('invalid_arguments', `\`${out}\` is no name for \`--as ${as}\`.`, {
      hint: `End it in ${FILE_TYPES[as].extension}.`,
    });
  }
  if (as ?? named) return as ?? named;
  throw new LexpinError('invalid_arguments', `\`${out}\` does not say what kind of file to write.`, {
    hint: `End it in ${FORMATS.map((each) => `${FILE_TYPES[each].extension} (${each})`).join(', ')}, or give --as.`,
  });
}

function requireWritable(path: string, force = false): void {
  if (!existsSync(dirname(path)))
    throw new LexpinError('file_not_found', `There is no folder \`${dirname(path)}\`.`);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile())
    throw new LexpinError('invalid_arguments', `\`${path}\` is not a file.`, {
      hint: 'Give --out a file, or -.',
    });
  if (!force)
    throw new LexpinError('invalid_arguments', `\`${path}\` already exists.`, {
      hint: 'Give --force to replace it.',
    });
}
