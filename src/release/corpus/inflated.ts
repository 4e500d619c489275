import { inflateRawSync } from 'node:zlib';
import { LexpinError, messageOf } from '../../law/errors.js';
import { CORPUS_FILE } from './schema.js';

/** Below the longest string that Node can hold. */
const LARGEST = 500 * 1024 ** 2;

/** A document or an index's header, which a corpus stores deflated. */
export function inflated(bytes: Buffer): Buffer {
  try {
    return inflateRawSync(bytes, { maxOutputLength: LARGEST, chunkSize: 64 * 1024 });
  } catch (cause) {
    throw new LexpinError('invalid_release', `\`${CORPUS_FILE}\` is damaged: ${messageOf(cause)}.`, {
      cause,
    });
  }
}
