import { LexpinError } from '../../law/errors.js';
import type { NamedUnit } from '../../release/corpus/coverage.js';
import type { Relationship } from '../../release/corpus/relationship.js';
import { newest } from '../coverage/runs.js';
import type { CitedActs } from '../law/cited-acts.js';
import type { DeclaredRelationships } from './read.js';

/** Gives each eId its citation, or reports all that name no unit. It needs no text. */
export function citedRelationships(declared: DeclaredRelationships, acts: CitedActs): Relationship[] {
  const { path, data, lineOf, citations } = declared;
  const { id } = acts.recipe;
  const editions = acts.editionsOf(data);
  if (editions.length === 0)
    throw new LexpinError('invalid_pack', `\`${path}\` needs an \`act\` that names one act of the pack.`);

  const faults: string[] = [];
  const relationships = data.relationships.map((stated, at) => {
    const fault = (key: string, problem: string): void =>
      void faults.push(`line ${lineOf(['relationships', at, key])}: ${problem}`);
    const own = (key: string, eid: string): NamedUnit => {
      const unit = newest(eid, editions);
      if (!unit) fault(key, `\`${eid}\` is no unit of \`${id}\``);
      return { eid, citation: unit?.citation ?? eid };
    };
    const { kind, pack, prevails, summary } = stated;
    if (pack === id) fault('pack', `\`${pack}\` is this pack`);
    const others = citations.get(pack);
    for (const eid of stated.other_units.filter((each) => others && !others.has(each)))
      fault('other_units', `\`${eid}\` is no unit of \`${pack}\``);
    return {
      kind,
      pack_id: id,
      basis: own('basis', stated.basis),
      units: stated.units.map((eid) => own('units', eid)),
      other_pack_id: pack,
      other_units: stated.other_units.map((eid) => ({ eid, citation: others?.get(eid) ?? null })),
      prevails: prevails ? { this: id, other: pack }[prevails] : null,
      summary,
    };
  });
  if (faults.length > 0)
    throw new LexpinError('invalid_pack', `\`${path}\` is not valid: ${faults.join('; ')}.`);
  return relationships;
}
