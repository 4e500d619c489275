import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { IsoDate } from '../../law/dates.js';
import type { Work } from '../../release/corpus/catalogue.js';
import { type LockedSource, readLockedSources } from '../../release/format/sources.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { isLoosePack } from '../loose-pack.js';
import { readPack } from '../recipe/pack.js';
import { inEditionOf, servesNewest } from './addresses.js';
import { seriesOf } from './newer-editions.js';
import { packageFile } from './package-file.js';
import type { SourceRead } from './probe.js';
import { heldEditions } from './sources.js';
import type { Touched } from './touched.js';

/** How a person turns a change into a release. */
export interface Steps {
  /** The one command that does it, or `null` when the pack has to be edited first. */
  readonly command: string | null;
  readonly steps: readonly string[];
}

interface Change {
  readonly release: ServedRelease;
  /** The act's IRI. */
  readonly work: string;
  readonly touched: Pick<Touched, 'norms' | 'days'>;
}

/** The new edition beside what the release holds of its act. */
interface Found extends Change {
  readonly act: Work;
  readonly language: string;
  readonly date: IsoDate | null;
  /** One for each portion. */
  readonly urls: readonly string[];
  /** The release's sources of this act in this language. */
  readonly own: readonly LockedSource[];
  /** Those of its other acts and languages. */
  readonly others: readonly LockedSource[];
}

/** `change` is left out for a source that no release holds. */
export function stepsToAdd(read: Pick<SourceRead, 'edition' | 'text'>, change?: Change): Steps {
  const { url, date } = read.edition;
  const held = change && heldEditions(change.release, change.work, read.text.language);
  const last = held?.editions.at(-1);
  if (!change || !held || !last) return run([url, ...languageFlag([read.text.language])]);
  const { language } = last;
  const locked = readLockedSources(change.release.files);
  const own = locked.filter((one) => one.work === held.act.iri && one.language === language);
  const portions = own.filter((one) => one.date === last.date).map(({ origin }) => origin);
  const isPortioned = portions.length > 1 && portions.some((portion) => seriesOf(portion) === seriesOf(url));
  const urls = isPortioned ? portions.map((portion) => inEditionOf(url, portion)) : [url];
  const others = locked.filter((one) => !own.includes(one));
  const found = { ...change, act: held.act, language, date, urls, own, others };
  return isLoosePack(change.release.catalogue) ? forLooseFiles(found) : forPack(found);
}

function forLooseFiles({ release, language, date, urls, own, others }: Found): Steps {
  // An address that has moved on no longer gives its earlier text, and each text needs a date of its own.
  const earlier = own.filter((one) => !urls.includes(one.origin) && date && one.date && one.date !== date);
  const kept = [...others, ...earlier];
  const named = kept.map(({ origin, date: day }) =>
    day === null || (isAddress(origin) && servesNewest(origin)) ? origin : `${origin}@${day}`,
  );
  const flags = ['--id', release.pack, ...languageFlag([language, ...others.map((one) => one.language)])];
  const where = kept.every(({ origin }) => isAddress(origin)) ? '' : ' Run it where the files are.';
  return run(
    [...named, ...urls, ...flags],
    ` Repeat any --title, --short-title or --identifier that you first gave.${where}`,
  );
}

function forPack(found: Found): Steps {
  const { release, act, language, date, urls, own, touched } = found;
  const folder = packageFile(`packs/${release.pack}`);
  const isBundled = existsSync(join(folder, 'pack.yaml'));
  const editions = (isBundled ? readPack(folder).recipe.works : [])
    .flatMap((work) => (work.iri === act.iri ? work.editions : []))
    .filter((edition) => edition.language === language);
  const isRestedOn = touched.norms.length + touched.days.length > 0;
  if (editions.some((edition) => edition.date === date) && !own.some((one) => one.date === date))
    return run([release.pack], ` The bundled pack has the edition of ${date}.`);
  if (!isRestedOn && editions.some(({ current, source }) => current && source === urls[0]))
    return run([release.pack], ' It takes the later text as a further edition, which nothing pins.');
  const steps = [
    isBundled
      ? `Copy the folder packs/${release.pack} of lexpin's package to DIR.`
      : `Take the folder of the pack ${release.pack} as DIR. If its pack.yaml already has this edition, or \`current: true\` and no rule is touched, go to the last step.`,
    ...editionSteps(found),
    'Raise `version` and `sources_checked` there.',
    ...(isRestedOn
      ? [
          'Review the touched norms and days against the new text, and give those that change an `until` and a successor.',
        ]
      : []),
    'Run `lexpin pin DIR`.',
    'Run `lexpin add DIR`.',
  ];
  return { command: null, steps };
}

function editionSteps({ act, language, date, urls, own }: Found): string[] {
  const [url = '', ...further] = urls;
  const isWeb = /^https?:/i.test(url);
  const origin =
    further.length > 0
      ? `sources: ${JSON.stringify(urls)}`
      : isWeb
        ? `source: ${JSON.stringify(url)}`
        : 'file: FILE';
  const edition = `{ date: ${date ?? 'DATE'}, language: ${language}, ${origin} }`;
  const replaced = own.findLast((one) => one.date === date || one.origin === url);
  return [
    ...(isWeb ? [] : [`Save ${url} in DIR as FILE.`]),
    replaced
      ? `In DIR/pack.yaml, put \`${edition}\` in place of the edition ${replaced.date ? `of ${replaced.date}` : 'without a date'}.${replaced.date === date ? '' : ' To keep that text too, save it in DIR and list it with `file:`.'}`
      : `In DIR/pack.yaml, add \`${edition}\` to the editions of ${act.designation}.`,
  ];
}

function isAddress(origin: string): boolean {
  return origin.includes('://');
}

function run(words: readonly string[], note = ''): Steps {
  // A caller chose the address, and a person will paste the line into a shell.
  const command = ['lexpin', 'add', ...words]
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
  return { command, steps: [`Run \`${command}\`.${note}`] };
}

/** The Publications Office serves every language at one address, and English is the default. */
function languageFlag([language, ...others]: readonly (string | null)[]): string[] {
  return language && language !== 'en' && others.every((other) => other === language)
    ? ['--language', language]
    : [];
}
