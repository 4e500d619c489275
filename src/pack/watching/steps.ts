import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readLockedSources } from '../../release/format/sources.js';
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

/** `change` is left out for a source that no release holds. */
export function stepsToAdd(read: Pick<SourceRead, 'edition' | 'text'>, change?: Change): Steps {
  const { url, date } = read.edition;
  if (!change) return run(['lexpin', 'add', url, ...languageFlag([read.text.language])]);
  const { release, work, touched } = change;
  const held = heldEditions(release, work, read.text.language);
  const language = held?.editions[0]?.language ?? 'en';
  const locked = readLockedSources(release.files);
  const own = locked.filter((one) => one.work === held?.act.iri && one.language === language);
  const newest = own.filter((one) => one.date === held?.editions.at(-1)?.date).map(({ origin }) => origin);
  const isPortioned = newest.length > 1 && newest.some((portion) => seriesOf(portion) === seriesOf(url));
  const urls = isPortioned ? newest.map((portion) => inEditionOf(url, portion)) : [url];

  if (isLoosePack(release.catalogue)) {
    // An address that has moved on no longer gives its earlier text, and one date has one text.
    const kept = locked.filter(
      (one) =>
        !own.includes(one) ||
        !(urls.includes(one.origin) || one.date === date || one.date === null || date === null),
    );
    const earlier = kept.map(({ origin, date: day }) =>
      day === null || (servesNewest(origin) && origin.includes('://')) ? origin : `${origin}@${day}`,
    );
    const flags = ['--id', release.pack, ...languageFlag([language, ...locked.map((one) => one.language)])];
    const files = kept.some(({ origin }) => !origin.includes('://')) ? ' Run it where the files are.' : '';
    return run(
      ['lexpin', 'add', ...earlier, ...urls, ...flags],
      ` Repeat any --title, --short-title or --identifier that you first gave.${files}`,
    );
  }

  const folder = packageFile(`packs/${release.pack}`);
  const isBundled = existsSync(join(folder, 'pack.yaml'));
  const editions = (isBundled ? readPack(folder).recipe.works : [])
    .flatMap(({ iri, editions: all }) => (iri === held?.act.iri ? all : []))
    .filter((edition) => edition.language === language);
  const isHeld = held?.editions.some((edition) => edition.date === date) === true;
  const isRestedOn = touched.norms.length + touched.days.length > 0;
  if (!isHeld && editions.some((edition) => edition.date === date))
    return run(['lexpin', 'add', release.pack], ` The bundled pack has the edition of ${date}.`);
  if (!isRestedOn && editions.some(({ current, source }) => current && source === url))
    return run(
      ['lexpin', 'add', release.pack],
      ' It takes the later text as a further edition, which nothing pins.',
    );

  const isInPlace = isHeld || newest.includes(url);
  const origin =
    urls.length > 1
      ? `sources: ${JSON.stringify(urls)}`
      : `${url.includes('://') ? 'source' : 'file'}: ${JSON.stringify(url)}`;
  const edition = `{ date: ${date ?? 'DATE'}, language: ${language}, ${origin} }`;
  return {
    command: null,
    steps: [
      isBundled
        ? `Copy the folder packs/${release.pack} of lexpin's package to DIR.`
        : `Take the folder of the pack ${release.pack} as DIR. If its pack.yaml already has this edition, or \`current: true\` and no rule is touched, go to the last step.`,
      isInPlace
        ? `In DIR/pack.yaml, the edition at this address becomes \`${edition}\`. To keep the earlier text, save it in DIR and list it with \`file:\`.`
        : `In DIR/pack.yaml, add \`${edition}\` to the editions of ${held?.act.designation ?? work}.`,
      'Raise `version` and `sources_checked` there.',
      ...(isRestedOn
        ? [
            'Review the touched norms and days against the new text, and give those that change an `until` and a successor.',
          ]
        : []),
      'Run `lexpin pin DIR`.',
      'Run `lexpin add DIR`.',
    ],
  };
}

function run(words: readonly string[], note = ''): Steps {
  // A caller chose the address, and a person will paste the line into a shell.
  const command = words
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
