import { isIsoDate, type IsoDate } from '../../law/dates.js';
import { type Findings, likely, type Location, refuse } from '../diagnostics.js';
import type { Cite, Labels, Window } from '../program/program.js';
import type { CiteClause, Named, Sourced, Statement, Word } from '../syntax/ast.js';
import type { Type, Value } from '../values/value.js';
import type { Scope } from './scope.js';

export interface Figure {
  readonly value: Value;
  readonly type: Type;
  /** What a parameter says that its number counts. */
  readonly unit?: string;
}

/** One cite in a pack's own files, to be checked against the text. */
export interface Citation {
  readonly cite: Cite;
  readonly window: Window;
  /** The numbers that the statement executes. */
  readonly figures: Figure[];
  readonly where: Location;
}

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

/** What every pass over one pack shares, and the clauses that statements of every kind have. */
export class Compilation {
  readonly citations: Citation[] = [];
  /** Where each rule and blocker of the pack comes from, by its full name. */
  readonly places = new Map<string, Location>();
  private readonly effective = new Map<string, Word>();

  constructor(
    readonly scope: Scope,
    readonly findings: Findings,
    private readonly statements: readonly Statement[],
  ) {
    findings.each(this.all('effective'), ({ from }) => {
      const earlier = this.effective.get(from.where.file);
      if (earlier)
        refuse(from.where, 'A file has only one `effective from`.', {
          related: { ...earlier.where, message: 'The first is here.' },
          help: 'Give the later statements a `from` or a file of their own.',
        });
      dayOf(from);
      this.effective.set(from.where.file, from);
    });
  }

  all<Kind extends Statement['kind']>(kind: Kind): StatementOf<Kind>[] {
    return this.statements.filter((statement): statement is StatementOf<Kind> => statement.kind === kind);
  }

  /** With `inFile`, that file's `effective from` stands in for a missing `from`. */
  window({ from, until }: Sourced, inFile?: Location): Window {
    const start = from ?? (inFile && this.effective.get(inFile.file));
    const window = { from: start ? dayOf(start) : null, until: until ? dayOf(until) : null };
    if (start && until && until.text <= start.text)
      refuse(until.where, `The window from \`${start.text}\` until \`${until.text}\` is empty.`, {
        related: from ? undefined : { ...start.where, message: 'It starts here.' },
        help: '`until` is the first day on which it no longer holds.',
      });
    return window;
  }

  cite(clause: CiteClause, window: Window, figures: Figure[] = []): Cite {
    const { eid, act, quote, where } = clause;
    if ([eid.text, act, quote?.opening, quote?.closing].some((words) => words?.trim() === ''))
      refuse(where, 'A cite cannot have an empty `""`.');
    const cite = { pack: this.scope.pack, ...(act && { act }), eid: eid.text, ...(quote && { quote }) };
    this.citations.push({ cite, window, figures, where });
    return cite;
  }

  /** `args` are the names that a label may put in braces. Only a predicate has any. */
  labels({ labels }: Named, args?: readonly string[]): Labels {
    refuseRepeats(
      this.findings,
      labels.map(({ language }) => language),
      'has two labels',
    );
    for (const { language, wording } of labels) {
      if (!/^[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*$/.test(language.text))
        this.findings.add(language.where, `\`${language.text}\` is not a language code.`, {
          help: 'Write it as in `label en "…"` or `label pt-BR "…"`.',
        });
      for (const [, name = ''] of args ? wording.text.matchAll(/\{([^{}]*)\}/g) : [])
        if (args && !args.includes(name))
          this.findings.add(wording.where, `The label names \`{${name}}\`, which is no argument.`, {
            didYouMean: likely(name, args),
            help:
              args.length > 0 ? `The arguments are ${args.join(', ')}.` : 'The predicate has no arguments.',
          });
    }
    const entries = labels.map(({ language, wording }) => [language.text, wording.text] as const);
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}

export function citeOf({ name, cite }: Pick<Named, 'name'> & Sourced): CiteClause {
  return (
    cite ??
    refuse(name.where, `\`${name.text}\` cites nothing.`, {
      help: 'Name the unit that it rests on, as in `cite art_5__para_2`.',
    })
  );
}

export function dayOf({ text, where }: Word): IsoDate {
  return isIsoDate(text)
    ? text
    : refuse(where, `\`${text}\` is not a real day.`, { help: 'Write YYYY-MM-DD.' });
}

export function refuseRepeats(findings: Findings, words: readonly Word[], fault: string): void {
  const seen = new Map<string, Word>();
  for (const word of words) {
    const first = seen.get(word.text);
    if (!first) seen.set(word.text, word);
    else
      findings.add(word.where, `\`${word.text}\` ${fault}.`, {
        related: { ...first.where, message: 'The first is here.' },
      });
  }
}
