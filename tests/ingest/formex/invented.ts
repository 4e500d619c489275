import { readText } from '../../../src/ingest/read.js';

const record = (sequence) =>
  `<BIB.INSTANCE><DOCUMENT.REF FILE="lamps.doc.xml"/><DATE ISO="20310304">20310304</DATE><LG.DOC>EN</LG.DOC><NO.SEQ>${sequence}</NO.SEQ></BIB.INSTANCE>`;
const TITLE =
  '<TITLE><TI><P><HT TYPE="UC">Regulation</HT> (EU) 2031/77</P><P>of 4 March 2031</P><P>on lamps</P></TI></TITLE>';

export const act = (terms) =>
  `<?xml version="1.0"?>\n<ACT>${record('0001')}${TITLE}<PREAMBLE><GR.CONSID><CONSID>${np('(1)', 'Lamps matter.')}</CONSID></GR.CONSID><PREAMBLE.FINAL>HAVE ADOPTED THIS:</PREAMBLE.FINAL></PREAMBLE><ENACTING.TERMS>${terms}</ENACTING.TERMS><FINAL><P>It binds.</P></FINAL></ACT>`;

export const consolidation = (terms, end = 'NONE') =>
  `<CONS.ACT><INFO.CONSLEG CONSLEG.REF="2031R0077" START.DATE="20330101" END="${end}"/><CONS.DOC>${record('')}<FAM.COMP><GR.MOD.ACT><MOD.ACT><BIB.DATA><NO.CELEX>32032R0005</NO.CELEX><TITLE><TI><P>Regulation (EU) 2032/5</P></TI></TITLE></BIB.DATA></MOD.ACT></GR.MOD.ACT></FAM.COMP>${TITLE}<ENACTING.TERMS>${terms}</ENACTING.TERMS></CONS.DOC></CONS.ACT>`;

export const annex = (num, contents, sequence = '0001.0001') =>
  `<ANNEX>${record(sequence)}<TITLE><TI><P>${num}</P></TI></TITLE><CONTENTS>${contents}</CONTENTS></ANNEX>`;

export const manifest = (...files) =>
  `<DOC><BIB.DOC/><FMX>${files.map((file) => `<DOC.SUB.PUB><REF.PHYS FILE="${file}"/></DOC.SUB.PUB>`).join('')}</FMX></DOC>`;

export const article = (number, body) => `<ARTICLE><TI.ART>Article ${number}</TI.ART>${body}</ARTICLE>`;
export const alinea = (words) => `<ALINEA>${words}</ALINEA>`;
export const paragraph = (number, words) => `<PARAG><NO.PARAG>${number}.</NO.PARAG>${alinea(words)}</PARAG>`;
export const np = (label, words) => `<NP><NO.P>${label}</NO.P><TXT>${words}</TXT></NP>`;

export const modified = (action, content, level = 'STRUCTURE', by = '32032R0005') =>
  `<?CLG.MDFO ID="O${content.length}" ACTION="${action}" LEVEL="${level}" ACTIVE.DOC="${by}"?>${content}<?CLG.MDFC IDREF="O${content.length}"?>`;

export const read = (source) => readText(Buffer.from(source));

/** The words of each unit but the recitals, by eId. */
export const wordsOf = ({ units }) =>
  Object.fromEntries(
    units
      .filter(({ kind }) => kind !== 'recital')
      .map(({ eid, status, heading, text }) => [
        eid,
        status === 'in_force' ? (heading ?? '') + text : status,
      ]),
  );
