import canonicalize from 'canonicalize';

/** The text of each value that is `unchanging`, or `null` until it is first asked for. */
const texts = new WeakMap<object, string | null>();

/** Promises that nothing in a value will change, so that its canonical text is worked out only once. */
export function unchanging<Value extends object>(value: Value): Value {
  texts.set(value, null);
  return value;
}

const NOTHING_TO_ESCAPE = /^[ !#-[\]-~]*$/;

/** RFC 8785. The library cannot reuse the text of an `unchanging` part, and a register is nearly all such parts. */
export function canonical(value: unknown): string {
  if (typeof value === 'string' && NOTHING_TO_ESCAPE.test(value)) return `"${value}"`;
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return canonicalize(value) ?? 'null';
  const known = texts.get(value);
  if (known) return known;
  const text = Array.isArray(value) ? listText(value) : objectText(value);
  // Decoding makes one flat string of the many pieces.
  if (known === null) texts.set(value, Buffer.from(text).toString());
  return text;
}

// Both append rather than join: a register's text is then copied once, and not at every level.

function listText(items: readonly unknown[]): string {
  let text = '';
  for (const item of items) text += text === '' ? canonical(item) : `,${canonical(item)}`;
  return `[${text}]`;
}

function objectText(value: object): string {
  let text = '';
  for (const key of Object.keys(value).sort()) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) text += `${text === '' ? '' : ','}${canonical(key)}:${canonical(member)}`;
  }
  return `{${text}}`;
}
