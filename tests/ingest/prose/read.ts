import { readText } from '../../../src/ingest/read.js';

export const read = (...lines) => readText(Buffer.from(lines.join('\n')));

export const eids = ({ units }) => units.map(({ eid }) => eid);

export const unit = ({ units }, wanted) => units.find(({ eid }) => eid === wanted);
