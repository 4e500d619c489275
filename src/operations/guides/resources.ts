import { getPack } from '../catalog/get-pack.js';
import { explainRule } from '../listing/explain-rule.js';
import { getReceipt } from '../listing/get-receipt.js';
import { listElements, listRules } from '../listing/rule-index.js';
import type { Operation } from '../operation.js';
import { packReadiness, packRoutes } from './pack-resources.js';

/** An operation under an address. The variables of the address are its arguments. */
export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly description: string;
  /** The tool without which it is not offered. */
  readonly needs: string;
  readonly operation: Operation;
}

export const RESOURCES: readonly Resource[] = [
  { uri: 'gate://rules', name: 'rules', needs: 'explain_rule', operation: listRules },
  { uri: 'gate://rules/{rule_id}', name: 'rule', needs: 'explain_rule', operation: explainRule },
  { uri: 'gate://elements/{state}', name: 'elements', needs: 'explain_rule', operation: listElements },
  { uri: 'gate://receipt/{receipt_id}', name: 'receipt', needs: 'get_receipt', operation: getReceipt },
  { uri: 'lexpin://packs/{pack_id}/manifest', name: 'pack-manifest', needs: 'get_pack', operation: getPack },
  {
    uri: 'lexpin://packs/{pack_id}/readiness',
    name: 'pack-readiness',
    needs: 'get_pack',
    operation: packReadiness,
  },
  {
    uri: 'lexpin://packs/{pack_id}/openapi-summary',
    name: 'pack-openapi-summary',
    needs: 'get_pack',
    operation: packRoutes,
  },
].map((resource) => ({ ...resource, description: resource.operation.description }));
