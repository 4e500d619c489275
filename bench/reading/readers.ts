import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { readSource } from '../../src/ingest/read.js';
import { type Figure, millisecondsOf, ratio } from '../figure.js';
import { SHARED } from '../product.js';

/** The largest file of each format. */
const FILES = {
  'Akoma Ntoso': 'it/digital-administration-code-2025-01-30.it.akn.xml',
  Formex: 'eu/ai-act-2024-1689-oj.en.fmx/L_202401689EN.000101.fmx.xml',
  CLML: 'uk/data-protection-act-2018-2026-04-07.clml.xml',
  USLM: 'us/usc-title-1.uslm.xml',
  eCFR: 'us/45-cfr-164-subpart-e-2026-07-01.ecfr.xml',
  'Annual CFR': 'us/12-cfr-1026-2012-01-01.cfr.xml',
  'gesetze-im-internet': 'de/bgb.gii.xml',
};

export async function* readers(): AsyncGenerator<Figure> {
  for (const [format, file] of Object.entries(FILES)) {
    const bytes = readFileSync(join(SHARED, 'sources', file));
    yield ratio({
      name: `${format} reader / a bare saxes pass`,
      atMost: 4,
      rounds: 21,
      ours: () => millisecondsOf(() => readSource(bytes)),
      baseline: () => millisecondsOf(() => new SaxesParser().write(new TextDecoder().decode(bytes)).close()),
    });
  }
}
