import { MODALITIES } from '../program/norm.js';
import type {
  Named,
  NormClauses,
  NormStatement,
  PenaltyStatement,
  Phrase,
  Sourced,
  Statement,
  Word,
} from './ast.js';
import type { Clauses } from './clause-parser.js';
import { DeclarationParser } from './declaration-parser.js';
import * as T from './tokens.js';

const K = T.KEYWORDS;
const VERBS = [K.must, K.can, K.may, K.is];

type Heading = Named & Sourced & { when?: Phrase };

/** Rules, blockers, norms and exemptions. */
export class RuleParser extends DeclarationParser {
  protected rule = this.RULE('rule', (): Statement => {
    const strength = this.OPTION(() => this.CONSUME(K.default)) ? 'default' : 'strict';
    this.CONSUME(K.rule);
    const heading: Heading & { overrides?: Word[] } = this.named('the name of the rule');
    const clauses = this.heading(heading);
    clauses.overrides = () => (heading.overrides = this.SUBRULE(this.names));
    // The head may be a predicate that is called `label` or `from`.
    this.clauses(0, clauses, () => !this.sees(2, T.Open) && !this.sees(2, K.when));
    const head = this.SUBRULE(this.literal);
    this.clauses(1, Object.assign(clauses, this.conditional(heading)));
    return { kind: 'rule', strength, head, ...heading };
  });

  protected blocker = this.RULE('blocker', (): Statement => {
    this.CONSUME(K.blocker);
    const heading: Heading = this.named('the name of the blocker');
    this.clauses(0, this.heading(heading));
    this.CONSUME(K.blocks);
    const blocks = this.SUBRULE(this.call);
    this.clauses(1, { ...this.heading(heading), ...this.conditional(heading) });
    return { kind: 'blocker', blocks, ...heading };
  });

  protected exemption = this.RULE('exemption', (): Statement => {
    this.CONSUME(K.exemption);
    const heading: Heading & { upon?: Phrase } = this.named('the name of the exemption');
    this.clauses(0, this.heading(heading));
    this.CONSUME(K.lifts);
    const lifts = this.SUBRULE(this.names);
    this.clauses(1, {
      ...this.heading(heading),
      ...this.conditional(heading),
      upon: () => (heading.upon = this.SUBRULE(this.condition)),
    });
    return { kind: 'exemption', lifts, ...heading };
  });

  protected penalty = this.RULE('penalty', (): Statement => {
    this.CONSUME(K.penalty);
    const statement: PenaltyStatement = {
      kind: 'penalty',
      ...this.named('the name of the penalty'),
      description: this.quoted('the penalty'),
    };
    this.clauses(0, {
      ...this.sourced(statement),
      executes: () => (statement.executes = this.SUBRULE(this.names)),
    });
    return statement;
  });

  protected norm = this.RULE('norm', (): Statement => {
    const modality = this.OR(
      MODALITIES.map((word) => ({ ALT: () => this.CONSUME(K[word]).image })),
    ) as NormStatement['modality'];
    const norm: Heading & NormClauses = this.named('the name of the norm');
    const review = (): unknown => (norm.review = this.SUBRULE(this.review));
    this.clauses(1, { ...this.heading(norm), review });
    const actors = [this.name('the role that holds it')];
    this.MANY5(() => {
      this.CONSUME(K.or);
      actors.push(this.name('another role that holds it'));
    });
    const subject = this.after(0, K.of, () => this.name('a variable for the subject'));
    const holder = this.OPTION1({
      GATE: () => !subject && !VERBS.some((verb) => this.sees(1, verb)) && !this.sees(2, T.Quoted),
      DEF: () => this.name('a variable'),
    });
    const verb = this.SUBRULE(this.verb);
    const action = this.quoted('the action');
    const clauses: Clauses = {
      ...this.heading(norm),
      ...this.conditional(norm),
      review,
      for: () => (norm.for = this.list(3, () => this.typedName())),
      upon: () => (norm.upon = this.SUBRULE(this.condition)),
      to: () => (norm.to = this.SUBRULE(this.operand)),
      performed: () => {
        this.CONSUME(K.when);
        norm.performed = this.SUBRULE(this.literal);
      },
      within: () => (norm.within = this.SUBRULE(this.deadline)),
      every: () =>
        (norm.every = {
          period: this.SUBRULE(this.value),
          by: this.OPTION2({
            GATE: () => !this.sees(2, T.Day),
            DEF: () => (this.CONSUME(K.by), this.quoted('the day')),
          }),
        }),
      by: () => (norm.by = this.day()),
      applies: () => {
        this.CONSUME(K.from);
        norm.applies = this.name('a derived predicate that gives the date');
      },
      executes: () => (norm.executes = this.SUBRULE(this.names)),
      recipient: () => (norm.recipient = this.quoted('the recipient')),
      evidence: () => (norm.evidence = this.list(4, () => this.SUBRULE(this.nameOrQuoted))),
      penalty: () => (norm.penalty = this.SUBRULE(this.sanction)),
    };
    const startsPenalty = (): boolean =>
      this.sees(1, K.penalty) && this.sees(2, T.Name) && this.sees(3, T.Quoted);
    this.clauses(2, clauses, () => !startsPenalty());
    return { kind: 'norm', modality, actors, subject, holder, verb, action, ...norm };
  });

  private sanction = this.RULE('sanction', (): NormClauses['penalty'] => {
    const described = (): NormClauses['penalty'] => ({
      description: this.quoted('the penalty'),
      cite: this.after(0, K.cite, () => this.SUBRULE(this.cite)),
    });
    return this.OR({
      DEF: [{ ALT: described }, { ALT: () => this.name('a name') }],
      ERR_MSG: 'the penalty in double quotes, or its name',
    });
  });

  private verb = this.RULE('verb', (): Word => {
    const first = this.LA(1);
    const words = (...keywords: T.Keyword[]): string =>
      keywords.map((keyword) => this.CONSUME(K[keyword]).image).join(' ');
    const verb = this.OR({
      DEF: [
        { ALT: () => words('must') },
        { ALT: () => words('can') },
        { ALT: () => words('may') },
        { ALT: () => words('is', 'immune', 'from') },
      ],
      ERR_MSG: '`must`, `must not`, `can`, `may` or `is immune from`',
    });
    const not = this.OPTION(() => this.CONSUME(K.not));
    return { text: this.ACTION(() => (not ? `${verb} not` : verb)), where: this.since(first) };
  });

  private deadline = this.RULE('deadline', (): NormClauses['within'] => {
    const period = this.SUBRULE(this.value);
    this.CONSUME(K.of);
    const start = this.OPTION({ GATE: () => !this.sees(1, T.Quoted), DEF: () => this.SUBRULE(this.value) });
    const event = this.quoted('the event that starts the period');
    const counting = this.after(1, K.under, () => ({
      policy: this.SUBRULE(this.nameOrQuoted),
      calendar: this.after(2, K.in, () => this.SUBRULE(this.nameOrQuoted)),
    }));
    return { period, start, event, ...counting };
  });

  protected names = this.RULE('names', (): Word[] => this.list(0, () => this.name('a name')));

  private heading(heading: Heading): Clauses {
    return Object.assign(this.labelled(heading), this.sourced(heading));
  }

  private conditional(heading: Heading): Clauses {
    return { when: () => (heading.when = this.SUBRULE(this.condition)) };
  }
}
