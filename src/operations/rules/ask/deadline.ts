import { LexpinError } from '../../../law/errors.js';
import type { Library } from '../../../release/library/library.js';
import { distinctCites } from '../../../rules/ask/finding.js';
import { startOf } from '../../../rules/ask/start.js';
import { countDeadline } from '../../../rules/deadlines/deadline.js';
import type { Norm } from '../../../rules/program/norm.js';
import { shortName } from '../../../rules/program/program.js';
import { isExtracted } from '../../../rules/program/review.js';
import { type Period, readPeriod, writePeriod } from '../../../rules/values/period.js';
import { periodOn } from '../../regulation/atoms/atom.js';
import { findAtom } from '../../regulation/atoms/find-atom.js';
import { select } from '../../selection.js';
import { type Package, solePackage } from '../packages.js';
import { calendarFor, lenders, missingPolicy, offeringCalendars, policyNamed } from './counting.js';
import { type Request, required } from './request.js';
import type { Outcome } from './result.js';

export function deadline(library: Library, asked: Request): Outcome {
  const after = required(asked, 'after');
  const atom =
    asked.norm === undefined
      ? undefined
      : findAtom(select(library, { ...asked, pack_id: asked.package }), asked.norm);
  const period = periodOf(atom ? termOf(atom.held, atom.norm, asked) : required(asked, 'period'));
  const own = atom?.held ?? (asked.package === undefined ? undefined : solePackage(library, asked));
  const groups = lenders(library, asked, own);
  if (asked.policy === undefined) throw missingPolicy(groups, atom?.norm.deadline?.policy);

  const policy = policyNamed(groups, asked.policy);
  const calendar = calendarFor(groups, asked.calendar ?? atom?.norm.deadline?.calendar ?? undefined, policy);
  const counted = offeringCalendars(groups, () =>
    countDeadline({
      after,
      period,
      policy: policy.item,
      calendar: calendar?.item,
      timezone: asked.timezone,
    }),
  );
  const steps = counted.steps.map(({ cite, ...step }) => ({
    ...step,
    ...(cite && policy.from.law.cited(cite)),
  }));
  const names = { policy: policy.item.name, calendar: calendar?.item.name ?? null };
  return {
    // The law that counts the time answers, unless a norm set the time.
    packages: [atom?.held ?? policy.from, policy.from, ...(calendar ? [calendar.from] : [])],
    question: { after, period, norm: atom?.norm.name, ...names, timezone: asked.timezone },
    essence: { due: counted.due },
    findings: {
      summary: `${writePeriod(period)} after ${after} ends on ${counted.due}, under ${shortName(names.policy)}.`,
      due: counted.due,
      steps,
      ...names,
      provenance: distinctCites([...(atom ? [atom.held.law.cited(atom.norm.cite)] : []), ...steps]),
      assumptions: [],
      conflicts: [],
      warnings: [
        ...counted.warnings,
        ...(atom ? ['This counts the term. Whether the norm binds you is a question for `positions`.'] : []),
      ],
    },
  };
}

function termOf({ law }: Package, norm: Norm, asked: Request): string {
  const id = shortName(norm.name);
  if (asked.period !== undefined)
    throw new LexpinError('invalid_arguments', 'law_ask: give `period` or `norm`, not both.');
  if (isExtracted(norm))
    throw new LexpinError('not_modelled', `\`${id}\` is an unconfirmed candidate, so it sets no term.`, {
      hint: 'Read its words with get_atom, and send `period` instead.',
    });
  if (!norm.deadline?.period)
    throw new LexpinError(
      'not_modelled',
      `\`${id}\` has no ${norm.deadline ? `period to count: ${norm.deadline.words}` : 'term that runs from an event'}.`,
      {
        hint: 'Send `period` instead.',
      },
    );
  const day = required(asked, 'legalTime');
  const isInForce = (startOf(law, norm, day).on ?? day) <= day && (norm.until === null || day < norm.until);
  const term = isInForce ? periodOn(law, norm.deadline.period, day) : null;
  if (term !== null) return term;
  throw new LexpinError('not_modelled', `\`${id}\` does not apply on \`${day}\`, so it sets no term.`, {
    hint: 'get_atom gives the day from which it applies.',
  });
}

function periodOf(written: string): Period {
  const period = readPeriod(written);
  if (period) return period;
  throw new LexpinError('invalid_period', `\`${written}\` is not a period.`, {
    hint: 'Send a whole number of one unit: "14 days", "1 month", "72 hours", "10 working days", or ISO 8601 such as P2W.',
  });
}
