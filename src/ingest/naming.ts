import type { Unit } from '../law/unit.js';
import type { Draft } from './draft.js';

export interface NamedUnits {
  readonly units: Unit[];
  readonly warnings: string[];
}

interface Place {
  readonly parent: string | null;
  /** The eId that a provision's own eId continues: that of the enclosing annex, never of a chapter. */
  readonly provisionScope: string | null;
}

/** Flattens a tree of drafts into units with eIds. Every reader names units here, so formats agree. */
export function nameUnits(drafts: readonly Draft[]): NamedUnits {
  const units: Unit[] = [];
  const warnings: string[] = [];
  const uses = new Map<string, number>();

  function unique(wanted: string): string {
    const use = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, use);
    if (use === 1) return wanted;
    const eid = unique(`${wanted}_${use}`);
    warnings.push(`The source numbers two units \`${wanted}\`; the later one is \`${eid}\`.`);
    return eid;
  }

  function visit(siblings: readonly Draft[], place: Place): void {
    const positions = new Map<string, number>();
    for (const node of siblings) {
      const position = (positions.get(node.element) ?? 0) + 1;
      positions.set(node.element, position);
      const isProvision = node.kind === 'article' || node.kind === 'section' || node.runsOn;
      const scope = isProvision ? place.provisionScope : place.parent;
      const own = `${node.element}_${node.label ?? position}`;
      const eid = unique(scope === null ? own : `${scope}__${own}`);
      units.push(toUnit(node, eid, place.parent));
      if (node.children.length === 0) continue;
      visit(node.children, {
        parent: eid,
        provisionScope: node.kind === 'division' ? place.provisionScope : eid,
      });
    }
  }

  visit(drafts, { parent: null, provisionScope: null });
  return { units, warnings };
}

function toUnit(node: Draft, eid: string, parent: string | null): Unit {
  const unit: { -readonly [Field in keyof Unit]: Unit[Field] } = {
    eid,
    kind: node.kind,
    num: node.num,
    heading: node.heading,
    parent,
    status: node.status,
    text: node.text,
    closing_text: node.closingText,
  };
  if (node.amendedBy.length > 0) unit.amended_by = [...new Set(node.amendedBy)];
  if (node.notes.length > 0) unit.notes = node.notes;
  if (node.warnings.length > 0) unit.warnings = [...new Set(node.warnings)];
  return unit;
}
