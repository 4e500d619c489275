import { Fragment, type ReactNode } from 'react';

/** A stretch of a text, in UTF-16 units, and how it is shown. */
export interface Mark {
  readonly start: number;
  readonly end: number;
  readonly show: (children: ReactNode, isLast: boolean) => ReactNode;
}

interface Props {
  readonly text: string;
  /** Outermost first. Where two overlap, the later is split at the edge of the earlier. */
  readonly marks: readonly Mark[];
  readonly from?: number;
  readonly to?: number;
}

export function Marked({ text, marks, from = 0, to = text.length }: Props): ReactNode {
  return piecesOf(text, marks, from, to).map((piece, at) => <Fragment key={at}>{piece}</Fragment>);
}

function piecesOf(text: string, marks: readonly Mark[], from: number, to: number): ReactNode[] {
  if (from >= to) return [];
  const [outer, ...rest] = marks.filter(({ start, end }) => start < to && end > from && start < end);
  if (!outer) return [text.slice(from, to)];
  const [start, end] = [Math.max(outer.start, from), Math.min(outer.end, to)];
  const inside = <Marked text={text} marks={rest} from={start} to={end} />;
  return [
    ...piecesOf(text, rest, from, start),
    outer.show(inside, end === outer.end),
    ...piecesOf(text, rest, end, to),
  ];
}
