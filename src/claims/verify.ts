import type { Span } from '../law/citations/citation.js';
import { type Check, type Outcome, unchecked } from './check.js';
import { checkStart } from './checks/application.js';
import { checkCitation } from './checks/citation.js';
import { checkFigure } from './checks/figure.js';
import { claimedOf } from './checks/matter.js';
import { checkModality } from './checks/modality.js';
import { checkQuotation } from './checks/quotation.js';
import { checkWhichever } from './checks/whichever.js';
import { proseOf } from './draft/prose.js';
import { sentencesIn } from './draft/sentences.js';
import { reader } from './law/reading.js';
import type { Sources } from './law/sources.js';
import { figuresIn } from './particulars/figures.js';
import { modalsIn } from './particulars/modals.js';
import { inSetting } from './particulars/setting.js';
import { whyNotAsserted } from './particulars/stance.js';
import { matterTerms } from './particulars/terms.js';
import { judged, type Scope, scopeOf } from './scope.js';
import { overlaps, without } from './spans.js';
import { type Law, type Statement, statementOf, type Thread, threadAfter, worksNamed } from './statement.js';

export interface Verification {
  /** In the order of the draft. Spans count its UTF-16 code units. */
  readonly checks: readonly Check[];
  readonly sentences: number;
  /** How many of them have no citation and no particular. */
  readonly withoutParticulars: number;
}

/** These bound the work on one sentence, so that the time grows with the draft's length and no faster. */
const LONGEST_SENTENCE = 3000;
const MOST_FIGURES = 24;

export function verify(draft: string, sources: Sources): Verification {
  const law: Law = { ...sources, read: reader(sources.day), partlyCited: new Set() };
  const prose = proseOf(draft);
  const sentences = sentencesIn(prose, law.acts).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  // A draft that names one act and no other is about that act from its start.
  const sole = worksNamed(
    sentences.flatMap(({ acts }) => acts),
    law,
  );
  let thread: Thread = { works: sole?.length ? sole : null, provisions: [], leadIn: null };
  const statements = sentences.map((sentence, at) => {
    if (sentence.block.kind === 'code' || sentence.text.length > LONGEST_SENTENCE) return undefined;
    const statement = statementOf(sentence, thread, law);
    thread = threadAfter(statement, sentences[at + 1], law);
    for (const { lookup } of statement.cited)
      if ('unknown' in lookup) for (const held of lookup.outside ?? []) law.partlyCited.add(held);
    return statement;
  });
  const bySentence = sentences.map(({ text, block, offset }, at) => {
    const placed = (check: Check): Check => ({
      ...check,
      ...prose.inDraft({ start: offset + check.start, end: offset + check.end }),
    });
    if (block.kind === 'code')
      return /\d/.test(text) ? [placed(unread(text, 'Code is not read as a statement of law.'))] : [];
    const statement = statements[at];
    if (!statement)
      return [placed(unread(text, `A sentence of over ${LONGEST_SENTENCE} characters is not read.`))];
    return checksOf(statement, law)
      .toSorted((a, b) => a.start - b.start)
      .map(placed);
  });
  return {
    checks: bySentence.flat(),
    sentences: sentences.length,
    withoutParticulars: bySentence.filter(({ length }) => length === 0).length,
  };
}

function unread(text: string, reason: string): Check {
  return { kind: 'statement', start: 0, end: text.length, ...unchecked(reason) };
}

function checksOf(statement: Statement, law: Law): Check[] {
  const { text, before, quotations: quoted } = statement;
  const citations = statement.cited.map((cited) => checkCitation(cited, statement));
  const excuse = whyNotAsserted(without(text, quoted));
  const check = (
    kind: Check['kind'],
    span: Span,
    isOneOfMany: boolean,
    judge: (scope: Scope) => Outcome,
  ): Check => {
    const scope = scopeOf(statement, span, isOneOfMany, law);
    return { kind, start: span.start, end: span.end, ...judged(scope, judge(scope), excuse) };
  };
  const quotations = quoted.map((span) =>
    check('quotation', span, quoted.length > 1, (scope) => checkQuotation(span, statement, scope, law)),
  );
  const isSettled = (span: Span): boolean =>
    quotations.some((each) => each.result !== 'unchecked' && overlaps(each, span));

  const stated = figuresIn(statement.words);
  if (stated.length > MOST_FIGURES)
    return [...citations, unread(text, `A sentence with over ${MOST_FIGURES} figures is not read.`)];
  const figures = inSetting(statement.matter, stated)
    .filter((figure) => !isSettled(figure))
    .map((figure) => {
      const claimed = claimedOf(figure, before.leadIn ?? '', text);
      const isOneOfMany = stated.some(({ kind, start }) => kind === figure.kind && start !== figure.start);
      return check(
        figure.kind,
        figure,
        isOneOfMany,
        (scope) => checkStart(claimed, scope, law) ?? checkFigure(claimed, scope, law),
      );
    });
  const bounds = checkWhichever(statement.words, figures).filter((bound) => !isSettled(bound));

  const anchors = figures.flatMap(({ result, provision }) =>
    result !== 'unchecked' && provision ? provision : [],
  );
  const namesLaw = statement.cited.length + statement.acts.length > 0;
  const modals = modalsIn(without(statement.matter, stated)).filter(
    // "You can call us" is no statement of law.
    (modal) =>
      !isSettled(modal) &&
      (namesLaw || modal.modality !== 'liberty' || !/\b(?:I|we|you)\b/i.test(modal.subject)),
  );
  const modalities = modals.map((modal) =>
    check('modality', modal, modals.length > 1, (scope) => checkModality(modal, anchors, scope, law)),
  );

  const checks = [...citations, ...quotations, ...figures, ...bounds, ...modalities];
  const saysMore =
    namesLaw &&
    matterTerms(statement.words).length > 0 &&
    statement.block.kind !== 'heading' &&
    !text.endsWith(':');
  return saysMore && checks.every(({ kind, result }) => kind === 'citation' && result === 'passed')
    ? [
        ...checks,
        unread(
          text,
          `${citations.length > 0 ? 'Only the citation was checked. ' : ''}The statement has no figure, quotation or modality to compare with the text.`,
        ),
      ]
    : checks;
}
