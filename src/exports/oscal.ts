import type { IsoDate } from '../law/dates.js';
import { stableId } from './stable-id.js';
import type { Note } from './table.js';

export interface Control {
  /** Its pack, its atom, and its subject if it has one. */
  readonly key: readonly string[];
  readonly title: string;
  readonly label: string;
  readonly statement: string;
  readonly quotation: string | null | undefined;
  readonly url: string | null;
  readonly properties: readonly Note[];
}

export interface Group {
  readonly id: string;
  readonly title: string;
  readonly controls: readonly Control[];
}

interface Catalog {
  readonly groups: readonly Group[];
  readonly notes: readonly Note[];
  readonly day: IsoDate;
  readonly today: IsoDate;
}

const NS = 'urn:lexpin:oscal:1';

/** An OSCAL 1.1 catalog in JSON. The model allows no empty list, so one is left out. */
export function oscalOf({ groups, notes, day, today }: Catalog): string {
  const filled = groups
    .filter(({ controls }) => controls.length > 0)
    .map(({ id, title, controls }) => ({ id, title: markup(title), controls: controls.map(controlOf) }));
  const catalog = {
    // Each call has a receipt of its own, and says the same.
    uuid: stableId([filled, notes.filter(([topic]) => topic !== 'Receipt')]),
    metadata: {
      title: `Obligation register as of ${day}`,
      'last-modified': `${today}T00:00:00Z`,
      version: day,
      'oscal-version': '1.1.2',
      props: propertiesOf(notes),
    },
    groups: filled.length > 0 ? filled : undefined,
  };
  return `${JSON.stringify({ catalog }, null, 2)}\n`;
}

function controlOf({ key, title, label, statement, quotation, url, properties }: Control): object {
  const id = tokenOf(key);
  return {
    id,
    title: markup(oneLine(title)),
    props: [{ name: 'label', value: oneLine(label) }, ...propertiesOf(properties)],
    links: url && URL.canParse(url) ? [{ href: uriOf(new URL(url)), rel: 'reference' }] : undefined,
    parts: [
      { id: `${id}_smt`, name: 'statement', prose: markup(statement) },
      ...(quotation ? [{ id: `${id}_quote`, name: 'quotation', ns: NS, prose: markup(quotation) }] : []),
    ],
  };
}

/** Where a key does not fit a token as it is, a digest keeps it apart from others that become the same. */
function tokenOf(key: readonly string[]): string {
  const parts = key.map((part) => part.replaceAll(/[^A-Za-z\d.-]+/g, '-'));
  const isExact = parts.length === 2 && parts.every((part, at) => part === key[at]);
  return [...parts, ...(isExact ? [] : [stableId(key).slice(0, 8)])].join('_').replace(/^(?![A-Za-z])/, '_');
}

/** A browser's URL keeps characters that RFC 3986 does not allow, such as `|`, `[` and a bare `%`. */
function uriOf({ origin, pathname, search, hash }: URL): string {
  const encoded = (part: string): string =>
    part.replaceAll(/[^\w\-.~!$&'()*+,;=:@/?%]|%(?![\da-f]{2})/gi, (sign) => encodeURIComponent(sign));
  return origin + encoded(pathname + search) + (hash && `#${encoded(hash.slice(1))}`);
}

/** The model forbids a repeated property, and notes that differ only in their spacing become one. */
function propertiesOf(notes: readonly Note[]): object[] {
  const properties = notes
    .map(([topic, text]) => ({
      name: topic.toLowerCase().replaceAll(/[^a-z]+/g, '-'),
      ns: NS,
      value: oneLine(text),
    }))
    .filter(({ value }) => value !== '');
  return [...new Map(properties.map((each) => [`${each.name} ${each.value}`, each])).values()];
}

function oneLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Titles and prose are Markdown, with `{{ }}` for parameters and `"` for `<q>`. A law's words must stay words. */
function markup(text: string): string {
  return text
    .split('\n')
    .map((line) =>
      oneLine(line)
        .replaceAll(/[\\`*_~^[\]{}<>&|"]/g, '\\$&')
        .replace(/^[#+=-]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .join('\n\n');
}
