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
  children: Draft[];
}

export function draft(kind: UnitKind, element: string, fields: Partial<Draft> = {}): Draft {
  return {
    kind,
    element,
    num: null,
    label: null,
    heading: null,
    status: 'in_force',
    text: '',
    closingText: '',
    amendedBy: [],
    notes: [],
    warnings: [],
    children: [],
    ...fields,
  };
}
