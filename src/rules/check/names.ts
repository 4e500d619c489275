import type { Findings } from '../diagnostics.js';
import { packOf } from '../program/program.js';
import type { Statement, Word } from '../syntax/ast.js';
import { BUILT_IN_TYPES } from '../values/value.js';
import type { Scope } from './scope.js';

const NORM_PREDICATES = ['', '.reaches', '.exempt', '.arises', '.lifted', '.starts'];
const NORM_RULES = ['', '.reaches', '.binds', '.arises', '.starts'];

const BUILT_IN = new Set([
  ...BUILT_IN_TYPES.map((type) => `type ${type}`),
  'value legal_time',
  'event aware_at',
]);

/** Refuses a name that is taken. Types have their names, values theirs, and rules, blockers and exemptions theirs. */
export function checkNames(statements: readonly Statement[], scope: Scope, findings: Findings): void {
  const taken = new Map<string, Word>();
  for (const statement of statements) {
    if (!('labels' in statement)) continue;
    const { name } = statement;
    const claims = claimsOf(statement);
    const clash = claims.find((claim) => taken.has(claim)) ?? '';
    const first = taken.get(clash);
    const pack = packOf(scope.full(name.text));
    if (first)
      findings.add(name.where, `\`${clash.split(' ')[1]}\` is declared twice.`, {
        related: { ...first.where, message: 'This has the name already.' },
      });
    else if (claims.some((claim) => BUILT_IN.has(claim)))
      findings.add(name.where, `\`${name.text}\` is built in.`, { help: 'Choose another name.' });
    else if (name.text.includes('.') && scope.full(name.text) !== scope.own(name))
      findings.add(name.where, `\`${name.text}\` reads as a name in the pack \`${pack}\`.`, {
        help: `Choose a name that does not start with \`${pack}.\`.`,
      });
    else for (const claim of claims) taken.set(claim, name);
  }
}

function claimsOf(statement: Extract<Statement, { labels: unknown }>): string[] {
  const { text } = statement.name;
  switch (statement.kind) {
    case 'type':
      return [`type ${text}`];
    case 'penalty':
      return [`penalty ${text}`];
    case 'predicate':
      return [`value ${text}`, ...(statement.event ? [`event ${text}`] : [])];
    case 'parameter':
      return [`value ${text}`];
    case 'norm':
      return [
        ...NORM_PREDICATES.map((suffix) => `value ${text}${suffix}`),
        ...NORM_RULES.map((suffix) => `rule ${text}${suffix}`),
      ];
    case 'exemption':
      return [`rule ${text}`, ...statement.lifts.map((norm) => `rule ${text}.${norm.text}`)];
    default:
      return [`rule ${text}`];
  }
}

export function predicatesOfNorm(norm: string): string[] {
  return NORM_PREDICATES.map((suffix) => norm + suffix);
}
