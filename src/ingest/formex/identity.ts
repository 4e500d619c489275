import { type IsoDate, isIsoDate } from '../../law/dates.js';
import type { Amendment } from '../../law/unit.js';
import { designationOf, editionUrl } from '../european-union/designation.js';
import type { Identity } from '../reading.js';
import { childAt, elementsOf, type XmlElement } from '../xml/tree.js';
import { titleLines, wordsOf } from './title.js';

/** The element that holds the title, the preamble and the enacting terms. */
function documentOf(root: XmlElement): XmlElement {
  return childAt(root, 'CONS.DOC') ?? root;
}

export function identify(root: XmlElement): Identity {
  const document = documentOf(root);
  const record = childAt(document, 'BIB.INSTANCE');
  const original = childAt(document, 'FAM.COMP', 'BIB.DATA');
  const consolidation = childAt(root, 'INFO.CONSLEG')?.attributes;
  const ownTitle = titleLines(childAt(document, 'TITLE'));
  const title = ownTitle.length > 0 ? ownTitle : titleLines(childAt(original, 'TITLE'));
  const language = /^[A-Z]{2}$/i.exec(wordsOf(childAt(record, 'LG.DOC')))?.[0];
  const isWhole = root.name !== 'CORR' && root.name !== 'ANNEX';
  const designation = isWhole ? designationOf(title, dateOf(original ?? record)) : undefined;
  const celex = consolidation?.['CONSLEG.REF'] ?? designation?.celex;
  const date = isoDate(consolidation?.['START.DATE']) ?? dateOf(record);
  return {
    title: title.join(' ') || null,
    language: language?.toLowerCase() ?? null,
    document: root.name === 'CORR' ? 'corrigendum' : 'act',
    ...(root.name === 'ANNEX' && { portion: true }),
    work_iri: designation?.eli ?? null,
    designation: designation?.name ?? null,
    jurisdiction: 'EU',
    url: celex ? editionUrl(celex, language?.toUpperCase() ?? 'EN', consolidation ? date : null) : null,
    date,
    consolidated: root.name === 'CONS.ACT',
  };
}

/** The acts that a consolidation includes, by CELEX number, with the keys that EUR-Lex prints: `M1`, `A1`, `C1`. */
export function amendmentsOf(root: XmlElement): Map<string, Amendment> {
  const family = childAt(documentOf(root), 'FAM.COMP');
  const acts = elementsOf(childAt(family, 'GR.MOD.ACT'), 'MOD.ACT');
  const corrigenda = [family, ...acts]
    .flatMap((act) => elementsOf(childAt(act, 'GR.CORRIG'), 'CORRIG'))
    .filter(({ attributes }) => attributes.RELEVANT !== 'NO')
    .toSorted((a, b) => Date.parse(publicationOf(a) ?? '') - Date.parse(publicationOf(b) ?? ''));
  const counts = new Map<string, number>();
  return new Map(
    [...acts, ...corrigenda].map((act) => {
      const data = childAt(act, 'BIB.DATA');
      const celex = wordsOf(childAt(data, 'NO.CELEX'));
      const kind = act.name === 'CORRIG' ? 'corrigendum' : 'amendment';
      // Treaties, among them the acts of accession, are CELEX sector 1.
      const letter = kind === 'corrigendum' ? 'C' : celex.startsWith('1') ? 'A' : 'M';
      const count = (counts.get(letter) ?? 0) + 1;
      counts.set(letter, count);
      const title = titleLines(childAt(data, 'TITLE'));
      const name =
        kind === 'corrigendum'
          ? corrigendumName(act)
          : (designationOf(title, dateOf(data))?.name ?? title.join(' '));
      return [celex, { key: `${letter}${count}`, kind, name, date: publicationOf(act) }];
    }),
  );
}

/** `Corrigendum, OJ L 127, 23.5.2018, p. 2`. */
function corrigendumName(corrigendum: XmlElement): string {
  const journal = childAt(corrigendum, 'BIB.DATA', 'BIB.INSTANCE.CONS', 'DOCUMENT.REF.CONS');
  const issue = wordsOf(childAt(journal, 'NO.OJ') ?? childAt(journal, 'NO.DOC', 'NO.CURRENT'));
  const day = publicationOf(corrigendum)?.split('-').map(Number).toReversed().join('.');
  const [series, page] = ['COLL', 'PAGE.FIRST'].map((name) => wordsOf(childAt(journal, name)));
  return ['Corrigendum', `OJ ${series} ${issue.replace(/^0+/, '')}`, day, `p. ${page}`]
    .filter(Boolean)
    .join(', ');
}

function publicationOf(act: XmlElement): IsoDate | null {
  return dateOf(childAt(act, 'BIB.DATA', 'BIB.INSTANCE.CONS'));
}

function dateOf(record: XmlElement | undefined): IsoDate | null {
  return isoDate(childAt(record, 'DATE')?.attributes.ISO);
}

function isoDate(digits = ''): IsoDate | null {
  const date = digits.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  return isIsoDate(date) ? date : null;
}
