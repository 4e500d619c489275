import type { ServedRelease } from '../../../release/library/served-release.js';
import { shrinking } from '../../envelope/paging.js';
import type { Answer } from '../../operation.js';
import { packLabel } from '../../selection.js';
import type { DecidedAtom } from '../atoms/decide.js';
import { perList } from '../atoms/register.js';
import { asLines, type ListedAtom, SHORTENED } from '../atoms/register-page.js';
import { briefAtoms } from '../atoms/unit-atoms.js';
import type { Data, Input } from './schema.js';
import type { WholeRegister } from './whole-register.js';

/** No more lines of one list fit the default bound. */
const LONGEST_PAGE = 60;
/** Below this each size is tried, since one line more is a good part of the page. */
const SHORT_PAGE = 14;

/** `pinned` is the call as `next` repeats it, so with its day and releases filled in. */
export function pagesOf(
  { listed, summary, packs }: WholeRegister,
  pinned: Input,
  modelled: readonly ServedRelease[],
): Answer<Data> {
  const longest = Math.max(...Object.values(summary.totals));
  // The page is taken from every list alike, so that none is emptied to fit another.
  const page = (
    size: number,
    shorten = (some: DecidedAtom[]): ListedAtom[] => some,
    start = pinned.offset,
  ): Data => {
    const offset = start + size;
    return {
      ...summary,
      ...perList((list) => shorten(listed[list].slice(start, offset))),
      packs,
      next: offset < longest ? { tool: 'list_obligations', arguments: { ...pinned, offset } } : null,
    };
  };
  // Whoever reads a later page has had the limitations and the questions with the first.
  const isLater = pinned.offset > 0;
  const lines = (size: number, withLimitations: boolean): Data => ({
    ...page(size, asLines),
    packs: withLimitations ? packs : packs.map((pack) => ({ ...pack, limitations: undefined })),
    questions: isLater ? [] : summary.questions,
    warnings: [
      SHORTENED,
      ...(isLater && summary.questions.length > 0 ? ['The first page has the `questions`.'] : []),
      ...(withLimitations ? [] : ['get_pack has the limitations of each pack.']),
      ...summary.warnings,
    ],
  });
  const size = Math.max(1, Math.min(pinned.limit, longest - pinned.offset));
  return {
    data: page(size),
    releases: modelled,
    whole: () => ({ ...page(longest, asLines, 0), packs: modelled.map(packLabel) }),
    *smaller() {
      yield page(size, briefAtoms);
      const most = Math.min(size, LONGEST_PAGE);
      const sizes = [most, ...shrinking(most, SHORT_PAGE)];
      for (let fewer = Math.min(most, SHORT_PAGE) - 1; fewer > 0; fewer -= 1) sizes.push(fewer);
      for (const withLimitations of isLater ? [false] : [true, false])
        for (const fewer of sizes) yield lines(fewer, withLimitations);
    },
  };
}
