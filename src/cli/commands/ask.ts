import { LOCAL_OPERATOR } from '../../operations/caller.js';
import type { Request } from '../../operations/rules/ask/request.js';
import type { Result } from '../../operations/rules/ask/result.js';
import { lawAsk } from '../../operations/rules/law-ask.js';
import { type Outcome, run } from '../../operations/run.js';
import { isVariable } from '../../rules/ask/read-case.js';
import type { Fact } from '../../rules/program/case.js';
import { commandContext, present } from '../answer.js';
import { readLiteral } from '../facts.js';
import { interview } from '../interview.js';
import type { Globals } from '../output/print.js';
import { verdictLines } from '../output/verdict.js';
import { profileOf, type ProfileOptions } from '../profile.js';

interface AskOptions
  extends
    Globals,
    ProfileOptions,
    Pick<Request, 'after' | 'period' | 'norm' | 'policy' | 'calendar' | 'timezone' | 'language'> {
  readonly pack?: string;
  readonly on?: string;
  readonly kind?: Request['kind'];
  readonly calc?: string;
  readonly fact?: readonly string[];
  readonly closed?: readonly string[];
}

export async function ask(
  options: AskOptions,
  predicate: string | undefined,
  operands: readonly string[],
): Promise<void> {
  const { after, period, norm, policy, calendar, timezone, language } = options;
  const goal = predicate === undefined ? undefined : readLiteral(predicate);
  const args = goal && [...goal.args, ...operands];
  const given = (options.fact ?? []).map(readLiteral);
  const input = {
    kind: options.kind ?? kindOf(options, args),
    package: options.pack,
    legalTime: options.on,
    predicate: goal?.predicate,
    args,
    closed: options.closed?.map(readLiteral),
    entity_profile: profileOf(options),
    expression: options.calc,
    proof: true,
    ...({ after, period, norm, policy, calendar, timezone, language } satisfies Partial<Request>),
  };
  const context = await commandContext(options);
  const askWith = (more: readonly Fact[]): Promise<Outcome<Result>> =>
    run(lawAsk, { ...input, facts: [...given, ...more] }, LOCAL_OPERATOR, context);
  const first = await askWith([]);
  const isAttended = process.stdin.isTTY && process.stderr.isTTY && options.format !== 'json';
  present(options, isAttended ? await interview(first, askWith, language) : first, verdictLines);
}

function kindOf({ after, period, calc }: AskOptions, args: readonly unknown[] | undefined): Request['kind'] {
  if (args) return args.some(isVariable) ? 'collect' : 'truth';
  if (calc !== undefined) return 'calc';
  return (after ?? period) === undefined ? 'positions' : 'deadline';
}
