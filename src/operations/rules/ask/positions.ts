import type { Library } from '../../../release/library/library.js';
import { eventsIn } from '../../../rules/ask/due.js';
import { distinctCites } from '../../../rules/ask/finding.js';
import { askPositions } from '../../../rules/ask/positions.js';
import { NORM_STATUSES } from '../../../rules/program/case.js';
import { findAtom } from '../../regulation/atoms/find-atom.js';
import { candidateWarnings } from '../../regulation/atoms/atom.js';
import { select } from '../../selection.js';
import { solePackage } from '../packages.js';
import { calendarFor, lenders, policyNamed } from './counting.js';
import { situationFor } from './questions.js';
import type { Request } from './request.js';
import type { Outcome } from './result.js';

export function positions(library: Library, asked: Request): Outcome {
  const atom =
    asked.norm === undefined
      ? undefined
      : findAtom(select(library, { ...asked, pack_id: asked.package }), asked.norm);
  const held = atom?.held ?? solePackage(library, asked);
  const situation = situationFor(library, held, asked);
  const groups = lenders(library, asked, held);
  const policy = asked.policy === undefined ? undefined : policyNamed(groups, asked.policy);
  const calendar = calendarFor(groups, asked.calendar, policy);

  const counting = {
    policy: policy?.item,
    calendar: calendar?.item,
    timezone: asked.timezone,
    events: eventsIn(held.law, asked.facts),
  };
  const { positions: found, ...finding } = askPositions(situation, counting, atom?.norm.name);
  const counts = NORM_STATUSES.map(
    (status) =>
      [found.filter((position) => position.status === status).length, status.replaceAll('_', ' ')] as const,
  );
  const settled = found.filter(({ status }) => status !== 'undetermined');
  return {
    packages: [held, ...[policy, calendar].flatMap((lent) => lent?.from ?? [])],
    situation,
    question: {
      norm: atom?.norm.name,
      policy: policy?.item.name,
      calendar: calendar?.item.name,
      timezone: asked.timezone,
    },
    essence: { positions: found.map(({ norm, occasion, status, due }) => ({ norm, occasion, status, due })) },
    findings: {
      ...finding,
      summary: `${found.length} position(s)${found.length > 0 ? ': ' : ''}${counts.flatMap(([count, status]) => (count > 0 ? `${count} ${status}` : [])).join(', ')}.`,
      positions: found.map(({ proof, ...position }) => ({
        ...position,
        proof: asked.proof ? proof() : undefined,
      })),
      provenance: distinctCites(settled.flatMap((position) => [position, ...(position.exemptedBy ?? [])])),
      warnings: [
        'Only modelled norms are listed. A missing duty is not a liberty.',
        ...candidateWarnings(found.map(({ review }) => review)),
      ],
    },
  };
}
