const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_TENS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'];
const ROMANS = ROMAN_TENS.flatMap((ten) => ROMAN_UNITS.map((unit) => ten + unit));
const LETTERS = ' abcdefghijklmnopqrstuvwxyz'.split('');
const LONGEST_RANGE = 100;

/** The suffixes of inserted provisions: 3-bis, 3-ter, 3-undecies. */
export const LATIN = '(?:bis|ter|quater|quinquies|sexies|septies|octies|no[nv]ies|[a-z]{0,9}[dv][ei]cies)';

/** The form in which labels are compared: `3-bis`, `3 bis` and `3BIS` are one, as are `3.1` and `3-1`, and `L. 3` and `L3`. */
export function labelKey(label: string): string {
  if (/^[a-z\d]*$/.test(label)) return label;
  return label
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]+/gu, '-')
    .replaceAll(/^-|-$|-(?=\p{L})|(?<=^[lrd]o?)-/gu, '');
}

/** `iii` for `3` and `3` for `iii`, since people write Annex 3. */
export function otherNumeral(key: string): string | undefined {
  const [, digits, roman, suffix = ''] = /^(?:(\d{1,2})|([ivxl]+))([a-h]?)$/.exec(key) ?? [];
  const other = digits ? ROMANS[Number(digits)] : roman && ROMANS.includes(roman) && ROMANS.indexOf(roman);
  return other ? `${other}${suffix}` : undefined;
}

export function shapeOf(label: string): 'number' | 'roman' | 'letter' {
  if (/^\d/.test(label)) return 'number';
  return /^[ivx]+$/i.test(label) ? 'roman' : 'letter';
}

/** The labels strictly between the ends of a range, as far as they follow from counting. */
export function labelsBetween(first: string, last: string): string[] {
  if (/^\d+$/.test(first) && /^\d+$/.test(last)) {
    const count = Number(last) - Number(first) - 1;
    if (count > LONGEST_RANGE) return [];
    return Array.from({ length: count }, (_, index) => String(Number(first) + index + 1));
  }
  const series = shapeOf(first) === 'roman' && shapeOf(last) === 'roman' ? ROMANS : LETTERS;
  const from = series.indexOf(first.toLowerCase());
  const to = series.indexOf(last.toLowerCase());
  if (from < 0 || to < 0) return [];
  return series
    .slice(from + 1, to)
    .map((label) => (first === first.toLowerCase() ? label : label.toUpperCase()));
}
