import { exportRegister } from '../exports/export-register.js';
import type { Operation } from '../operation.js';
import { checkApplicability } from './check-applicability.js';
import { checkGraphApplicability } from './check-graph-applicability.js';
import { exportPack } from './export-pack.js';
import { getCitationContext } from './get-citation-context.js';
import { getContents } from './get-contents.js';
import { getEntityProfile } from './get-entity-profile.js';
import { getLegalReviewAudit } from './get-legal-review-audit.js';
import { getPackDiff } from './get-pack-diff.js';
import { getPenaltyFacts } from './get-penalty-facts.js';
import { getVerification } from './get-verification.js';
import { listChangeEvents } from './list-change-events.js';
import { listPackVersions } from './list-pack-versions.js';
import { listRelationships } from './list-relationships.js';
import { queryRegulatoryGraph } from './query-regulatory-graph.js';
import { getEvidenceRegister } from './get-evidence-register.js';

export const REGISTERS = [
  listPackVersions,
  getPackDiff,
  listChangeEvents,
  getEvidenceRegister,
  getPenaltyFacts,
  getLegalReviewAudit,
  checkApplicability,
  checkGraphApplicability,
  listRelationships,
  queryRegulatoryGraph,
  getEntityProfile,
  exportPack,
  getCitationContext,
  getContents,
  getVerification,
  exportRegister,
] as const satisfies readonly Operation[];
