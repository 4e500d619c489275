import type { Element } from 'domhandler';
import { isLabel } from '../numbering/labels.js';
import { fold } from '../spaces.js';
import { isRuled } from './markup.js';
import { elementsOf, textOf } from './page.js';

export interface ListItem {
  readonly label: Element;
  readonly body: Element;
}

export function rowsOf(table: Element): Element[] {
  return elementsOf(table).flatMap((child) => (child.name === 'tr' ? [child] : rowsOf(child)));
}

/** The items of a table that only lays out a list: each row is a label and a body, perhaps indented. */
export function listItemsOf(table: Element): ListItem[] | undefined {
  if (isRuled(table)) return undefined;
  const items: ListItem[] = [];
  for (const row of rowsOf(table)) {
    const cells = elementsOf(row);
    const [label, body] = cells.slice(-2);
    if (!label || !body || !isLabel(fold(textOf(label).replaceAll(/[▼►]\s?\w+|◄/g, '')))) return undefined;
    if (cells.slice(0, -2).some((indent) => textOf(indent).trim() !== '')) return undefined;
    items.push({ label, body });
  }
  return items;
}
