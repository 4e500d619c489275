import type { SourceStatus, UnitKind } from '../law/unit.js';

/** A unit while a reader builds the tree. `nameUnits` gives it its eId. */
export interface Draft {
  kind: UnitKind;
  /** The word that opens its part of an eId: `chp`, `art`, `para`, `subpara`, `point`, `def`, `row`. */
  element: string;
  num: string | null;
  /** What follows the element in the eId (`5a`, `f`, `III`). Without it, the position among its like does. */
  label: string | null;
  heading: string | null;
  status: SourceStatus;
  text: string;
  closingText: string;
  amendedBy: string[];
  notes: string[];
  warnings: string[];
  /** Numbered through its act or annex as an article is, so that its eId skips the divisions round it. */
  runsOn?: true;
  children: Draft[];
}

/** What an element of a format's hierarchy makes. */
export type Role = Readonly<Pick<Draft, 'kind' | 'element'>>;

export function draft(kind: UnitKind, element: string, fields: Partial<Omit<Draft, keyof Role>> = {}): Draft {
  // Spreading `fields` would give drafts many shapes, and slow every reader down.
  return {
    kind,
    element,
    num: fields.num ?? null,
    label: fields.label ?? null,
    heading: fields.heading ?? null,
    status: fields.status ?? 'in_force',
    text: fields.text ?? '',
    closingText: fields.closingText ?? '',
    amendedBy: fields.amendedBy ?? [],
    notes: fields.notes ?? [],
    warnings: fields.warnings ?? [],
    runsOn: fields.runsOn,
    children: fields.children ?? [],
  };
}

/** Every draft of a tree in reading order, which is the order of the units that `nameUnits` gives. */
export function flatten(drafts: readonly Draft[], all: Draft[] = []): Draft[] {
  for (const node of drafts) {
    all.push(node);
    flatten(node.children, all);
  }
  return all;
}
