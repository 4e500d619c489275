import { daysFrom } from '../law/dates.js';
import type { ServedRelease } from '../release/library/served-release.js';
import type { Reading } from './compare.js';
import { type Finding, findingAt, type Place, type Remark, topOf } from './findings.js';
import type { Lock } from './format.js';
import { changesDue } from './horizon.js';
import { contentOf, pinKey, pinOf } from './pin.js';
import type { Task } from './report.js';
import { resolve } from './resolve.js';
import { type Search, searchFolder } from './search/search.js';

const STALE_AFTER_DAYS = 90;

export interface CitedUnit extends Reading {
  readonly places: Place[];
}

/** What a folder cites, and all that can be said of it without comparing pins. */
export interface Survey extends Omit<Search, 'mentions'> {
  readonly cited: ReadonlyMap<string, CitedUnit>;
  readonly releases: readonly ServedRelease[];
}

export function survey(task: Task, lock: Lock | undefined): Survey {
  const { day, law } = task;
  const { mentions, findings: unread, ...search } = searchFolder(task);
  const cited = new Map<string, CitedUnit>();
  const unresolved: Finding[] = [];
  for (const { mention, place } of mentions) {
    const provision = resolve(mention, day, law);
    if ('rule' in provision) {
      unresolved.push(findingAt(place, provision));
      continue;
    }
    const pin = pinOf(provision, day, law);
    const unit = cited.get(pinKey(pin)) ?? { provision, pin, places: [] };
    unit.places.push(place);
    cited.set(pinKey(pin), unit);
  }
  const releases = [...new Set([...cited.values()].map(({ provision }) => provision.held.release))];
  const problems = [
    ...unresolved,
    ...missingLaw(task, lock).map((remark) => findingAt(topOf(search.lockfile), remark)),
  ];
  const isEmpty = cited.size === 0 && !problems.some(({ level }) => level === 'error');
  const general = [
    ...releases.flatMap((release) => staleness(release, day)),
    ...(isEmpty ? [nothingFound(search.files)] : []),
  ];
  const findings = [
    ...unread,
    ...problems,
    ...[...cited.values()].flatMap((unit) =>
      atEachPlace(unit, [...caveats(unit), ...changesDue(unit, day, task.horizon, law)]),
    ),
    ...general.map((remark) => findingAt(topOf(search.lockfile), remark)),
  ];
  return { ...search, cited, releases, findings };
}

export function atEachPlace({ pin, places }: CitedUnit, remarks: readonly Remark[]): Finding[] {
  const { citation, pack_id, eid } = pin;
  return places.flatMap((place) =>
    remarks.map((remark) => findingAt(place, { ...remark, citation, pack_id, eid })),
  );
}

/** Without this, prose that cites a pinned act would turn into mentions that are not checked, and pass. */
function missingLaw({ law: { library } }: Task, lock: Lock | undefined): Remark[] {
  const acts = new Map(lock?.units.map((pin) => [`${pin.pack_id} ${pin.work_iri}`, pin]));
  return [...acts.values()].flatMap(({ pack_id, work_iri }): Remark[] => {
    const release = library.releases.find(({ pack }) => pack === pack_id);
    if (release?.catalogue.works.some(({ iri }) => iri === work_iri)) return [];
    const lack = release ? `no longer holds \`${work_iri}\`` : 'is not installed';
    return [
      {
        rule: release ? 'not-held' : 'pack-not-installed',
        message: `The lockfile pins units of the pack \`${pack_id}\`, which ${lack}.`,
        hint: 'Install it with `lexpin add`. If nothing cites it any more, delete its entries from the lockfile.',
        pack_id,
      },
    ];
  });
}

function caveats({ provision, pin }: CitedUnit): Remark[] {
  if (pin.status === 'repealed') return [];
  const warnings = [...new Set(contentOf(provision).flatMap(({ details }) => details.warnings ?? []))];
  const more =
    warnings.length > 1 ? ` There are ${warnings.length - 1} more; \`lexpin show\` gives them.` : '';
  return warnings
    .slice(0, 1)
    .map((first) => ({ rule: 'source-warning', message: `${pin.citation}: ${first}${more}` }));
}

function staleness({ pack, catalogue: { sources_checked: checked } }: ServedRelease, day: string): Remark[] {
  if (checked !== null && daysFrom(checked, day) <= STALE_AFTER_DAYS) return [];
  const when =
    checked === null
      ? 'never checked against a publisher'
      : `last checked on ${checked}, ${daysFrom(checked, day)} days before ${day}`;
  const message = `The sources of ${pack} were ${when}; a later change in the law would not show here.`;
  return [{ rule: 'stale-sources', message, pack_id: pack }];
}

function nothingFound(files: number): Remark {
  return {
    rule: 'no-citations',
    message: `No citation of an installed act was found in ${files} file(s).`,
    hint: 'Mark one in a comment, as `// lexpin: Article 33(1) GDPR`, or write it with its act in Markdown or YAML.',
  };
}
