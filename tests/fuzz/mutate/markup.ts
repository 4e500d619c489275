import fc from 'fast-check';
import { ODD, ODD_NUMBERS, pick, place, repeated, textEdit, times, wordsIn } from './text.js';

const escaped = (text) =>
  text.replaceAll(/[&<>"]/g, (sign) => `&#${sign.codePointAt(0)};`).replaceAll(/[\p{Cs}\0\f]/gu, '');

const tokensOf = (xml) => xml.match(/<[^>]*>|[^<]+/g);

/** The first and last token of each element below the root. */
function elementsIn(tokens) {
  const [open, elements] = [[], []];
  for (const [at, token] of tokens.entries()) {
    if (token.startsWith('</')) elements.push([open.pop(), at]);
    else if (/^<\w.*\/>$/s.test(token)) elements.push([at, at]);
    else if (/^<\w/.test(token)) open.push(at);
  }
  return elements.slice(0, -1);
}

/** A function that changes XML or HTML in one place and leaves it well formed, so that the reader behind the parser sees it. */
export function markupEdit(seeds, words) {
  const written = seeds.join('');
  const names = [...new Set([...written.matchAll(/<([\w.:]+)/g)].map(([, name]) => name))];
  const name = fc.constantFrom(...words.filter((word) => /^[a-z][\w.-]*$/i.test(word)), 'constructor');
  const values = [...written.matchAll(/="([^"]*)"/g)].map(([, value]) => value);
  return fc
    .record({
      kind: fc.constantFrom(...Object.keys(EDITS), 'reword', 'reword', 'count'),
      at: place,
      from: place,
      name: fc.oneof(name, fc.constantFrom(...names)),
      attribute: name,
      value: fc.oneof(fc.constantFrom(...ODD, ...values), fc.constantFrom(...words)),
      reword: textEdit([...words, ...wordsIn([written.replaceAll(/<[^>]*>/g, ' ')])]),
      times,
    })
    .map((edit) => (xml) => {
      const tokens = tokensOf(xml);
      const all = elementsIn(tokens);
      // Few elements have a span, a level or a start, and those numbers size arrays and loops.
      const elements = edit.kind === 'count' ? all.filter(([at]) => /="\d+"/.test(tokens[at])) : all;
      if (elements.length === 0) return xml;
      const [[first, last], [start, end]] = [pick(elements, edit.at), pick(elements, edit.from)];
      const element = {
        whole: tokens.slice(first, last + 1).join(''),
        open: tokens[first].replace(/\/>$/, '>'),
        inner: tokens.slice(first + 1, last).join(''),
        close: `</${/[\w.:-]+/.exec(tokens[first])[0]}>`,
        other: tokens.slice(start, end + 1).join(''),
      };
      tokens.splice(first, last + 1 - first, EDITS[edit.kind](element, edit));
      return tokens.join('');
    });
}

const EDITS = {
  remove: () => '',
  empty: ({ open, close }) => open + close,
  unwrap: ({ inner }) => inner,
  wrap: ({ whole }, { name }) => `<${name}>${whole}</${name}>`,
  rename: ({ open, inner }, { name }) => `${open.replace(/[\w.:-]+/, name)}${inner}</${name}>`,
  replace: ({ other }) => other,
  follow: ({ whole, other }) => whole + other,
  adopt: ({ open, inner, close, other }) => open + other + inner + close,
  repeat: ({ whole }, edit) => repeated(whole, edit.times),
  nest({ open, inner, close }, edit) {
    const depth = Math.min(edit.times, edit.from % 2 ? 150 : 300);
    return open.repeat(depth) + inner + close.repeat(depth);
  },
  attribute({ open, inner, close }, { attribute, value, from }) {
    const name = pick([...(open.match(/[\w.:-]+(?==")/g) ?? []), attribute], from);
    const others = open.replace(new RegExp(`\\s${name}="[^"]*"`), '').slice(0, -1);
    return `${others} ${name}="${escaped(value)}">${inner}${close}`;
  },
  count: ({ open, inner, close }, { from }) =>
    open.replaceAll(/(?<==")\d+(?=")/g, (own, at) => pick([own, ...ODD_NUMBERS], from + at)) + inner + close,
  reword({ open, inner, close }, { reword, from }) {
    const tokens = tokensOf(inner) ?? [''];
    const texts = tokens.flatMap((token, at) => (token.startsWith('<') ? [] : at));
    const at = pick(texts, from) ?? tokens.length;
    tokens[at] = escaped(reword(tokens[at] ?? ''));
    return open + tokens.join('') + close;
  },
};
