import type { IsoDate } from '../law/dates.js';
import { type ErrorCode, LexpinError } from '../law/errors.js';
import type { Remark, Rule } from './findings.js';
import type { Law, Provision } from './law.js';
import type { Mention } from './search/mention.js';

const NAME_THE_ACT = 'Name the act beside it, as in `Article 33(1) GDPR`.';
const HOW_TO_CITE =
  'Write it as `Article 33(1) GDPR` or `eu-gdpr art_33__para_1`. If it is no citation, add `lexpin-ignore` to the comment.';

const RULE_OF: Partial<Record<ErrorCode, Rule>> = {
  unit_not_found: 'unit-not-found',
  ambiguous: 'ambiguous-citation',
  pack_not_found: 'pack-not-installed',
  work_not_found: 'not-held',
  unit_not_held: 'not-held',
  language_not_held: 'not-held',
  date_not_covered: 'not-held',
};

/** The provision that a mention means, or why it has none. */
export function resolve(mention: Mention, day: IsoDate, law: Law): Provision | Remark {
  const { written, citation, pack, isMarked } = mention;
  if (mention.isBareNumber)
    return {
      rule: 'not-checked',
      message: `\`${written}\` does not say what it numbers, and was not checked.`,
      hint: 'Write `Article` or `Section` before the number, or list it under a key such as `articles`.',
    };
  const nameless = `\`${written}\` names no act`;
  if (citation?.act === null && !mention.mayOmitAct) {
    return isMarked
      ? { rule: 'ambiguous-citation', message: `${nameless} that is installed.`, hint: NAME_THE_ACT }
      : { rule: 'not-checked', message: `${nameless} that is installed, and was not checked.` };
  }
  try {
    const found = law.locate(mention, day);
    // Which act has a unit of that number depends on the packs of this machine.
    if (found.inferred && pack === undefined)
      return { rule: 'ambiguous-citation', message: `${nameless}.`, hint: NAME_THE_ACT };
    if (!found.standing.edition.partial) return found;
    return notHeld(
      mention,
      `The pack ${found.held.release.pack} cites \`${written}\`, but does not hold its text.`,
    );
  } catch (error) {
    if (!(error instanceof LexpinError)) throw error;
    return refusal(mention, error);
  }
}

function refusal(mention: Mention, { code, message, hint, candidates = [] }: LexpinError): Remark {
  const { written, citation, pack } = mention;
  const rule = RULE_OF[code];
  const listed = candidates.slice(0, 5).join('; ');
  if (rule === 'pack-not-installed')
    return { rule, message: `The pack \`${pack}\` is not installed.`, hint: `Run \`lexpin add ${pack}\`.` };
  if (code === 'work_not_found')
    return notHeld(
      mention,
      `No installed pack holds an act called \`${citation?.act?.written ?? written}\`.`,
    );
  if (code === 'date_not_covered') return { rule: 'not-held', message, hint };
  if (!rule || (!citation && pack === undefined && rule !== 'ambiguous-citation'))
    return {
      rule: 'invalid-citation',
      message: `\`${written}\` is not a citation of a unit.`,
      hint: HOW_TO_CITE,
    };
  if (rule === 'not-held') return notHeld(mention, message);
  const label = rule === 'ambiguous-citation' ? 'Write one of' : 'Nearest';
  return { rule, message, hint: listed ? `${label}: ${listed}.` : undefined };
}

function notHeld({ written, isMarked }: Mention, reason: string): Remark {
  return isMarked
    ? {
        rule: 'not-held',
        message: reason,
        hint: 'That does not show that it does not exist. Add its text with `lexpin add`.',
      }
    : { rule: 'not-checked', message: `\`${written}\` was not checked. ${reason}` };
}
