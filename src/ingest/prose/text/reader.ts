import { Ledger } from '../../ledger.js';
import type { Reader } from '../../reading.js';
import { otherThanProse } from '../other-text.js';
import { readProse } from '../reader.js';
import { withoutFurniture } from './pages.js';
import { paragraphsOf } from './paragraphs.js';

export const textReader: Reader = {
  name: 'text',
  recognises: (head) => /\S/.test(head) && otherThanProse(head) === null,
  read(source) {
    const ledger = new Ledger();
    ledger.source(source);
    return readProse(paragraphsOf(withoutFurniture(source, ledger)), ledger);
  },
};
