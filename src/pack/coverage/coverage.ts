import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import type { Coverage } from '../../release/corpus/coverage.js';
import type { Provision } from '../compile/provisions.js';
import type { CitedActs, GoverningEdition } from '../law/cited-acts.js';
import type { DraftLaw } from '../law/read-law.js';
import { accountant, isInside, type Modelling, modellingsOf } from './accounts.js';
import { gapsIn } from './gaps.js';
import type { DeclaredCoverage } from './read.js';
import { newest, unitsOfRun } from './runs.js';

/** Holds `coverage.yaml` to the act and the rules. Its eIds are always checked, and the rest where there is text. */
export function coverageOf(declared: DeclaredCoverage, law: DraftLaw | undefined, acts: CitedActs): Coverage {
  const { path, data, lineOf } = declared;
  const editions = acts.editionsOf(data);
  const work = editions[0]?.work;
  if (!work) {
    throw new LexpinError('invalid_pack', `\`${path}\` needs an \`act\` that names one act of the pack.`, {
      candidates: acts.recipe.works.map(({ designation }) => designation),
    });
  }
  const faults: string[] = [];
  const resolve = (run: string, ...keys: PropertyKey[]): Provision[] => {
    const units = unitsOfRun(run, editions);
    if (units.length === 0) faults.push(`line ${lineOf(keys)}: ${whyEmpty(run, editions)}`);
    return units;
  };
  const scope = data.scope.map((run, at) => ({
    citation: run
      .split('..')
      .map((eid) => newest(eid, editions)?.citation)
      .join(' to '),
    units: resolve(run, 'scope', at).map(({ eid }) => eid),
  }));
  const listed = data.not_modelled.flatMap(({ units, reason }, at) =>
    units
      .flatMap((run, place) => resolve(run, 'not_modelled', at, 'units', place))
      .map(({ eid, citation }) => ({ eid, citation, reason, line: lineOf(['not_modelled', at]) })),
  );

  const modellings = modellingsOf(law, acts.recipe, work);
  const texts = editions
    .filter(({ units }) => [...units.values()].some(({ text }) => text !== null))
    .map((edition) => ({ edition, accountOf: accountant(edition, acts.recipe.nature === 'policy') }));
  const citing = (eid: string, { units }: GoverningEdition): Modelling[] =>
    modellings.filter(({ cite }) => isInside(units.get(cite.eid), units.get(eid)));

  // With an edition's text missing, an entry may be there for that edition.
  for (const { eid, line } of texts.length === editions.length ? listed : []) {
    const isWhollyModelled = texts.every(({ edition, accountOf }) => {
      const unit = edition.units.get(eid);
      if (!unit) return true;
      // A statement that quotes part of a unit leaves room for an entry about the rest.
      const whole = citing(eid, edition).filter(({ cite }) => !cite.quote);
      return whole.length > 0 && gapsIn(unit, accountOf(whole, new Set())).length === 0;
    });
    if (isWhollyModelled)
      faults.push(`line ${line}: \`${eid}\` is listed as not modelled, but all of it is.`);
  }

  const gaps = new Map<string, { citation: string; dates: Set<string | null> }>();
  for (const { edition, accountOf } of texts) {
    const account = accountOf(modellings, new Set(listed.map(({ eid }) => eid)));
    const inScope = scope.flatMap(({ units }) => units).flatMap((eid) => edition.units.get(eid) ?? []);
    for (const { eid, citation } of inScope.flatMap((unit) => gapsIn(unit, account)))
      gaps.set(eid, {
        citation,
        dates: (gaps.get(eid)?.dates ?? new Set<string | null>()).add(edition.since),
      });
  }
  if (gaps.size > 0)
    faults.push(`${gaps.size} unit(s) with binding wording are neither modelled nor listed:`);
  for (const [eid, { citation, dates }] of gaps) {
    const only = dates.size < texts.length ? ` (in the text of ${[...dates].join(', ')})` : '';
    faults.push(`  ${eid}  ${citation}${only}`);
  }
  if (faults.length > 0) {
    throw new LexpinError('invalid_pack', [`\`${path}\` does not hold.`, ...faults].join('\n'), {
      hint: 'Each unit in scope that binds is cited by a norm, rule, exemption, parameter or penalty, or else is under `not_modelled` with a reason.',
    });
  }

  const not_modelled = listed.map(({ eid, citation, reason }) => {
    const isPartly = editions.some((edition) => citing(eid, edition).length > 0);
    return { eid, citation, reason, ...(isPartly && { partly: true as const }) };
  });
  return { work_iri: work.iri, scope, not_modelled };
}

function whyEmpty(run: string, editions: readonly GoverningEdition[]): string {
  const stray = run.split('..').find((eid) => !newest(eid, editions));
  if (stray === undefined) return `\`${run}\` does not run forwards in any edition.`;
  const [likely] = nearest(stray, new Set(editions.flatMap(({ units }) => [...units.keys()])));
  return `\`${stray}\` is no unit.${likely ? ` Did you mean \`${likely}\`?` : ''}`;
}
