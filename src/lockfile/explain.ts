import { bracketed, redline } from '../law/redline.js';
import type { Comparison } from '../release/corpus/diff-manifest.js';
import type { StoredUnit } from '../release/corpus/stored-unit.js';
import type { Remark } from './findings.js';
import type { Change, Law, Provision } from './law.js';
import { contentOf, digestOf, leadInOf, type Pin } from './pin.js';

type Part = 'substance' | 'lead_in';

const BEFORE_ALL = '0001-01-01';

/** The provision in the edition from which it was pinned, if an edition of that date still has it. */
export function asPinned(pin: Pin, now: Provision): Provision | undefined {
  const edition = now.editions.find(({ date }) => date === pin.edition);
  const unit = edition && now.held.release.corpus.textOf(edition).unit(pin.eid);
  return unit && { ...now, standing: { ...now.standing, edition, unit } };
}

/** The redline and the basis of a change in substance, from the release's diff manifest. */
export function explain(
  part: Part,
  pin: Pin,
  now: Provision,
  law: Law,
): Pick<Remark, 'basis' | 'redline' | 'changes' | 'hint'> {
  const changes = (sinceEdition(part, pin, now, law) ?? sinceRelease(part, pin, now, law))?.filter(
    ({ classification }) => classification === 'substantive',
  );
  if (!changes?.length) {
    return {
      hint: `There is no redline: the text that was pinned (${editionName(pin)}) is no longer held. Add that edition beside the new one.`,
    };
  }
  const basis = [...new Set(changes.map((change) => change.basis))].join('; ');
  if (changes.some(({ text_status }) => text_status)) {
    const hint = `There is no redline: the official text is not fetched. Run \`lexpin add ${pin.pack_id}\`.`;
    return { basis, changes, hint };
  }
  const lines = changes.map(
    ({ citation, before, after }) =>
      `${citation}: ${redline(before ?? '', after ?? '')
        .map(bracketed)
        .join('')}`,
  );
  return { basis, changes, redline: lines.join('\n') };
}

export function editionName({ edition }: Pin): string {
  return edition === null ? 'an undated edition' : `the edition of ${edition}`;
}

function unitsOf(part: Part, provision: Provision, law: Law): StoredUnit[] {
  return part === 'substance' ? contentOf(provision) : leadInOf(provision, law);
}

function sinceEdition(part: Part, pin: Pin, now: Provision, law: Law): Change[] | undefined {
  const then = asPinned(pin, now);
  const old = then ? unitsOf(part, then, law) : [];
  if (!then || (old.length > 0 ? digestOf(old) : null) !== pin[part]) return undefined;
  const isRepealed = now.standing.status === 'repealed';
  const eids = new Set([...old, ...unitsOf(part, now, law)].map(({ eid }) => eid));
  // A repealed unit stands in its last edition, and the one after that takes it out.
  const last = now.editions[now.editions.indexOf(now.standing.edition) + (isRepealed ? 1 : 0)];
  const [from, to] = [pin.edition ?? BEFORE_ALL, last?.date ?? BEFORE_ALL];
  const steps = (a: string, b: string): Comparison[] =>
    law.stepsBetween(now.held, pin.language, a, b).map((step) => only(step, (eid) => eids.has(eid)));
  return from <= to ? law.netChanges(steps(from, to)) : law.netChanges(steps(to, from)).map(reversed);
}

/** A release that replaced the pinned text says what it changed. That counts if undoing it gives the pin. */
function sinceRelease(part: Part, pin: Pin, now: Provision, law: Law): Change[] | undefined {
  const units = unitsOf(part, now, law);
  const eids = new Set(units.map(({ eid }) => eid));
  const belongs = (eid: string): boolean =>
    eids.has(eid) || (part === 'substance' && eid.startsWith(`${pin.eid}__`));
  const step = now.held.release.diffManifest.releases
    .flatMap(({ comparisons }) => comparisons)
    .filter(({ work_iri, language }) => work_iri === pin.work_iri && language === pin.language)
    .map((comparison) => only(comparison, belongs))
    .find(({ changes }) => {
      const kept = units.filter(({ eid }) => !changes.some((change) => change.eid === eid));
      const undone = changes.flatMap(({ eid, before }) => (before ? { ...before, eid } : []));
      return digestOf([...kept, ...undone]) === pin[part];
    });
  return step && law.netChanges([step]);
}

function only(step: Comparison, belongs: (eid: string) => boolean): Comparison {
  return { ...step, changes: step.changes.filter(({ eid }) => belongs(eid)) };
}

/** For a check as of a day before the pinned edition. */
function reversed(change: Change): Change {
  const opposite = { added: 'removed', removed: 'added', modified: 'modified' } as const;
  return { ...change, change: opposite[change.change], before: change.after, after: change.before };
}
