/** One whole paragraph of a document. Each format of prose is turned into a flat list of these. */
export interface Block {
  /** With its number, if it has one. A table row's is ignored. */
  readonly text: string;
  /** Its level, where the format marks it as a heading. The highest is 1. */
  readonly heading?: number;
  /** A heading printed in the margin beside it. */
  readonly marginal?: string;
  /** The cells, if it is a table row. */
  readonly cells?: readonly string[];
  /** Its footnotes. */
  readonly notes?: readonly string[];
  /** How deep it is in a list, or how far it is indented, where that is known. */
  readonly depth?: number;
}
