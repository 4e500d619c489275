import type { IsoDate } from '../../law/dates.js';
import { labelIn } from '../../rules/explain/statements.js';
import type { Expression } from '../../rules/program/clause.js';
import type { Norm } from '../../rules/program/norm.js';
import { type Cite, isOpenOn, type Parameter, shortName } from '../../rules/program/program.js';
import { reviewKindOf } from '../../rules/program/review.js';
import { figuresIn } from '../particulars/figures.js';
import { inSetting, type SetFigure } from '../particulars/setting.js';
import { singularsIn } from '../particulars/terms.js';
import type { Provision } from './sources.js';

/** A norm or a parameter of the pack, in words. */
export interface Modelled {
  readonly provision: Provision;
  readonly norm?: Norm;
  readonly action: string;
  readonly about: string;
  readonly figures: readonly SetFigure[];
  /** Where the period of a norm's deadline is stated, which may be another paragraph than the norm. */
  readonly periodAt?: Provision | undefined;
}

const spaced = (name: string): string => shortName(name).replaceAll(/[_-]/g, ' ');

/** What the pack models at these places of one act. An unconfirmed candidate counts for nothing. */
export function modelledIn(places: readonly Provision[], day: IsoDate): Modelled[] {
  const { release, work } = places[0]?.held ?? {};
  if (!release?.rules) return [];
  const { law, program } = release.rules;
  const byEid = new Map(places.map((place) => [place.standing.unit.eid, place]));
  const placeOf = (cite: Cite): Provision | undefined =>
    byEid.has(cite.eid) && law.anchorOf(cite)?.work_iri === work?.iri ? byEid.get(cite.eid) : undefined;
  const valueOn = (period: Expression | null | undefined): Parameter['values'][number] | undefined =>
    period?.kind === 'parameter'
      ? law.parameter(period.name).values.find((dated) => isOpenOn(dated, day))
      : undefined;
  const valueOf = (period: Expression | null | undefined): string | undefined =>
    period?.kind === 'value' ? String(period.value) : valueOn(period)?.value.toString();
  const norms = program.norms.flatMap((norm): Modelled | [] => {
    const provision = placeOf(norm.cite);
    if (!provision || reviewKindOf(norm) === 'extracted' || (norm.until !== null && norm.until <= day))
      return [];
    const { deadline, recurrence, recipient } = norm;
    const action = `${spaced(norm.action)} ${spaced(norm.name)}`;
    const [term, every] = [valueOf(deadline?.period), valueOf(recurrence?.period)];
    const about = [spaced(norm.actor), action, recipient, labelIn(norm.labels), deadline?.after].join(' ');
    const figures = [...stated(term && `within ${term} of ${deadline?.after}`).slice(0, 1), ...stated(every)];
    const cite = valueOn(deadline?.period)?.cite;
    return { provision, norm, action, about, figures, periodAt: cite && placeOf(cite) };
  });
  const parameters = program.parameters.flatMap(({ name, labels, type, unit, values }): Modelled | [] => {
    const dated = values.find((each) => isOpenOn(each, day));
    const provision = dated && placeOf(dated.cite);
    if (!provision) return [];
    const figures = stated(
      `${String(dated.value)} ${type === 'Period' || type === 'Money' ? '' : (unit ?? '')}`,
    );
    return { provision, action: spaced(name), about: `${spaced(name)} ${labelIn(labels) ?? ''}`, figures };
  });
  return [...norms, ...parameters];
}

function stated(words = ''): SetFigure[] {
  return inSetting(words, figuresIn(words));
}

const parties = new WeakMap<object, ReadonlySet<string>>();
const NO_PARTY =
  /^(?:or|and|ai|of|the|entity|person|body|service|system|organisation|operator|state|public|data)$/;

/** The words that tell a pack's duty holders and recipients apart: `processor`, `deployer`, `media`. */
export function partiesOf({ held: { release } }: Provision): ReadonlySet<string> {
  const known = parties.get(release);
  if (known) return known;
  const names = (release.rules?.program.norms ?? []).flatMap(({ actor, recipient }) => [
    ...actor.split(' or ').map(spaced),
    recipient?.split(/,| (?:of|or|and|that|which|who|in|to|for|where|concerned|affected)\b/)[0] ?? '',
  ]);
  const words = names.map((name) => singularsIn(name.replace(/ entit(?:y|ies)$/, '')).at(-1) ?? 'of');
  const found = new Set(words.filter((word) => !NO_PARTY.test(word)));
  parties.set(release, found);
  return found;
}
