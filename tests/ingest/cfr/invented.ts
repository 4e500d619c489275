import { readText } from '../../../src/ingest/read.js';

export const read = (xml) => readText(Buffer.from(xml));

export const section = (content, head = '§ 7.1 Ferries.') =>
  `<DIV8 N="7.1" NODE="99:1.0.1" TYPE="SECTION"><HEAD>${head}</HEAD>${content}</DIV8>`;

export const paragraphs = (...texts) => texts.map((text) => `<P>${text}</P>`).join('\n');

/** The units below the first, each by its eId's labels: `a.1.i`. */
export function tree(xml) {
  const [, ...units] = read(xml).units;
  return Object.fromEntries(
    units.map((unit) => [
      unit.eid
        .replace(/^.*?__/, '')
        .replaceAll(/(?:^|__)para_/g, '.')
        .replace(/^\./, ''),
      unit,
    ]),
  );
}
