import { likely, refuse } from '../diagnostics.js';
import { type Review, REVIEW_KINDS } from '../program/review.js';
import type { NormStatement, ReviewClause } from '../syntax/ast.js';
import { type Compilation, dayOf } from './compilation.js';

const FORMS =
  'Write `review extracted`, `review authored`, `review check`, `review model "who" on DATE` or `review person "name" on DATE`.';

/** Gives a norm's own review record, or else its file's. `authored` is no record. */
export function reviewFinder(compilation: Compilation): (norm: NormStatement) => Review | undefined {
  const defaults = new Map<string, { clause: ReviewClause; review: Review | undefined }>();
  compilation.findings.each(compilation.all('review'), ({ review: clause }) => {
    const { where } = clause.kind;
    const earlier = defaults.get(where.file);
    if (earlier)
      refuse(where, 'A file has only one `default review`.', {
        related: { ...earlier.clause.kind.where, message: 'The first is here.' },
        help: 'Give the other norms a `review` clause of their own.',
      });
    defaults.set(where.file, { clause, review: reviewOf(clause) });
  });
  return ({ review, name }) => (review ? reviewOf(review) : defaults.get(name.where.file)?.review);
}

function reviewOf({ kind: { text, where }, by, on }: ReviewClause): Review | undefined {
  const kind =
    REVIEW_KINDS.find((known) => known === text) ??
    refuse(where, `\`${text}\` is not a kind of review.`, {
      didYouMean: likely(text, REVIEW_KINDS),
      help: FORMS,
    });
  if (kind === 'model' || kind === 'person') {
    if (!by?.text.trim() || !on) refuse(where, `\`review ${kind}\` needs a name and a day.`, { help: FORMS });
    return { kind, by: by.text, on: dayOf(on) };
  }
  const extra = by ?? on;
  if (extra) refuse(extra.where, `\`review ${kind}\` takes no name or day.`, { help: FORMS });
  return kind === 'authored' ? undefined : { kind };
}
