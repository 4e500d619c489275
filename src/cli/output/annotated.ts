import type { VerifiedClaim } from '../../operations/catalog/verify-claim.js';
import { colours } from './colours.js';

type Check = VerifiedClaim['checks'][number];

const PAINTS = { failed: colours.red, unchecked: colours.yellow, passed: colours.green };

/** A draft with numbered lines, and under each the checks that begin in it. */
export function annotated(draft: string, checks: readonly Check[]): string[] {
  const waiting = checks.toSorted((a, b) => a.start - b.start).toReversed();
  let end = 0;
  return draft
    .trimEnd()
    .split('\n')
    .flatMap((line, at) => {
      end += line.length + 1;
      const own = waiting.splice(waiting.findLastIndex(({ utf16_start }) => utf16_start >= end) + 1);
      return [
        `${colours.dim(String(at + 1).padStart(4))}  ${line}`.trimEnd(),
        ...own.toReversed().flatMap(noteOf),
      ];
    });
}

function noteOf({ result, kind, matched, reason, correction, source_text }: Check): string[] {
  const words = kind === 'statement' ? '' : ` \`${matched.replaceAll(/\s+/g, ' ')}\``;
  const more = result === 'failed' ? [correction, source_text && colours.dim(`“${source_text}”`)] : [];
  return [
    `        ${PAINTS[result](result)} ${kind}${words}: ${reason}`,
    ...more.flatMap((line) => (line ? `          ${line}` : [])),
  ];
}
