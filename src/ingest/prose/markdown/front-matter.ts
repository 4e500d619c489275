import { parse } from 'yaml';
import { LexpinError, messageOf } from '../../../law/errors.js';
import type { Identity } from '../../reading.js';
import { dateIn } from '../edition-date.js';

export const FRONT_MATTER = /^---[ \t]*\n(?=[\w"#-])([^]{0,50000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** The keys that date the edition, the surest first. Converters put the day of adoption in the last ones. */
const EDITION_DATES = [
  'version_date',
  'applicability_date',
  'as_at',
  'as_of',
  'consolidated',
  'effective_date',
  'effective',
];
const OTHER_DATES = ['last_updated', 'updated', 'last_modified', 'date'];

/** What YAML front matter says of the document. */
export function statedIn(yaml: string): Partial<Identity> {
  const fields = fieldsOf(yaml);
  const first = (...keys: string[]): string | undefined => keys.map((key) => fields.get(key)).find(Boolean);
  const title = first('title');
  const language = /^[a-z]{2}(?![a-z])/.exec(first('language', 'lang')?.toLowerCase() ?? '')?.[0];
  const url = ['official_url', 'url', 'source_url', 'source']
    .map((key) => fields.get(key))
    .find((value) => /^https?:\/\/\S+$/.test(value ?? ''));
  const identifier = first('work_iri', 'eli', 'identifier', 'id');
  const country = first('jurisdiction', 'country')?.toUpperCase().replace(/^UK$/, 'GB');
  const shortTitle = first('short_title', 'abbreviation');
  const updated = first(...OTHER_DATES);
  // An act that was "last updated" on the day that it was published may have been amended since.
  const isAdoption = updated === first('publication_date') && fields.has('rank');
  const date = dateIn(first(...EDITION_DATES) ?? (isAdoption ? '' : (updated ?? '')), language ?? null);
  // An ELI is the act's name in every format, which a converter's own identifier is not.
  const work =
    url?.includes('/eli/') && !first('work_iri', 'eli') && !/\d{8}|\d{4}-\d\d-\d\d/.test(url)
      ? url
      : identifier;
  return {
    ...(title && { title }),
    ...(language && { language }),
    ...(url && { url }),
    ...(work && { work_iri: work }),
    ...(country && /^[A-Z]{2}(?:-[A-Z\d]{1,3})?$/.test(country) && { jurisdiction: country }),
    ...(shortTitle && { designation: shortTitle }),
    ...(date && { date }),
  };
}

function fieldsOf(yaml: string): Map<string, string> {
  try {
    const parsed: unknown = parse(yaml, { schema: 'failsafe', logLevel: 'error' });
    const entries = typeof parsed === 'object' && parsed !== null ? Object.entries(parsed) : [];
    return new Map(
      entries.flatMap(([key, value]) =>
        typeof value === 'string' ? [[key.toLowerCase().replaceAll(/[ -]/g, '_'), value.trim()]] : [],
      ),
    );
  } catch (cause) {
    const [problem] = messageOf(cause).split(/:?\n/);
    throw new LexpinError('malformed_source', `The front matter is not YAML: ${problem}.`, { cause });
  }
}
