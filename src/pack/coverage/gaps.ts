import type { Provision } from '../compile/provisions.js';

/** What is known of the units of one edition. */
export interface Account {
  readonly children: ReadonlyMap<string | null, readonly Provision[]>;
  binds(unit: Provision): boolean;
  citedBy(unit: Provision): 'norm' | 'statement' | undefined;
  isListed(unit: Provision): boolean;
}

/** What a lead-in hands to its points: a duty that each must answer for, or the norm that answers for all. */
type Lead = 'binding' | 'modelled' | undefined;

/** The units with binding wording, in or under one, that nothing cites and no entry lists. */
export function gapsIn(unit: Provision, account: Account, lead?: Lead): Provision[] {
  if (unit.status === 'repealed' || unit.kind === 'recital' || account.isListed(unit)) return [];
  if (/(?:^|__)def_/.test(unit.eid)) return [];
  const children = account.children.get(unit.eid) ?? [];
  const cited = account.citedBy(unit);
  const words = unit.text?.trim() ?? '';
  const binds = account.binds(unit) || lead === 'binding';
  // A unit with no words of its own, such as "Implementation specifications", hands on its parent's lead-in.
  const leadsIn = !/[.!?;]$/.test(words) && children.some(isPoint);

  const handedTo = (child: Provision): Lead => {
    if (lead === 'modelled') return lead;
    if (!leadsIn || !isPoint(child)) return undefined;
    if (words === '') return lead;
    if (!cited || isParagraphOf(unit, child)) return binds ? 'binding' : undefined;
    return cited === 'norm' ? 'modelled' : undefined;
  };
  const isGap = binds && !cited && !leadsIn && lead !== 'modelled' && (words !== '' || !!unit.closing_text);
  return [...(isGap ? [unit] : []), ...children.flatMap((child) => gapsIn(child, account, handedTo(child)))];
}

/** A later subparagraph is a sentence of its own. */
function isPoint({ eid }: Provision): boolean {
  return !/__subpara_[^_]+$/.test(eid);
}

function isParagraphOf({ kind }: Provision, { eid }: Provision): boolean {
  return kind !== 'paragraph' && /__(?:para|subsec)_[^_]+$/.test(eid);
}
