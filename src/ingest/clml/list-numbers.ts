import { lettered, roman } from '../numbering/counting.js';
import { elementsOf, type XmlElement } from '../xml/tree.js';

const DECORATIONS = new Map(
  Object.entries({
    parens: '(#)',
    parenRight: '#)',
    brackets: '[#]',
    bracketRight: '#]',
    period: '#.',
    colon: '#:',
  }),
);

/** The numbers of an `OrderedList` are not in the file: they follow from its type, unless an item overrides its own. */
export function listNumbers(list: XmlElement): Map<XmlElement, string> {
  const { Type = 'arabic', Decoration = '', Start = '1' } = list.attributes;
  const start = /^[1-9]\d{0,2}$/.test(Start) ? Number(Start) : 1;
  const pattern = DECORATIONS.get(Decoration) ?? '#';
  return new Map(
    elementsOf(list, 'ListItem').map((item, index) => {
      const number = item.attributes.NumberOverride?.trim() || numberOf(start + index, Type);
      return [item, /^\w+$/.test(number) ? pattern.replace('#', number) : number];
    }),
  );
}

function numberOf(position: number, type: string): string {
  const style = type.toLowerCase();
  const cased = (number: string): string => (style.endsWith('upper') ? number.toUpperCase() : number);
  if (position >= 400) return String(position);
  if (style.startsWith('roman')) return cased(roman(position));
  if (!style.startsWith('alpha')) return String(position);
  return cased(lettered(position));
}
