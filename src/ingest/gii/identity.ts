import { isIsoDate } from '../../law/dates.js';
import type { Identity } from '../reading.js';
import { childAt, elementsOf, wordsOf, type XmlElement } from '../xml/tree.js';

/** What the first norm, which stands for the whole act, says of it. */
export function identityOf(root: XmlElement): Identity {
  const metadata = childAt(root, 'norm', 'metadaten');
  const stated = (name: string): string[] => elementsOf(metadata, name).map(wordsOf).filter(Boolean);
  const [title] = stated('langue');
  const [key] = stated('jurabk');
  const [abbreviation = key] = stated('amtabk');
  const [designation = title] = stated('kurzue');
  // The portal makes an act's address from this abbreviation.
  const work = key && `https://www.gesetze-im-internet.de/${key.toLowerCase().replaceAll(/[^a-z\d-]/g, '_')}`;
  // No day of effect is stated. The text is the one in force when the publisher built the file.
  const built = root.attributes.builddate?.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3') ?? '';
  return {
    title: title ?? designation ?? null,
    language: 'de',
    document: 'act',
    work_iri: work ?? null,
    designation: designation ?? abbreviation ?? null,
    ...(abbreviation && { short_title: abbreviation }),
    aliases: stated('jurabk').filter((name) => name !== abbreviation),
    jurisdiction: 'DE',
    url: work ? `${work}/` : null,
    date: isIsoDate(built) ? built : null,
    consolidated: true,
  };
}

/** The publisher's notices that the text lacks an amendment, or that the act ends. */
export function cautionsOf(root: XmlElement): string[] {
  return elementsOf(childAt(root, 'norm', 'metadaten'), 'standangabe')
    .filter((notice) => !['Stand', 'Neuf'].includes(wordsOf(childAt(notice, 'standtyp'))))
    .map((notice) => `The publisher notes: ${wordsOf(childAt(notice, 'standkommentar'))}`);
}
