import { messageOf } from '../../law/errors.js';
import { openCheckpoint } from '../../trust/checkpoint.js';
import { provesInclusion, type TreeHead } from '../../trust/merkle.js';
import { keyId, type PublicKey } from '../../trust/public-key.js';
import { canonical } from './canonical.js';
import { commitmentOf, contentOf, erasedIds, leafOf, type Receipt } from './receipt.js';

/**
 * What is wrong with a receipt, judged by the key alone; `null` if nothing is. An erased one needs the receipt of
 * its erasure, or anybody could hide a decision by leaving its content out.
 */
export function problemOf(receipt: Receipt, erasure: Receipt | undefined, key: PublicKey): string | null {
  return anchorProblem(receipt, key) ?? contentProblem(receipt, erasure, key);
}

function anchorProblem(receipt: Receipt, key: PublicKey): string | null {
  const { leaf_index, tree_size, root_hash, inclusion_proof, checkpoint, key_id } = receipt.anchor;
  let head: TreeHead;
  try {
    head = openCheckpoint(checkpoint, key);
  } catch (error) {
    return messageOf(error);
  }
  if (head.size !== tree_size || head.root.toString('hex') !== root_hash || keyId(key) !== key_id)
    return 'its anchor misstates the signed checkpoint';
  const proof = inclusion_proof.map((hash) => Buffer.from(hash, 'hex'));
  const isIncluded =
    inclusion_proof.every((hash) => /^[0-9a-f]{64}$/.test(hash)) &&
    provesInclusion(proof, leafOf(receipt), leaf_index, head);
  return isIncluded ? null : 'it is not in the log that the checkpoint signs';
}

function contentProblem(receipt: Receipt, erasure: Receipt | undefined, key: PublicKey): string | null {
  const { receipt_id, salt, commitment, erased_by } = receipt;
  const content = contentOf(receipt);
  if (salt === undefined && Object.keys(content).length === 0) {
    const isRecorded =
      erasure?.receipt_id === erased_by &&
      erasedIds(erasure.operation, erasure).includes(receipt_id) &&
      problemOf(erasure, undefined, key) === null;
    return isRecorded ? null : 'its content is gone, and no erasure of it is recorded';
  }
  if (erased_by !== null) return 'it is marked as erased, but has content';
  return commitmentOf(salt ?? '', canonical(content)) === commitment
    ? null
    : 'its content is not what was recorded';
}
