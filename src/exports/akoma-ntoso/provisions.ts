import { groupedBy } from '../../law/grouped.js';
import type { Unit, UnitKind } from '../../law/unit.js';
import { element, type Element } from './xml.js';

/** The schema's element for each word that opens the last part of an eId. Any other is an `hcontainer`. */
const LEVELS: Record<UnitKind, Readonly<Record<string, string>>> = {
  division: {
    ...Object.fromEntries(
      ['book', 'tome', 'part', 'subpart', 'title', 'subtitle'].map((word) => [word, word]),
    ),
    chp: 'chapter',
    subchp: 'subchapter',
    dvs: 'division',
    subdvs: 'subdivision',
    sec: 'section',
  },
  article: { art: 'article' },
  section: { sec: 'section', rule: 'rule', cl: 'clause' },
  paragraph: {
    subsec: 'subsection',
    para: 'paragraph',
    subpara: 'subparagraph',
    subrule: 'subrule',
    cl: 'clause',
    subcl: 'subclause',
    al: 'alinea',
    point: 'point',
    indent: 'indent',
  },
  recital: {},
  annex: {},
};

/** The schema allows no space in an eId, and a jsonl file may have one. */
export function identifierOf(eid: string): string {
  return eid.replaceAll(/[\s%]/g, encodeURIComponent);
}

/** The preamble, the body and the attachments. Units keep their order, so only recitals that lead and annexes that end leave the body. */
export function partsOf(units: readonly Unit[], metaOfAnnex: (annex: Unit) => Element): Element[] {
  const children = groupedBy(units, ({ parent }) => parent);
  const inside = ({ eid }: Unit): Unit[] => children.get(eid) ?? [];

  function level(unit: Unit): Element {
    const word = /^[a-z]+(?=_)/.exec(unit.eid.split('__').at(-1) ?? '')?.[0] ?? unit.kind;
    const isProvision = unit.kind === 'article' || unit.kind === 'section';
    const known = Object.hasOwn(LEVELS[unit.kind], word) ? LEVELS[unit.kind][word] : undefined;
    const name = known ?? (isProvision ? unit.kind : undefined);
    const isLeaf = inside(unit).length === 0 && unit.closing_text === '';
    return element(name ?? 'hcontainer', { ...marksOf(unit), name: name ? undefined : word }, [
      ...titlesOf(unit),
      ...wrapped(isLeaf ? 'content' : 'intro', blocksOf(unit.text)),
      ...inside(unit).map(level),
      ...wrapped('wrapUp', blocksOf(unit.closing_text, 'wrapUp')),
    ]);
  }

  /** A recital holds blocks and no levels, so its parts are the items of a list. */
  function item(name: string, unit: Unit): Element {
    const items = inside(unit).map((part) => item('item', part));
    return element(name, marksOf(unit), [...titlesOf(unit), ...around(unit, wrapped('blockList', items))]);
  }

  function attachment(annex: Unit): Element {
    const body = element('mainBody', {}, around(annex, inside(annex).map(level)));
    return element('attachment', marksOf(annex), [
      ...titlesOf(annex),
      element('doc', { name: 'annex' }, [metaOfAnnex(annex), body]),
    ]);
  }

  const top = children.get(null) ?? [];
  const first = top.findIndex(({ kind }) => kind !== 'recital');
  const last = top.findLastIndex(({ kind }) => kind !== 'annex');
  // The schema wants something in the body.
  const [start, end] = first < 0 || last < first ? [0, top.length] : [first, last + 1];
  const recitals = top.slice(0, start).map((recital) => item('recital', recital));
  return [
    ...wrapped('preamble', wrapped('recitals', recitals)),
    element('body', { 'lexpin:units': 'verbatim' }, top.slice(start, end).map(level)),
    ...wrapped('attachments', top.slice(end).map(attachment)),
  ];
}

/** What the schema cannot say, the kind and a provision that has not commenced, is in lexpin's namespace. */
function marksOf({ eid, kind, status }: Unit): Element['attributes'] {
  return {
    eId: identifierOf(eid),
    status: status === 'repealed' ? 'removed' : undefined,
    'lexpin:kind': kind,
    'lexpin:status': status === 'in_force' ? undefined : status,
    'lexpin:eid': identifierOf(eid) === eid ? undefined : eid,
  };
}

function titlesOf({ num, heading }: Unit): Element[] {
  return Object.entries({ num, heading }).flatMap(([name, text]) =>
    text === null ? [] : element(name, {}, text),
  );
}

function blocksOf(text: string, role?: string): Element[] {
  return text === '' ? [] : text.split('\n').map((line) => element('p', { class: role }, line));
}

/** A unit's words round its parts, where the schema has no `intro` and wants at least one block. */
function around(unit: Unit, parts: readonly Element[]): Element[] {
  const blocks = [...blocksOf(unit.text), ...parts, ...blocksOf(unit.closing_text, 'wrapUp')];
  return blocks.length > 0 ? blocks : [element('p')];
}

function wrapped(name: string, content: readonly Element[]): Element[] {
  return content.length > 0 ? [element(name, {}, content)] : [];
}
