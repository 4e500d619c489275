import { statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LexpinError } from '../../law/errors.js';
import { namedText } from '../../trust/named-file.js';
import { type Listing, readSpreadsheet } from './spreadsheet.js';

const LARGEST_FILE = 64 * 1024 * 1024;

/** What `lexpin screen` was given: a text, a text file, a CSV of listings, or `-` for standard input. Only a CSV has `columns`. */
export async function readListings(
  operand: string,
  options: { csv?: boolean; column?: string },
): Promise<{ listings: Listing[]; columns?: string[] }> {
  // A mistyped file name, screened as a text, would pass.
  const looksLikePath =
    /^\S+\.\w{2,4}$|^[.~]*\/\S+$|\.(csv|tsv|txt|md|xlsx?|docx|pdf|jsonl?)$/i.test(operand) &&
    !operand.includes('\n');
  const stats =
    operand.length < 256 || looksLikePath ? statSync(operand, { throwIfNoEntry: false }) : undefined;
  if (operand !== '-' && !stats && !looksLikePath) return { listings: [{ name: 'text', text: operand }] };
  if (operand !== '-' && !stats?.isFile())
    throw new LexpinError('file_not_found', `There is no file \`${operand}\`.`);
  if (stats && stats.size > LARGEST_FILE)
    throw new LexpinError('input_too_large', `\`${operand}\` is over 64 MB.`, { hint: 'Split it.' });
  // Screened as one text, its records would lose their states, and its escapes would hide words.
  if (/\.(nd)?jsonl?$/i.test(operand))
    throw new LexpinError('unknown_format', `\`${operand}\` is JSON, and \`screen\` reads a text or a CSV.`, {
      hint: 'Save it as CSV, or give each listing to `lexpin call check_listing`.',
    });

  const text = namedText(operand, operand === '-' ? await buffer(process.stdin) : undefined);
  if (!options.csv && options.column === undefined && !/\.[ct]sv$/i.test(operand))
    return { listings: [{ name: operand, text }] };
  const table = readSpreadsheet(operand, text, options.column);
  if (table.listings.length > 0) return table;
  throw new LexpinError('malformed_source', `\`${operand}\` has a header and no listings.`);
}
