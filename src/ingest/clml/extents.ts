import { draft, type Draft, flatten } from '../draft.js';
import { nameUnits } from '../naming.js';
import { elementsOf, type XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';
import { collect, complete } from './hierarchy.js';
import { settleStatus, statusOf } from './status.js';
import type { Place } from './vocabulary.js';

const TERRITORIES = new Map(
  Object.entries({ E: 'England', W: 'Wales', S: 'Scotland', NI: 'Northern Ireland' }),
);

/**
 * Where a provision reads differently in parts of the United Kingdom, the body has one version and `Versions`
 * the others. Each of those follows its provision, as a unit that is not one more section.
 */
export function withVersions(drafts: Draft[], versions: readonly XmlElement[], context: Context): Draft[] {
  if (versions.length === 0) return drafts;
  const unread = new Map(versions.map((version, position) => [version.attributes.id ?? position, version]));
  const others = new Map<Draft, { version: Draft; extent: string }[]>();
  const varying = [...context.varying];
  for (const { unit, source, place } of varying) {
    for (const id of source.attributes.AltVersionRefs?.split(/\s+/) ?? []) {
      const element = unread.get(id);
      if (!element) continue;
      unread.delete(id);
      const extent =
        elementsOf(element)[0]?.attributes.RestrictExtent ?? element.attributes.Description ?? '';
      const version = versionOf(element, place, context);
      version.label = [unit.label ?? unit.element, ...codesOf(extent)].join('-');
      if (place.provision === null) version.runsOn = true;
      version.warnings.push(`This is the version for ${territoriesOf(extent)}.`);
      others.set(unit, [...(others.get(unit) ?? []), { version, extent }]);
    }
  }

  const followed = (units: readonly Draft[]): Draft[] =>
    units.flatMap((unit) => [unit, ...(others.get(unit) ?? []).map(({ version }) => version)]);
  for (const unit of flatten(drafts)) unit.children = followed(unit.children);
  const uncalled = [...unread.values()].map((element) => {
    const version = versionOf(element, { within: 'body', provision: null }, context);
    version.warnings.push('This is another version of a passage that is not a unit of its own.');
    return version;
  });
  const all = [...followed(drafts), ...uncalled];

  const { units } = nameUnits(all);
  const eids = new Map(flatten(all).map((unit, position) => [unit, units[position]?.eid]));
  for (const { unit, source } of varying) {
    const own = source.attributes.RestrictExtent;
    for (const { version, extent } of others.get(unit) ?? []) {
      const pointer = `The version for ${territoriesOf(extent)} is \`${eids.get(version)}\`.`;
      unit.warnings.push(own ? `This text is for ${territoriesOf(own)}. ${pointer}` : pointer);
    }
  }
  return all;
}

function versionOf(element: XmlElement, place: Place, context: Context): Draft {
  const version = draft('paragraph', 'version');
  complete(version, collect(element.children, { ...place, isVersion: true }, context, []));
  settleStatus(version, statusOf(element, context.date));
  return version;
}

function codesOf(extent: string): string[] {
  return extent.replaceAll('.', '').match(/\w+/g) ?? [];
}

function territoriesOf(extent: string): string {
  const names = codesOf(extent).map((code) => TERRITORIES.get(code) ?? code);
  return names.join(', ').replace(/, ([^,]+)$/, ' and $1') || 'another extent';
}
