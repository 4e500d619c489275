import type { Evaluation } from '../evaluate/evaluation.js';
import { isGround, type Tuple } from '../evaluate/tuples.js';
import { distinctLiterals, type LiteralView } from '../explain/literal.js';
import { OpenQuestions } from '../explain/missing-inputs.js';
import type { MissingInput } from '../explain/questions.js';
import { type Exemption, exemptionsOf } from './exemptions.js';
import { assumptionsOf } from './finding.js';
import { occasionsOf, partsOf } from './occasions.js';
import type { Entry } from './register.js';

/** Whether what a norm of the register asks for is owed on one occasion. */
export interface Clock {
  readonly tuple: Tuple;
  readonly state: 'owed' | 'conditional' | 'lifted' | 'no_occasion';
  readonly exemptions: Exemption[];
  readonly missingInputs: MissingInput[];
  readonly assumptions: LiteralView[];
}

/** For an entry that is not out of scope: one for each occasion that the facts name, and at least one. */
export function clocksOf(entry: Entry): Clock[] {
  const { norm, subject = null, standing, exemptions } = entry;
  const unknown = norm.variables.map((_, at) => (at === 0 ? subject : null));
  if (standing === 'exempted')
    return [
      { tuple: unknown, state: 'lifted', exemptions, missingInputs: [], assumptions: entry.assumptions() },
    ];
  const occasions = occasionsOf(entry, subject);
  return (occasions.length > 0 ? occasions : [unknown]).map((tuple) => clockOf(entry, tuple));
}

function clockOf(entry: Entry, tuple: Tuple): Clock {
  const { norm, inquiry, standing } = entry;
  const { evaluation } = inquiry;
  const { arises, lifted } = partsOf(evaluation, norm, tuple);
  const stateIn = (trial: Evaluation): Clock['state'] => {
    if (!trial.holds(arises[0], 'may', tuple)) return 'no_occasion';
    if (!isGround(tuple)) return 'conditional';
    if (trial.holds(lifted[0], 'must', tuple)) return 'lifted';
    const isSettled = trial.holds(arises[0], 'must', tuple) && !trial.holds(lifted[0], 'may', tuple);
    return isSettled && standing === 'binds' ? 'owed' : 'conditional';
  };
  const state = stateIn(evaluation);
  const open = (): MissingInput[] =>
    new OpenQuestions(evaluation).about(...arises).about(...lifted).missingInputs;
  return {
    tuple,
    state,
    exemptions: state === 'lifted' ? exemptionsOf(evaluation, norm, 'lifted', tuple) : [],
    missingInputs: state === 'conditional' ? distinctLiterals([...entry.missingInputs, ...open()]) : [],
    assumptions: distinctLiterals([...entry.assumptions(), ...assumptionsOf(inquiry.groundsOf(stateIn))]),
  };
}
