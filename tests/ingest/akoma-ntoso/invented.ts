import { readText } from '../../../src/ingest/read.js';

export const VERSION_3 = 'http://docs.oasis-open.org/legaldocml/ns/akn/3.0';

export function act(
  body,
  { meta = '', before = '', after = '', country = 'xx', type = 'act', namespace = VERSION_3 } = {},
) {
  return `<akomaNtoso xmlns="${namespace}"><${type}><meta><identification>
    <FRBRWork><FRBRuri value="/akn/${country}/act/2020/1"/><FRBRdate date="2020-01-01"/><FRBRcountry value="${country}"/></FRBRWork>
    <FRBRExpression><FRBRdate date="2021-02-03"/><FRBRlanguage language="ger"/></FRBRExpression>
    </identification>${meta}</meta>${before}<body>${body}</body>${after}</${type}></akomaNtoso>`;
}

export const level = (name, num, inner) =>
  `<${name}>${num === null ? '' : `<num>${num}</num>`}${inner}</${name}>`;
export const content = (...blocks) =>
  `<content>${blocks.map((block) => `<p>${block}</p>`).join('')}</content>`;

export const read = (body, options?) => readText(Buffer.from(act(body, options)));
export const unitsOf = (body, options?) =>
  Object.fromEntries(read(body, options).units.map((unit) => [unit.eid, unit]));
export const textsOf = (body, options?) => read(body, options).units.map(({ eid, text }) => [eid, text]);
