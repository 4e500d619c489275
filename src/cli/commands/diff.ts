import { diffReleases } from '../../operations/regulation/diff-releases.js';
import type { Change } from '../../operations/regulation/diff/changes.js';
import { answer } from '../answer.js';
import { colours } from '../output/colours.js';
import type { Globals } from '../output/print.js';
import { colouredRedline } from '../output/redline.js';

interface DiffOptions extends Globals {
  readonly pack?: string;
  readonly unit?: string;
  readonly language?: string;
}

export function diff(options: DiffOptions, from: string, to: string | undefined): Promise<void> {
  const { pack: pack_id, unit: eid, language } = options;
  return answer(options, diffReleases, { from, to, pack_id, eid, language }, (data) => [
    `${data.total} change(s) from ${data.from} to ${data.to}`,
    ...data.changes.flatMap(changeLines),
    ...data.application_changes.map(({ eids, before, after, basis }) => {
      return `\n${colours.bold('Start dates')} ${before.join(', ')} -> ${after.join(', ')} [${basis}]\n  ${eids.join(', ')}`;
    }),
  ]);
}

function changeLines({
  citation,
  change,
  classification,
  basis,
  effective,
  before,
  after,
  text_status,
}: Change): string[] {
  const words =
    text_status === 'not_fetched'
      ? '[The official text is not fetched.]'
      : colouredRedline(before ?? '', after ?? '');
  return [
    '',
    `${colours.bold(citation)}  ${change}, ${classification}${effective ? `, from ${effective}` : ''}`,
    colours.dim(`  ${basis}`),
    ...(words === '' ? [] : [words.replaceAll(/^/gm, '  ')]),
  ];
}
