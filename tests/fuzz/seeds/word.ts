// An invented policy, in the parts that Word writes.

const part = (name, content) => `<w:${name} xmlns:w="urn:w">${content}</w:${name}>`;
const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (properties, content) => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const listed = (depth, list, content) =>
  paragraph(`<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`, content);
const level = (depth, format, text) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const cell = (text) =>
  `<w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge/></w:tcPr>${paragraph('', run(text))}</w:tc>`;
const link = (type) => `<Relationship Type="urn:r/${type}" Target="${type}.xml"/>`;

const body = [
  paragraph('<w:pStyle w:val="Title"/>', run('Harbour Policy')),
  paragraph('<w:pStyle w:val="Heading1"/>', run('Oars')),
  listed(
    1,
    1,
    `${run('The keeper counts:')}<w:r><w:footnoteReference w:id="2"/><w:tab/><w:sym w:font="Symbol" w:char="F0B7"/></w:r>`,
  ),
  listed(2, 1, `<w:ins>${run('long oars')}</w:ins><w:del><w:r><w:delText>poles</w:delText></w:r></w:del>`),
  listed(3, 1, '<w:r><w:rPr><w:b/><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t><w:br/></w:r>'),
  listed(0, 2, run('Ropes')),
  `<w:tbl><w:tr>${cell('Goose')}${cell('2')}</w:tr></w:tbl>`,
];

export const WORD_PARTS = {
  'word/document.xml': part('document', `<w:body>${body.join('')}</w:body>`),
  'word/_rels/document.xml.rels': `<Relationships>${['styles', 'numbering', 'footnotes'].map(link).join('')}</Relationships>`,
  'word/styles.xml': part(
    'styles',
    '<w:style w:styleId="Title"><w:name w:val="Title"/></w:style><w:style w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Title"/><w:pPr><w:outlineLvl w:val="0"/><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>',
  ),
  'word/numbering.xml': part(
    'numbering',
    `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', 'Article %1')}${level(1, 'upperLetter', '%1.%2.')}${level(2, 'lowerLetter', '(%3)')}${level(3, 'lowerRoman', '(%4)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="26"/></w:lvlOverride></w:num>`,
  ),
  'word/footnotes.xml': part(
    'footnotes',
    `<w:footnote w:id="2">${paragraph('', run('At dusk.'))}</w:footnote>`,
  ),
};
