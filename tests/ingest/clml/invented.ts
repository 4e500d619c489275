import { readText } from '../../../src/ingest/read.js';

const WORK = 'http://www.legislation.gov.uk/id/ukpga/2031/7';

/** An invented act round a body. `more` follows the document, where notes and versions stand. */
export function clml(
  body,
  { more = '', effects = '', address = '', kind = 'Primary', date = '2032-01-01' } = {},
) {
  return `<Legislation xmlns="http://www.legislation.gov.uk/namespaces/legislation" IdURI="${WORK}">
<ukm:Metadata><dc:identifier>http://www.legislation.gov.uk/ukpga/2031/7${address}</dc:identifier>
<dc:title>Ferry Tolls Act 2031</dc:title><dc:language>en</dc:language><dct:valid>${date}</dct:valid>
<ukm:PrimaryMetadata><ukm:DocumentStatus Value="revised"/><ukm:UnappliedEffects>${effects}</ukm:UnappliedEffects></ukm:PrimaryMetadata>
</ukm:Metadata><${kind}>${body}</${kind}>${more}</Legislation>`;
}

export const read = (body, options?) => readText(Buffer.from(clml(body, options)));

export const level = (depth, number, content, attributes = '') =>
  `<P${depth} ${attributes}><Pnumber>${number}</Pnumber><P${depth}para>${content.startsWith('<') ? content : `<Text>${content}</Text>`}</P${depth}para></P${depth}>`;

export const commentary = (id, change) =>
  `<Commentary id="${id}" Type="F"><Para><Text>${change} by <Citation URI="http://www.legislation.gov.uk/id/ukpga/2031/9">Piers Act 2031 (c. 9)</Citation>, s. 2</Text></Para></Commentary>`;
