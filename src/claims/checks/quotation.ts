import type { Span } from '../../law/citations/citation.js';
import { wordsOf } from '../../text/words.js';
import { sentencesOf } from '../../wording/sentences.js';
import { failed, type Outcome, passed, unchecked } from '../check.js';
import { articleOf, beside, citationOf, type Provision, textOf } from '../law/sources.js';
import { isNegated } from '../particulars/stance.js';
import type { Scope } from '../scope.js';
import type { Law, Statement } from '../statement.js';

const OMISSION = /\[[^\]]{0,80}\]|\(?(?:…|\. ?\. ?\.)\)?/;
const ATTRIBUTED =
  /(?:\b(?:states?|says?|provides?|reads?|stipulates?|words|wording|defines .{1,60} as)(?: that| as follows)?[:,]?|§ *[:,]) *\W?$/;
const OWN_WORDS =
  /\b(?:our|your|my|their|its) (?:\w+ ){1,3}(?:states?|says?|reads?)|\b(?:we|they|he|she) (?:\w+ )?(?:wrote|said|told)\b/i;
/** Fewer words than this are a term or a turn of phrase, whose absence shows nothing. */
const SHORTEST = 4;
const ALIKE = 0.6;

/** Letter case and punctuation aside, the words must be the text's, in its order. */
export function checkQuotation(span: Span, statement: Statement, scope: Scope, law: Law): Outcome {
  const quoted = statement.text.slice(span.start, span.end);
  const pieces = quoted
    .replaceAll(/\[(\p{L})\](?=\p{L})/gu, '$1')
    .split(OMISSION)
    .map(wordsOf)
    .filter(({ length }) => length > 0);
  const words = pieces.flat();
  const lead = `${statement.before.leadIn ?? ''}${statement.words.slice(0, span.start)}`;
  if (words.length === 0 || OWN_WORDS.test(lead)) return unchecked('It does not quote the law.');
  if (/\b(?:not|never|nowhere|n['’]t) (?:\w+ )?(?:say|state|use|contain|mention)/.test(lead))
    return unchecked('The sentence denies that these are the words.');

  const meant = scope.provisions.length > 0 ? scope.provisions : scope.earlier;
  const basis = scope.provisions.length > 0 ? 'cited' : 'earlier';
  const home = meant.find((provision) => omitted(pieces, provision));
  if (home) return { ...exact(pieces, home), basis };
  if (
    scope.provisions.some(
      (provision) => passageOf(provision) === null || provision.standing.edition.language !== 'en',
    )
  )
    return unchecked(
      'The text is not fetched, or is held in another language than English.',
      scope.provisions[0],
    );
  if (words.length < SHORTEST - 1)
    return unchecked('These words are not in a cited text, and are too few to be taken as a quotation.');

  const hits = law.search(scope.works, quoted);
  const others = [...hits, ...[...meant, ...hits].map(articleOf)];
  const elsewhere = others.find((provision) => omitted(pieces, provision));
  const [cited] = scope.provisions;
  const isAttributed = ATTRIBUTED.test(lead) || /^\W{0,4}§/.test(statement.words.slice(span.end));
  if (elsewhere) {
    const right = innermost(pieces, elsewhere);
    if (!cited) return exact(pieces, right);
    return isAttributed || words.length > SHORTEST
      ? failed(`These words are not in ${citationOf(cited)}.`, `They are in ${citationOf(right)}.`, right)
      : unchecked(`These words are not in ${citationOf(cited)}, but in ${citationOf(right)}.`, right);
  }
  const [nearest] = (cited ? scope.provisions : [...meant, ...hits.slice(0, 3)])
    .flatMap((provision) =>
      sentencesOf(passageOf(provision) ?? '').map((sentence) => ({
        provision,
        sentence,
        ...closest(words, sentence),
      })),
    )
    .toSorted((a, b) => b.share - a.share);
  const isAltered =
    nearest &&
    (cited
      ? nearest.share >= ALIKE && words.length >= SHORTEST
      : scope.isActNamed && nearest.share >= 0.8 && words.length > 6);
  if (nearest && (isAltered || (cited && isAttributed && words.length >= SHORTEST))) {
    const correction = isAltered
      ? `The text reads: “${nearest.words}”.`
      : 'Quote its own words, or drop the quotation marks.';
    return failed(
      `These are not the words of ${citationOf(nearest.provision)}.`,
      correction,
      nearest.provision,
      nearest.sentence,
    );
  }
  return unchecked('These words were not found, and may not be meant as the words of the law.');
}

function exact(pieces: readonly string[][], provision: Provision): Outcome {
  const drops = omitted(pieces, provision)?.some((gap) => gap.split(' ').length < 6 && isNegated(gap));
  return drops
    ? unchecked('The words are exact, but an ellipsis leaves out a negation.', provision)
    : passed(`The words are those of ${citationOf(provision)}.`, provision);
}

/** With the words that lead into it, and its heading. */
function passageOf(provision: Provision): string | null {
  const [text, { unit }] = [textOf(provision), provision.standing];
  const passage = text.passageOf(unit);
  const above = text.ancestorsOf(unit).filter(({ kind }) => kind !== 'division');
  return passage === null
    ? null
    : [...above.flatMap((each) => [each.heading, each.text]), unit.heading, passage]
        .filter(Boolean)
        .join('\n');
}

const forms = new WeakMap<object, string[]>();

/** A provision's words in a row, with a list's numbers and without: they may be quoted or not. */
function formsOf(provision: Provision): string[] {
  const known = forms.get(provision.standing.unit);
  if (known) return known;
  const passage = passageOf(provision) ?? '';
  const both = [passage, passage.replaceAll(/^(?:\(\w{1,5}\)|\d{1,3}\.) /gm, '')].map(
    (form) => ` ${wordsOf(form).join(' ')} `,
  );
  forms.set(provision.standing.unit, both);
  return both;
}

/** What lies between the pieces, if the provision has them all in order. */
function omitted(pieces: readonly string[][], provision: Provision): string[] | undefined {
  for (const text of formsOf(provision)) {
    const gaps: string[] = [];
    let done = 0;
    for (const piece of pieces.map((words) => ` ${words.join(' ')} `)) {
      const at = text.indexOf(piece, done);
      if (at < 0) break;
      gaps.push(text.slice(done, at).trim());
      done = at + piece.length - 1;
    }
    if (gaps.length === pieces.length) return gaps.slice(1);
  }
  return undefined;
}

function innermost(pieces: readonly string[][], provision: Provision): Provision {
  const text = textOf(provision);
  const children = text.outline
    .children(provision.standing.unit.eid)
    .flatMap(({ eid }) => text.unit(eid) ?? []);
  const holding = children.map((unit) => beside(provision, unit)).filter((child) => omitted(pieces, child));
  return holding[0] && holding.length === 1 ? innermost(pieces, holding[0]) : provision;
}

/** The stretch of a sentence that has most of the words. */
function closest(words: readonly string[], sentence: string): { share: number; words: string } {
  const wanted = new Set(words);
  const tokens = sentence.split(' ');
  const hits = tokens.map((token) => wordsOf(token).filter((word) => wanted.has(word)).length);
  let [best, at, sum] = [0, 0, 0];
  for (const [index, hit] of hits.entries()) {
    sum += hit - (hits[index - words.length] ?? 0);
    if (sum > best) [best, at] = [sum, index];
  }
  return {
    share: best / words.length,
    words: tokens.slice(Math.max(0, at - words.length - 1), at + 4).join(' '),
  };
}
