import type { Kind } from './lexicon.js';

/** How many words an expression can span. */
interface Extent {
  readonly fewest: number;
  readonly most: number;
  /** The fewest that are not just any word. */
  readonly fewestNamed: number;
}

type Shape =
  | {
      readonly type: 'word';
      readonly text: string;
      readonly exact: boolean;
      readonly symbols: readonly number[];
    }
  | { readonly type: 'kind'; readonly kind: Exclude<Kind, 'word'> }
  | { readonly type: 'any' }
  | { readonly type: 'sequence'; readonly parts: readonly Expression[] }
  | { readonly type: 'choice'; readonly options: readonly Expression[] }
  /** The strongest break that may stand here. */
  | { readonly type: 'join'; readonly allows: number }
  /** A clause's edge, a question's end, and the two ends of the part that is the finding. */
  | { readonly type: 'edge' | 'question' | 'open' | 'close' };

/** A parsed pattern. It has no loops, and a set is one expression wherever it is used. */
export type Expression = Shape & Extent;

export function single(shape: Extract<Shape, { type: 'word' | 'kind' | 'any' }>): Expression {
  return { ...shape, fewest: 1, most: 1, fewestNamed: shape.type === 'any' ? 0 : 1 };
}

export function wordless(
  shape: Extract<Shape, { type: 'join' | 'edge' | 'question' | 'open' | 'close' }>,
): Expression {
  return { ...shape, fewest: 0, most: 0, fewestNamed: 0 };
}

export function sequence(parts: readonly Expression[]): Expression {
  if (parts.length === 1 && parts[0]) return parts[0];
  const sum = (key: keyof Extent): number => parts.reduce((total, part) => total + part[key], 0);
  return {
    type: 'sequence',
    parts,
    fewest: sum('fewest'),
    most: sum('most'),
    fewestNamed: sum('fewestNamed'),
  };
}

export function choice(options: readonly Expression[]): Expression {
  if (options.length === 1 && options[0]) return options[0];
  const least = (key: keyof Extent): number =>
    options.reduce((low, own) => Math.min(low, own[key]), Infinity);
  const most = options.reduce((high, own) => Math.max(high, own.most), 0);
  return { type: 'choice', options, fewest: least('fewest'), most, fewestNamed: least('fewestNamed') };
}

export function upTo(times: number, part: Expression): Expression {
  if (times === 0) return sequence([]);
  return choice([times === 1 ? part : sequence([part, upTo(times - 1, part)]), sequence([])]);
}
