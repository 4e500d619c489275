import type {
  ParameterStatement,
  PredicateStatement,
  ReviewClause,
  Statement,
  TypeStatement,
} from './ast.js';
import { ClauseParser } from './clause-parser.js';
import * as T from './tokens.js';

const K = T.KEYWORDS;

export class DeclarationParser extends ClauseParser {
  protected import = this.RULE('import', (): Statement => {
    this.CONSUME(K.import);
    return { kind: 'import', pack: this.name('the name of a pack') };
  });

  protected effective = this.RULE('effective', (): Statement => {
    this.CONSUME(K.effective);
    this.CONSUME(K.from);
    return { kind: 'effective', from: this.day() };
  });

  /** A bare `review` could not be told from a clause of the norm before it. */
  protected defaultReview = this.RULE('defaultReview', (): Statement => {
    this.CONSUME(K.default);
    this.CONSUME(K.review);
    return { kind: 'review', review: this.SUBRULE(this.review) };
  });

  protected review = this.RULE('review', (): ReviewClause => ({
    kind: this.name('`extracted`, `authored`, `check`, `model` or `person`'),
    by: this.OPTION(() => this.quoted('the reviewer')),
    on: this.after(1, K.on, () => this.day()),
  }));

  protected profile = this.RULE('profile', (): Statement => {
    this.CONSUME(K.profile);
    const list = this.name('`role`, `activity`, `sector` or `processing`');
    return { kind: 'profile', list, values: this.list(0, () => this.name('a value')) };
  });

  protected entity = this.RULE('entity', (): Statement => {
    this.CONSUME(K.entity);
    const statement: TypeStatement = { kind: 'type', ...this.named('the name of the entity') };
    this.clauses(0, this.labelled(statement));
    return statement;
  });

  protected enum = this.RULE('enum', (): Statement => {
    this.CONSUME(K.enum);
    const statement: TypeStatement = { kind: 'type', ...this.named('the name of the enum') };
    this.clauses(0, this.labelled(statement));
    this.CONSUME(T.Colon, { ERR_MSG: '`:` and the variants' });
    statement.variants = this.list(1, () => this.name('a variant'));
    this.clauses(2, this.labelled(statement));
    return statement;
  });

  protected predicate = this.RULE('predicate', (): Statement => {
    const origin = this.OR(
      (['input', 'table', 'derived'] as const).map((word) => ({ ALT: () => this.CONSUME(K[word]).image })),
    ) as PredicateStatement['origin'];
    const named = this.named('the name of the predicate');
    const parameters = this.after(0, T.Open, () => {
      const declared = this.OPTION1(() => this.list(0, () => this.typedName()));
      this.CONSUME(T.Close, { ERR_MSG: '`,` or `)`' });
      return declared;
    });
    const statement: PredicateStatement = {
      kind: 'predicate',
      origin,
      ...named,
      parameters: parameters ?? [],
      rows: [],
    };
    this.clauses(1, {
      label: this.labelled(statement).label,
      cite: () => (statement.cite = this.SUBRULE(this.cite)),
      one: () => (statement.one = this.name('the name of an argument')),
      presumed: () => (statement.presumed = this.name('`true` or `false`')),
      complete: (keyword) => (statement.complete = { text: keyword.image, where: this.locate(keyword) }),
      classification: (keyword) =>
        (statement.classification = { text: keyword.image, where: this.locate(keyword) }),
      question: (keyword) => (statement.question = { text: keyword.image, where: this.locate(keyword) }),
      row: (keyword) =>
        statement.rows.push({
          values: this.list(2, () => this.SUBRULE(this.value)),
          where: this.since(keyword),
        }),
    });
    return statement;
  });

  /** Short for a single-valued input with one Instant. */
  protected event = this.RULE('event', (): Statement => {
    this.CONSUME(K.event);
    const named = this.named('the name of the event');
    const { where } = named.name;
    const time = { text: 'time', where };
    const statement: PredicateStatement = {
      kind: 'predicate',
      origin: 'input',
      ...named,
      parameters: [{ name: time, type: { text: 'Instant', where } }],
      rows: [],
      one: time,
      event: { latest: [] },
    };
    this.clauses(0, {
      label: this.labelled(statement).label,
      cite: () => (statement.cite = this.SUBRULE(this.cite)),
      latest: () => (statement.event = { latest: this.list(1, () => this.name('the name of a norm')) }),
    });
    return statement;
  });

  protected parameter = this.RULE('parameter', (): Statement => {
    this.CONSUME(K.parameter);
    const statement: ParameterStatement = { kind: 'parameter', ...this.typedName(), labels: [], values: [] };
    const described = { ...this.labelled(statement), unit: () => (statement.unit = this.quoted('the unit')) };
    this.clauses(0, { ...described, cite: () => (statement.cite = this.SUBRULE(this.cite)) });
    this.AT_LEAST_ONE({
      DEF: () => {
        this.CONSUME(T.Equals);
        const dated: ParameterStatement['values'][number] = { value: this.SUBRULE(this.value) };
        for (const clause of ['cite', 'from', 'until']) this.seen.delete(clause);
        this.clauses(1, { ...described, ...this.sourced(dated) });
        statement.values.push(dated);
      },
      ERR_MSG: '`=` and a value',
    });
    return statement;
  });
}
