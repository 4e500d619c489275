import { termOf } from '../../operations/regulation/atoms/atom.js';
import type { ListedAtom } from '../../operations/regulation/atoms/register-page.js';
import { VERBS } from '../../rules/program/norm.js';
import { colours } from './colours.js';

const REVIEWS = {
  extracted: 'extracted: an unconfirmed candidate',
  authored: 'authored, not reviewed',
  check: 'checked mechanically',
  model: 'model-reviewed',
  person: 'reviewed by a person',
};

export function reviewNote({
  review,
  reviewed_by,
  reviewed_on,
}: Pick<ListedAtom, 'review' | 'reviewed_by' | 'reviewed_on'>): string {
  return REVIEWS[review] + (reviewed_by ? ` (${reviewed_by}, ${reviewed_on})` : '');
}

export function atomLines(atom: ListedAtom): string[] {
  const notes = [
    ...(atom.executable ?? [])
      .filter(({ name }) => name !== 'deadline')
      .map(({ name, value, unit }) => `${name} = ${value} ${unit ?? ''}`.trim()),
    atom.deadline && termOf(atom.deadline),
    atom.due_by && `by ${atom.due_by}`,
    atom.status === 'not_yet_applicable' && `from ${atom.applies_from}`,
    atom.possible_dates && `starts on one of ${atom.possible_dates.join(', ')}`,
    ...(atom.excluded_by ?? []).map(({ citation }) => `exempted by ${citation}`),
    atom.status === 'not_modelled' && `known only from ${atom.modelled_from}`,
    atom.missing_facts?.length && `needs ${atom.missing_facts.join(', ')}`,
    atom.review === 'person' ? reviewNote(atom) : REVIEWS[atom.review],
  ].filter(Boolean);
  return [
    `  ${atom.citation}: ${atom.actor}${atom.subject ? ` of ${atom.subject}` : ''} ${VERBS[atom.modality]} ${atom.action}  ${colours.dim(`[${atom.id}]`)}`,
    colours.dim(`    ${notes.join('; ')}`),
  ];
}
