import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { akomaNtosoReader } from './akoma-ntoso/reader.js';
import { archiveReader } from './archive/reader.js';
import { annualCfrReader, ecfrReader } from './cfr/reader.js';
import { docxReader } from './docx/reader.js';
import { clmlReader } from './clml/reader.js';
import { decode } from './decode.js';
import { eurlexReader } from './eurlex/reader.js';
import { giiReader } from './gii/reader.js';
import { formexReader } from './formex/reader.js';
import { jsonlReader } from './jsonl/reader.js';
import { refuseOversize } from './limits.js';
import { pdfReader } from './pdf/reader.js';
import { markdownReader } from './prose/markdown/reader.js';
import { textReader } from './prose/text/reader.js';
import type { BinaryReader, Reader, Reading } from './reading.js';
import { refuseBinary, unreadable } from './unreadable.js';
import { uslmReader } from './uslm/reader.js';
import { refuseEntities } from './xml/prolog.js';

/** The strictest test comes first: a jsonl unit may quote any markup. */
const READERS: readonly Reader[] = [
  jsonlReader,
  akomaNtosoReader,
  clmlReader,
  giiReader,
  formexReader,
  uslmReader,
  ecfrReader,
  annualCfrReader,
  eurlexReader,
  markdownReader,
  textReader,
];

const BINARY_READERS: readonly BinaryReader[] = [pdfReader, docxReader];

/** Any other zip. It comes last, since a DOCX is a zip too. */
const ARCHIVE = archiveReader((bytes) => readWith(BINARY_READERS, bytes, {}));

const HEAD_BYTES = 256 * 1024;

/** Reads a publisher's file into units, or says why it cannot. It never returns an empty or a partial act. */
export function readSource(bytes: Uint8Array, options: { reader?: string } = {}): Promise<Reading> {
  return readWith([...BINARY_READERS, ARCHIVE], bytes, options);
}

async function readWith(
  binary: readonly BinaryReader[],
  bytes: Uint8Array,
  options: { reader?: string },
): Promise<Reading> {
  refuseOversize(bytes.length);
  const reader =
    binary.find(({ name }) => name === options.reader) ??
    binary.find((candidate) => candidate.recognises(bytes));
  if (!reader) return readText(bytes, options);
  return withProvisions({ reader: reader.name, ...(await reader.read(bytes)) });
}

/** As `readSource`, for the formats that are text. */
export function readText(bytes: Uint8Array, options: { reader?: string } = {}): Reading {
  const named = options.reader === undefined ? undefined : readerNamed(options.reader);
  refuseOversize(bytes.length);
  refuseBinary(bytes);
  const source = decode(bytes);
  if (!/\S/.test(source)) throw new LexpinError('not_legislation', 'The file is empty.');

  const head = source.slice(0, HEAD_BYTES);
  if (/^\s*</.test(head)) refuseEntities(head);
  const reader = named ?? readerOf(head);
  if (!reader) throw unreadable(head);

  return withProvisions({ reader: reader.name, ...reader.read(source) });
}

function withProvisions(reading: Reading): Reading {
  const { units, document, reader } = reading;
  if (units.length > 0) return reading;
  if (document === 'repeal_notice' || document === 'corrigendum') {
    const warning = `The file is a ${document.replace('_', ' ')}, not the text of an act, so it has no provisions.`;
    return { ...reading, warnings: [...reading.warnings, warning] };
  }
  throw new LexpinError('not_legislation', `The \`${reader}\` reader found no provision in the file.`);
}

/** The name of the reader that would read a file, judged by its start alone. */
export function recognisedReader(bytes: Uint8Array): string | null {
  // Not fatal, because the head may end in the middle of a character.
  return readerOf(new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)))?.name ?? null;
}

function readerOf(head: string): Reader | undefined {
  // UTF-16 without its mark passes for UTF-8, with a null after each letter.
  return head.slice(0, 4).includes('\0') ? undefined : READERS.find((reader) => reader.recognises(head));
}

function readerNamed(name: string): Reader {
  const reader = READERS.find((candidate) => candidate.name === name);
  if (reader) return reader;
  const names = [...READERS, ...BINARY_READERS].map((candidate) => candidate.name);
  throw new LexpinError('invalid_arguments', `There is no reader \`${name}\`.`, {
    hint: 'Leave the reader out to have it recognised from the content.',
    candidates: nearest(name, names),
  });
}
