import type { IsoDate } from '../../law/dates.js';
import type { Edition, Work } from '../../release/corpus/catalogue.js';
import { readLockedSources } from '../../release/format/sources.js';
import type { ServedRelease } from '../../release/library/served-release.js';

/** Where the newest edition of one act in one language came from. */
export interface HeldSource {
  readonly work_iri: string;
  readonly designation: string;
  readonly language: string;
  readonly date: IsoDate | null;
  /** The address to watch. For an act held in portions it is the first, and a probe of it reads them all. */
  readonly url: string | null;
  readonly portions: readonly string[];
  /** Why `url` is `null`. */
  readonly unwatchable: string | null;
}

/** What a watch on a release would watch. The hosts of these addresses are those that the release names. */
export function sourcesOf(release: ServedRelease): HeldSource[] {
  const locked = readLockedSources(release.files);
  return release.catalogue.works.flatMap((work) =>
    [...new Map(work.editions.map((edition) => [edition.language, edition])).values()].map((edition) => {
      const { language, date } = edition;
      const own = locked.filter(
        (one) => one.work === work.iri && one.language === language && one.date === date,
      );
      const origins = own.map(({ origin }) => origin);
      const unwatchable = whyUnwatchable(
        work,
        edition,
        origins,
        own.some((one) => one.manual_download),
      );
      const portions = unwatchable === null ? origins : [];
      const { iri: work_iri, designation } = work;
      return { work_iri, designation, language, date, url: portions[0] ?? null, portions, unwatchable };
    }),
  );
}

function whyUnwatchable(
  work: Work,
  edition: Edition,
  origins: readonly string[],
  isManual: boolean,
): string | null {
  if (edition.partial || origins.length === 0)
    return `The pack only cites ${work.designation}, and names no source for it.`;
  if (isManual)
    return `${work.designation} is downloaded by hand from ${origins[0]}, which no program can fetch.`;
  const file = origins.find((origin) => !/^(?:https?|s3):\/\//i.test(origin));
  return file === undefined
    ? null
    : `${work.designation} was read from the file \`${file}\`, and not from an address.`;
}

/** The editions of an act in a language, oldest first. `work` is its IRI or one of its names. */
export function heldEditions(
  release: ServedRelease,
  work: string,
  language: string | null,
): { act: Work; editions: Edition[] } | undefined {
  const { works } = release.catalogue;
  const act = works.find(({ iri }) => iri === work) ?? works.find(({ names }) => names.includes(work));
  if (!act) return undefined;
  const spoken = act.editions.some((edition) => edition.language === language)
    ? language
    : act.editions[0]?.language;
  return { act, editions: act.editions.filter((edition) => edition.language === spoken) };
}
