import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { getFilingCalendar } from './calendar/get-filing-calendar.js';
import { getPack } from './catalog/get-pack.js';
import { health } from './catalog/health.js';
import { listPacks } from './catalog/list-packs.js';
import { ready } from './catalog/ready.js';
import { verifyClaim } from './catalog/verify-claim.js';
import { checkListing } from './listing/check-listing.js';
import { explainRule } from './listing/explain-rule.js';
import { getReceipt } from './listing/get-receipt.js';
import { suggestRewrite } from './listing/suggest-rewrite.js';
import { type Operation, type Toolset, TOOLSETS } from './operation.js';
import { diffReleases } from './regulation/diff-releases.js';
import { getAtom } from './regulation/get-atom.js';
import { getUnit } from './regulation/get-unit.js';
import { listObligations } from './regulation/list-obligations.js';
import { searchRegulation } from './regulation/search-regulation.js';
import { lawAsk } from './rules/law-ask.js';
import { lawPackages } from './rules/law-packages.js';
import { lawRules } from './rules/law-rules.js';
import { lawSearch } from './rules/law-search.js';

const DEFAULT_OPERATIONS = [
  searchRegulation,
  getUnit,
  getAtom,
  diffReleases,
  listObligations,
  listPacks,
  getPack,
  verifyClaim,
  getFilingCalendar,
  health,
  ready,
  lawAsk,
  lawSearch,
  lawPackages,
  lawRules,
  checkListing,
  explainRule,
  suggestRewrite,
  getReceipt,
] as const satisfies readonly Operation[];

export const DEFAULT_TOOLSETS: readonly Toolset[] = ['regulation', 'catalog', 'rules', 'listing'];

/** The other toolsets load when they are asked for, so that their schemas cost a default server nothing. */
export async function loadOperations(toolsets: readonly Toolset[] = TOOLSETS): Promise<Operation[]> {
  return declared(toolsets);
}

/** Each operation as it is declared, with its own name and schemas. The client's types come from this. */
export type Declared = Awaited<ReturnType<typeof declared>>[number];

// oxlint-disable-next-line typescript/explicit-function-return-type -- a written type would be a second list
async function declared(toolsets: readonly Toolset[]) {
  return [
    ...DEFAULT_OPERATIONS.filter(({ toolset }) => toolsets.includes(toolset)),
    ...(toolsets.includes('registers') ? (await import('./registers/toolset.js')).REGISTERS : []),
    ...(toolsets.includes('workspace') ? (await import('./workspace/toolset.js')).WORKSPACE : []),
    ...(toolsets.includes('workbench') ? (await import('./workbench/toolset.js')).WORKBENCH : []),
  ];
}

export function unknownOperation(name: string, offered: readonly Operation[]): LexpinError {
  return new LexpinError('unknown_operation', `No operation \`${name}\` is offered here.`, {
    candidates: nearest(
      name,
      offered.map((operation) => operation.name),
    ),
  });
}

/** Why a server does not list a tool, and what would list it. `loaded` are those of its toolsets. */
export async function unlisted(
  name: string,
  offered: readonly Operation[],
  loaded: readonly Operation[],
): Promise<LexpinError> {
  const known = (await loadOperations()).find((operation) => operation.name === name);
  if (!known) return unknownOperation(name, offered);
  return new LexpinError('unknown_operation', `No operation \`${name}\` is offered here.`, {
    hint: loaded.includes(known)
      ? 'No pack served here can answer it. That says nothing of the law.'
      : `It is in the toolset \`${known.toolset}\`, which the operator can add to --toolset.`,
  });
}
