import { lettered, roman } from '../numbering/counting.js';

const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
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
  if (format.endsWith('Letter')) return lettered(count);
  return format.startsWith('russian') ? lettered(count, RUSSIAN) : undefined;
}
