import { VERBS } from '../../rules/program/norm.js';
import { statesFigure } from '../law/figures.js';
import type { Anchor } from './anchor.js';
import type { Candidate } from './candidates.js';
import { roleOf, UNSTATED } from './names.js';
import type { Term } from './terms.js';

const LONGEST_ACTION = 400;
const LONGEST_SOURCE = 1200;
const MOST_TERMS = 12;
const COMMENT_LINE = /\S.{0,106}(?= |$)|\S{1,107}/gu;

const TYPES: Readonly<Record<Term['kind'], string>> = {
  deadline: 'Period',
  recurrence: 'Period',
  period: 'Period',
  money: 'Money',
  percentage: 'Number',
};

/** A candidate as statements: its sentence in a comment, its parameters, and the norm. */
export function lawTextOf(candidate: Candidate, name: string, language: string): string {
  const { modality, actor, action, anchor, source, doubts } = candidate;
  const isStated = ({ kind, value, anchor: { span } }: Candidate['terms'][number]): boolean =>
    statesFigure(
      span,
      { value: kind === 'percentage' ? figureOf(value) : value, type: TYPES[kind] },
      language,
    );
  const distinct = candidate.terms
    .slice(0, MOST_TERMS)
    .filter(
      (term, at, all) =>
        all.findIndex(({ kind, value }) => kind === term.kind && value === term.value) === at,
    );
  const terms = distinct.filter(isStated);
  const deadline = terms.find((term) => term.kind === 'deadline');
  const recurrence = terms.find(({ kind }) => kind === 'recurrence');

  const parameters: string[] = [];
  const declared = (term: Candidate['terms'][number]): string => {
    const parameter = `${name}-${term.kind}${parameters.length + 1}`;
    const unit = term.kind === 'percentage' ? ' unit "percent"' : '';
    parameters.push(
      `parameter ${parameter}: ${TYPES[term.kind]}${unit} = ${term.value}\n  ${citeOf(term.anchor)}`,
    );
    return parameter;
  };
  // A lead-in's period is not in the point's own words, so a parameter cites it.
  const periodOf = (term: Candidate['terms'][number]): string =>
    term.anchor === anchor ? term.value : declared(term);
  const executed = terms
    .filter((term) => term !== deadline && term !== recurrence && term.anchor === anchor)
    .map(declared);
  const clauses = [
    citeOf(anchor),
    `${roleOf(actor)} ${VERBS[modality]} ${quoted(cut(trimmed(action) || source, LONGEST_ACTION))}`,
    deadline &&
      `within ${periodOf(deadline)} of ${quoted(deadline.event ?? 'an event that was not extracted')}`,
    recurrence && `every ${periodOf(recurrence)}`,
    executed.length > 0 && `executes ${executed.join(', ')}`,
    'review extracted',
  ];
  const unchecked = distinct.filter((term) => !terms.includes(term)).map(({ value }) => value);
  const notes = [
    ...doubts,
    ...(unchecked.length > 0 ? [`Left out, as a build cannot check it: ${unchecked.join(', ')}.`] : []),
  ];
  return [
    ...[cut(source, LONGEST_SOURCE), ...notes.map((note) => `Note: ${note}`)].flatMap(commentLines),
    ...parameters,
    [`${modality} ${name}`, ...clauses.filter(Boolean)].join('\n  '),
  ].join('\n');
}

export function rolesTextOf(candidates: readonly Candidate[]): string {
  const counts = new Map<string, number>();
  for (const role of candidates.map(({ actor }) => roleOf(actor)))
    counts.set(role, (counts.get(role) ?? 0) + 1);
  return [
    `# The actors of the candidates, and how many each has. ${UNSTATED} stands in where none was found.`,
    ...[...counts].toSorted((a, b) => b[1] - a[1]).map(([role, count]) => `profile role ${role}  # ${count}`),
  ].join('\n');
}

function figureOf(decimal: string): number | string {
  return Number.isSafeInteger(Number(decimal)) ? Number(decimal) : decimal;
}

function citeOf({ eid, quote }: Anchor): string {
  const words = [quote?.opening, quote?.closing].flatMap((part) => (part === undefined ? [] : quoted(part)));
  return `cite ${/^[a-z]+_\w+$/.test(eid) ? eid : quoted(eid)}${quote ? ` quote ${words.join(' ... ')}` : ''}`;
}

function quoted(words: string): string {
  return `"${words.replaceAll(/\s+/g, ' ').replaceAll(/["\\]/g, '\\$&')}"`;
}

function commentLines(words: string): string[] {
  return (words.replaceAll(/[\s\p{Cc}]+/gu, ' ').match(COMMENT_LINE) ?? []).map((line) => `# ${line}`);
}

/** Without the marks and the "and" that join it to what follows. */
function trimmed(action: string): string {
  return action
    .replace(/[,;]? (?:and|or|but|und|oder|et|ou|и|или)$/, '')
    .replace(/ ?[.,;:—]$/, '')
    .replace(/^[:—] ?/, '')
    .trim();
}

function cut(words: string, longest: number): string {
  const characters = Array.from(words.slice(0, longest * 2));
  return characters.length > longest ? `${characters.slice(0, longest).join('')}…` : words;
}
