const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
/** Letters and Roman numerals grow with the count, which a file may start anywhere. */
const LARGEST_IN_LETTERS = 4000;

/** A count as Word prints it in a number format. A format that is not known here gives digits. */
export function numeral(count: number, format: string): string {
  if (format === 'none') return '';
  if (format === 'decimalZero') return String(count).padStart(2, '0');
  const written = count >= 1 && count < LARGEST_IN_LETTERS ? inLetters(count, format) : undefined;
  return /upper/i.test(format) && written ? written.toUpperCase() : (written ?? String(count));
}

function inLetters(count: number, format: string): string | undefined {
  if (format.endsWith('Roman')) return roman(count);
  const alphabet = format.endsWith('Letter') ? LATIN : format.startsWith('russian') ? RUSSIAN : undefined;
  // After z come aa and bb.
  return alphabet?.[(count - 1) % alphabet.length]?.repeat(Math.ceil(count / alphabet.length));
}

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return letters && value ? letters + roman(count - value) : '';
}
