import type { Reading } from '../../ingest/reading.js';
import type { IsoDate } from '../../law/dates.js';

/** What a user says of a source. It wins over what the source says of itself. */
export interface Description {
  readonly title?: string;
  readonly shortTitle?: string;
  readonly language?: string;
  readonly identifier?: string;
  readonly url?: string;
  readonly date?: IsoDate;
  readonly jurisdiction?: string;
  readonly reader?: string;
}

/** The names that a source gives itself still find it after the user has given it others. */
export function described(stated: Reading, flags: Description): Reading {
  const { title, shortTitle, identifier } = flags;
  const isIri = identifier !== undefined && /^(?:\/|[a-z]+:\S)/i.test(identifier);
  const aliases = [stated.aliases, shortTitle && stated.short_title, title, !isIri && identifier]
    .flat()
    .filter((name) => typeof name === 'string');
  return {
    ...stated,
    title: title ?? stated.title,
    language: flags.language ?? stated.language,
    work_iri: identifier ?? stated.work_iri,
    jurisdiction: flags.jurisdiction ?? stated.jurisdiction,
    url: flags.url ?? stated.url,
    date: flags.date ?? stated.date,
    ...(shortTitle !== undefined && { short_title: shortTitle }),
    ...(aliases.length > 0 && { aliases }),
  };
}
