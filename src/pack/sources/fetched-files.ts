import { LexpinError } from '../../law/errors.js';
import type { Description } from './description.js';
import { type Located } from './identifiers.js';
import { type LooseFile, looseFile, splitDate } from './loose-files.js';
import type { SourceAccess } from './published.js';
import { readNamed } from './read-file.js';

/** The source that an identifier or an address names, as if the user had given its file. */
export async function fetchLooseFile(
  argument: string,
  { address, language = 'en', implied }: Located,
  flags: Description,
  fetch: SourceAccess['fetch'],
): Promise<LooseFile> {
  if (!fetch) {
    throw new LexpinError('source_missing', `\`${argument}\` has to be fetched, which --offline forbids.`, {
      hint: `Leave out --offline, or save ${implied.url ?? address} and add that file.`,
    });
  }
  const { path, date } = splitDate(argument);
  const isTyped = URL.canParse(path) && new URL(path).href === address;
  const bytes = await fetch({ url: address, language, isTyped, formex: flags.reader === 'formex' });
  const read = await readNamed(argument, bytes, flags.reader);
  const stated = {
    ...read,
    document: implied.document ?? read.document,
    // A file that does not know its date can only name the page of today's text.
    url: (read.date === null && !isTyped ? implied.url : read.url) ?? implied.url ?? null,
    date: read.date ?? implied.date ?? null,
    language: read.language ?? implied.language ?? null,
    jurisdiction: read.jurisdiction ?? implied.jurisdiction ?? null,
  };
  // After an identifier a date chooses the edition. After an address it dates the file.
  const name = isTyped ? new URL(address).pathname.replace(/.*\/(?=.)/, '') : argument;
  return looseFile(
    { name, origin: address, stated },
    bytes,
    isTyped ? { ...flags, date: date ?? flags.date } : flags,
  );
}
