import { LexpinError } from '../../law/errors.js';
import { Ledger } from '../ledger.js';
import { readProse } from '../prose/reader.js';
import type { BinaryReader } from '../reading.js';
import { firstDescendant } from '../xml/tree.js';
import { blocksOf } from './blocks.js';
import { partsOf } from './parts.js';

const TRACKED =
  'The document has tracked changes. It was read as if all were accepted, so it may be a draft.';

export const docxReader: BinaryReader = {
  name: 'docx',
  recognises: (bytes) =>
    isEncrypted(bytes) || (opensWith(bytes, 'PK') && holds(bytes, 'word/document', 'latin1')),
  async read(bytes) {
    if (isEncrypted(bytes)) {
      throw new LexpinError(
        'malformed_source',
        'The Office document is encrypted, and opens only with a password.',
        {
          hint: 'Save a copy without the password.',
        },
      );
    }
    const ledger = new Ledger();
    const parts = partsOf(bytes, ledger);
    const reading = readProse(blocksOf(parts, ledger), ledger);
    const isTracked = ['ins', 'del', 'moveTo'].some((change) => firstDescendant(parts.body, change));
    return { ...reading, warnings: [...(isTracked ? [TRACKED] : []), ...reading.warnings] };
  },
};

/** Word wraps an encrypted document in its old container. */
function isEncrypted(bytes: Uint8Array): boolean {
  return opensWith(bytes, '\xD0\xCF') && holds(bytes, 'EncryptedPackage', 'utf16le');
}

function opensWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCodePoint(...bytes.subarray(0, signature.length)) === signature;
}

function holds(bytes: Uint8Array, name: string, encoding: BufferEncoding): boolean {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(name, 0, encoding);
}
