import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { LexpinError } from '../../law/errors.js';
import { type CheckedListing, checkListing } from '../../operations/listing/check-listing.js';
import { type Outcome, run } from '../../operations/run.js';
import { commandContext, present } from '../answer.js';
import { readListings } from '../listings/input.js';
import type { Listing } from '../listings/spreadsheet.js';
import { colours } from '../output/colours.js';
import { type Globals, harmless, show } from '../output/print.js';
import { screeningLines } from '../output/screening.js';

interface ScreenOptions extends Globals {
  readonly state?: string;
  readonly context?: readonly string[];
  readonly asOf?: string;
  readonly pack?: string;
  readonly csv?: boolean;
  readonly column?: string;
}

export async function screen(options: ScreenOptions, operand: string): Promise<void> {
  const { listings, columns } = await readListings(operand, options);
  const stateless = listings.find(({ state }) => (state ?? options.state) === undefined);
  if (stateless)
    throw new LexpinError('invalid_arguments', `No state is given for ${stateless.name}.`, {
      hint: 'Give --state, or --state US for federal law alone.',
    });

  const shared = { context: contextOf(options.context ?? []), as_of: options.asOf, pack_id: options.pack };
  const context = await commandContext(options);
  const check = ({ text, state = options.state }: Listing): Promise<Outcome<CheckedListing>> =>
    run(checkListing, { ...shared, text, state }, LOCAL_OPERATOR, context);
  const checked = await Promise.all(
    listings.map(async (listing) => ({ ...listing, outcome: await check(listing) })),
  );

  const [only] = checked;
  if (columns) showTable(options, columns, checked);
  else if (only) present(options, only.outcome, (data) => oneListing(only.text, data));
  // A row that could not be checked is no pass.
  if (checked.some(({ outcome }) => !outcome.ok || outcome.document.data.blocking)) process.exitCode = 1;
}

function contextOf(pairs: readonly string[]): Record<string, string | boolean> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [key = '', value = 'true'] = pair.split(/=(.*)/s);
      return [
        key.replaceAll('-', '_'),
        /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value,
      ];
    }),
  );
}

function oneListing(text: string, data: CheckedListing): string[] {
  return [
    `${verdictOf(data)}  ${data.state}, ${data.rules_version}`,
    ...screeningLines(harmless(text.replaceAll('\r', ' ')), data),
    ...(data.elements_manual.length > 0 ? ['', 'For a person to check:'] : []),
    ...data.elements_manual.map(({ rule_id, requirement }) => `  ${rule_id}: ${requirement}`),
    colours.dim(`\nReceipt ${data.receipt_id}`),
  ];
}

function showTable(
  options: Globals,
  columns: readonly string[],
  checked: readonly (Listing & { outcome: Outcome<CheckedListing> })[],
): void {
  const results = checked.map(({ name, outcome }) => ({
    name,
    ...(outcome.ok ? { data: outcome.document.data } : { error: outcome.document.error }),
  }));
  const envelope = checked.map(({ outcome }) => outcome).find((outcome) => outcome.ok)?.document;
  const counts = {
    total: results.length,
    blocking: results.filter((row) => 'data' in row && row.data.blocking).length,
    unchecked: results.filter((row) => 'error' in row).length,
  };
  const { verification, notice, disclaimer } = envelope ?? {};
  show(
    options,
    { ...counts, columns, listings: results, verification, notice, disclaimer },
    ({ listings }) => [
      ...listings.flatMap((row, at) => {
        if ('error' in row)
          return `${colours.bold(row.name)}  ${colours.red('NOT CHECKED')}  ${row.error.message}`;
        const lines = screeningLines(harmless((checked[at]?.text ?? '').replaceAll('\r', ' ')), row.data);
        return lines.length > 0 ? [`${colours.bold(row.name)}  ${verdictOf(row.data)}`, ...lines] : [];
      }),
      `\n${counts.total} listing(s): ${counts.blocking} blocked, ${counts.unchecked} not checked. Columns screened: ${columns.map(harmless).join(', ')}. --format json has each receipt and what a person must check.`,
      ...new Set(
        listings.flatMap((row) =>
          'data' in row ? row.data.warnings.map((warning) => colours.yellow(`! ${warning}`)) : [],
        ),
      ),
      disclaimer && colours.dim(disclaimer),
    ],
  );
}

function verdictOf({ blocking }: CheckedListing): string {
  return blocking ? colours.red('BLOCKED') : 'Not blocked';
}
