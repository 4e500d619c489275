import { Ledger } from '../ledger.js';
import { nameUnits } from '../naming.js';
import type { Reader, Reading } from '../reading.js';
import { rootElementName } from '../xml/prolog.js';
import { elementsOf, parseXml, refuseOtherRoot } from '../xml/tree.js';
import type { Context } from './context.js';
import { cautionsOf, identityOf } from './identity.js';
import { draftsOf } from './norms.js';

/** The XML of gesetze-im-internet.de. The DTD that it names is never fetched. */
export const giiReader: Reader = {
  name: 'gii',
  recognises: (head) => rootElementName(head) === 'dokumente',
  read,
};

function read(source: string): Omit<Reading, 'reader'> {
  const ledger = new Ledger();
  const root = parseXml(source, ledger);
  refuseOtherRoot(root, 'dokumente');
  const context: Context = { ledger, warnings: new Set(cautionsOf(root)) };
  const { units, warnings } = nameUnits(draftsOf(elementsOf(root, 'norm'), context));
  return {
    ...identityOf(root),
    units,
    amendments: [],
    discards: ledger.close(units),
    warnings: [...context.warnings, ...warnings],
  };
}
