import { isMap, isPair, isScalar, isSeq, parseAllDocuments, type Scalar } from 'yaml';
import type { CitedAct, Span } from '../../law/citations/citation.js';
import { isIsoDate } from '../../law/dates.js';
import type { Law } from '../law.js';
import { looksCited, readMarked } from './marked.js';
import { blanked, type Mention, shifted } from './mention.js';
import { citedByNumber, citedInProse, listsProvisions, namesLevel, soleAct } from './prose.js';

const MARKING_KEY = /^(?:lexpin|law|cites?)$/i;
const ACT_KEY = /^(?:act|law|regulation|directive|statute|legislation|framework|pack(?:_id)?)$/i;
const NUMBER = String.raw`\d{1,4}(?:\.\d+)?[a-z]?(?: ?\(\w{1,4}\))*`;
const NUMBERS = new RegExp(`^${NUMBER}(?:(?:, ?|[–-])${NUMBER})*$`);

interface Value extends Span {
  readonly scalar: Scalar;
  readonly key: string;
  /** The act that a key above it, or a value beside it, is the name of. */
  readonly act: CitedAct | undefined;
}

/** The citations in the keys, the values and the comments. */
export function citedInYaml(text: string, law: Law, warn: (message: string) => void): Mention[] {
  const documents = parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [error] = documents.flatMap(({ errors }) => errors);
  // A template is no YAML until it is filled in, and its citations must not be lost for that.
  if (error) {
    if (law.library.acts.find(text).length > 0)
      warn(
        `This is not valid YAML (${error.message}), so only citations that are whole on one line were found.`,
      );
    return citedInLines(text, /[^\n]+/g, law);
  }
  const values = documents.flatMap(({ contents }) => valuesIn(contents, '', undefined, law));
  return [
    ...values.flatMap((value) => citedInValue(value, text, law)),
    ...citedInLines(blanked(text, values), /(?<=#)[^\n]+/g, law),
  ];
}

function citedInLines(text: string, lines: RegExp, law: Law): Mention[] {
  return [...text.matchAll(lines)].flatMap(({ 0: line, index }) =>
    citedInProse(line, law).map((mention) => shifted(mention, index)),
  );
}

function valuesIn(node: unknown, key: string, act: CitedAct | undefined, law: Law): Value[] {
  if (isScalar(node))
    return node.range ? [{ scalar: node, start: node.range[0], end: node.range[1], key, act }] : [];
  if (isSeq(node)) return node.items.flatMap((item) => valuesIn(item, key, act, law));
  if (isMap(node)) {
    const names = node.items.flatMap((pair) => (ACT_KEY.test(wordsOf(pair.key)) ? wordsOf(pair.value) : []));
    // An act that is named here and not installed must not give way to one that is named further out.
    const own = names.length > 0 ? soleAct(names, law) : act;
    return node.items.flatMap((pair) => valuesIn(pair, key, own, law));
  }
  if (!isPair(node)) return [];
  const name = wordsOf(node.key);
  const named = soleAct([name], law);
  // In `articles: { gdpr: [4] }` the outer key still says what is numbered.
  const heading = named && namesLevel(key) ? key : name;
  return [
    ...valuesIn(node.key, '', act, law),
    ...valuesIn(node.value, heading, named ?? (listsProvisions(name) ? act : undefined), law),
  ];
}

function wordsOf(node: unknown): string {
  return isScalar(node) && typeof node.value === 'string' ? node.value : '';
}

function citedInValue({ scalar, start, end, key, act }: Value, text: string, law: Law): Mention[] {
  const words = wordsOf(scalar);
  const onWhole = (mention: Mention): Mention => ({ ...mention, start, end });
  const isBlock = scalar.type?.startsWith('BLOCK');
  const numbered = isBlock ? undefined : citedByNumber(key, words, act, law);
  if (numbered) return numbered.map(onWhole);
  if (act && NUMBERS.test(words) && !isIsoDate(words))
    return [{ start, end, written: `${key}: ${words}`, isMarked: false, isBareNumber: true }];
  if (MARKING_KEY.test(key) && !act && !isBlock && looksCited(words, law))
    return readMarked(words, law).map(onWhole);
  const quote = scalar.type?.startsWith('QUOTE') ? 1 : 0;
  const from = isBlock ? text.indexOf('\n', start) + 1 : start + quote;
  const source = text.slice(from, end - quote);
  // The source has each citation on its own line, but only the value has its escapes read.
  if (quote && /\\|''/.test(source)) return citedInProse(words, law, act).map(onWhole);
  return citedInProse(source, law, act).map((mention) => shifted(mention, from));
}
