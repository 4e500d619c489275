// The vocabulary's names, as a person reads them.

const INITIALS = /\b(ai|dns|dpo|eu|ev|gpai|ict|lng|nis2|phi|sme|tld|us)\b/g;

export function spaced(name: string): string {
  return name
    .replace(/^.*#/, '')
    .replaceAll('_', ' ')
    .replaceAll(INITIALS, (word) => word.toUpperCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(name: string): string {
  return capitalised(spaced(name));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function choicesOf(names: readonly string[]): { value: string; label: string }[] {
  return names.map((value) => ({ value, label: sentence(value) }));
}

/** A day or a moment in the offset that it was written in. The browser's own zone would move a deadline's hour. */
export function dated(written: string): string {
  const [, day, time, offset] =
    /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d)[\d:.]*(Z|[+-]\d\d:\d\d)?)?$/.exec(written) ?? [];
  if (day === undefined) return written;
  const words = new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  return time === undefined ? words : `${words}, ${time}${offset ? ` UTC${offset.replace('Z', '')}` : ''}`;
}

export function today(): string {
  return new Date().toLocaleDateString('sv');
}
