import { quote } from 'shell-quote';
import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { packSummary } from '../../operations/catalog/pack-summary.js';
import type { Context } from '../../operations/operation.js';
import type { Result } from '../../operations/rules/ask/result.js';
import { lawAsk } from '../../operations/rules/law-ask.js';
import { run } from '../../operations/run.js';
import { colours } from './colours.js';
import { type Globals, show } from './print.js';
import { proofTrees } from './proof-tree.js';
import { table } from './table.js';

/** The first that a served pack can answer is shown. */
const EXAMPLES = [
  {
    question: 'Is 20 minutes too short a break for feeding one child, under the Labour Code of Kazakhstan?',
    package: 'kz-labour-code',
    legalTime: '2026-09-01',
    predicate: 'feeding_break_too_short',
    args: ['Aigul', 'Acme'],
    facts: [
      { predicate: 'children_under_eighteen_months', args: ['Aigul', 1] },
      { predicate: 'child_feeding_break_minutes', args: ['Aigul', 'Acme', 20] },
    ],
  },
  {
    question: 'Must a loss of EUR 7000 be reported, under the invented fixture (not law)?',
    package: 'fixreg',
    legalTime: '2025-02-01',
    predicate: 'reportable',
    args: ['outage'],
    facts: [{ predicate: 'incident_loss', args: ['outage', '7000 EUR'] }],
  },
];

/** What a person sees once the server listens: an answer, and the next steps. */
export async function welcome(
  context: Context,
  url: string,
  launchToken: string | undefined,
  globals: Globals,
): Promise<void> {
  const packs = context.library.releases.map((release) => ({
    ...packSummary(release),
    verification: release.verification,
  }));
  // In a clone, `lexpin` is not on the PATH.
  const lexpin = process.env.npm_lifecycle_event === 'start' ? 'npx lexpin' : 'lexpin';
  const root = globals.root ? ` --root ${quote([globals.root])}` : '';

  const link = launchToken === undefined ? `${url}/` : `${url}/#/?launch=${launchToken}`;

  show(globals, { url, console: link, packs, example: await firstAnswered(context) }, ({ example }) => [
    `${colours.bold('lexpin')} is serving on ${url}  (MCP at /mcp, REST at /v1, described in /openapi.json)`,
    '',
    table(
      ['Release', 'Readiness', 'Checks'],
      packs.map((pack) => [pack.release, pack.readiness_label, pack.verification]),
    ),
    '',
    ...(example
      ? [
          example.question,
          `${colours.bold(example.truthStatus)} on ${example.legalTime}:`,
          ...proofTrees(example.proof ?? []),
          '',
        ]
      : []),
    packs.some((pack) => pack.fetch_command) &&
      `To get the official texts, run this in another terminal; the server picks them up:\n  ${lexpin} add --all${root}    (with no network: --sources DIR --offline)\n`,
    `To connect a client:\n  ${lexpin} connect${root}    (Claude Code, Claude Desktop, Cursor, Codex)`,
    `  or give it this address: ${url}/mcp`,
    `\nTo open the console:\n  ${colours.bold(link)}`,
  ]);
}

async function firstAnswered(context: Context): Promise<(Result & { question: string }) | null> {
  // Nobody asked for the example, so it leaves no receipt and is not counted.
  const unobserved = { ...context, observe: undefined };
  const unrecorded = { ...lawAsk, receipt: undefined };
  for (const { question, ...asked } of EXAMPLES) {
    const outcome = await run(
      unrecorded,
      { ...asked, kind: 'truth', proof: true },
      LOCAL_OPERATOR,
      unobserved,
    );
    if (outcome.ok) return { ...outcome.document.data, question };
  }
  return null;
}
