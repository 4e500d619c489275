import { LexpinError } from '../law/errors.js';
import { nearest } from '../law/nearest.js';
import { getFilingCalendar } from './calendar/get-filing-calendar.js';
import { getPack } from './catalog/get-pack.js';
import { health } from './catalog/health.js';
import { listPacks } from './catalog/list-packs.js';
import { ready } from './catalog/ready.js';
import { checkListing } from './listing/check-listing.js';
import { explainRule } from './listing/explain-rule.js';
import { getReceipt } from './listing/get-receipt.js';
import { suggestRewrite } from './listing/suggest-rewrite.js';
import type { Operation, Toolset } from './operation.js';
import { getEvidenceRegister } from './registers/get-evidence-register.js';
import { diffReleases } from './regulation/diff-releases.js';
import { getAtom } from './regulation/get-atom.js';
import { getUnit } from './regulation/get-unit.js';
import { listObligations } from './regulation/list-obligations.js';
import { searchRegulation } from './regulation/search-regulation.js';
import { lawAsk } from './rules/law-ask.js';
import { lawPackages } from './rules/law-packages.js';
import { lawRules } from './rules/law-rules.js';
import { lawSearch } from './rules/law-search.js';
import { lawAnswerCapabilities } from './workbench/law-answer-capabilities.js';
import { lawQuery } from './workbench/law-query.js';

export const OPERATIONS: readonly Operation[] = [
  searchRegulation,
  getUnit,
  getAtom,
  diffReleases,
  listObligations,
  listPacks,
  getPack,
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
  getEvidenceRegister,
  lawQuery,
  lawAnswerCapabilities,
];

export const DEFAULT_TOOLSETS: readonly Toolset[] = ['regulation', 'catalog', 'rules', 'listing'];

export function unknownOperation(name: string, offered: readonly Operation[] = OPERATIONS): LexpinError {
  return new LexpinError('unknown_operation', `No operation \`${name}\` is offered here.`, {
    candidates: nearest(
      name,
      offered.map((operation) => operation.name),
    ),
  });
}
