import type { IToken } from 'chevrotain';
import type { ExpectClause, Phrase, Statement, TestStatement, Word } from './ast.js';
import { RuleParser } from './rule-parser.js';
import * as T from './tokens.js';

const K = T.KEYWORDS;

/** Tests, and the whole of a file. */
export class LawParser extends RuleParser {
  statements: Statement[] = [];
  /** The first token of the statement that was begun last. */
  opener: IToken | undefined;

  constructor() {
    super();
    this.performSelfAnalysis();
  }

  law = this.RULE('law', (): void => {
    const { entity, predicate, parameter, rule, blocker, norm, exemption, test, profile, effective } = this;
    const kinds = [rule, predicate, parameter, blocker, norm, exemption, test, entity, profile, effective];
    const alternatives = [
      { GATE: () => this.sees(2, K.review), ALT: () => this.SUBRULE(this.defaultReview) },
      ...[...kinds, this.enum, this.import, this.event, this.penalty].map((kind) => ({
        ALT: () => this.SUBRULE(kind),
      })),
    ];
    this.MANY(() => {
      this.opener = this.LA(1);
      this.seen.clear();
      this.resetLimits();
      this.statements.push(this.OR(alternatives));
    });
  });

  calculation = this.RULE('calculation', (): Phrase => {
    this.resetLimits();
    return this.SUBRULE(this.condition);
  });

  private test = this.RULE('test', (): Statement => {
    this.CONSUME(K.test);
    const name = this.quoted('the name of the test');
    this.CONSUME(K.on, { ERR_MSG: '`on` and the day asked about' });
    const test: TestStatement = {
      kind: 'test',
      name,
      on: this.day(),
      given: [],
      closed: [],
      expectations: [],
    };
    this.clauses(0, {
      given: () => this.list(1, () => test.given.push(this.SUBRULE(this.fact))),
      closed: () => this.list(2, () => test.closed.push(this.SUBRULE(this.call))),
      expect: () => test.expectations.push(this.SUBRULE(this.expectation)),
    });
    return test;
  });

  private fact = this.RULE('fact', (): TestStatement['given'][number] => {
    const stipulated = this.OPTION({
      GATE: () => !this.sees(2, T.Open),
      DEF: () => this.CONSUME(K.stipulated),
    });
    return { ...this.SUBRULE(this.literal), stipulated: stipulated !== undefined };
  });

  private expectation = this.RULE('expectation', (): ExpectClause => {
    const where = this.locate(this.LA(0));
    const statusOf = (kind: 'position' | 'standing', norm: Word): ExpectClause => {
      this.CONSUME(K.is);
      return { kind, norm, status: this.name('a status'), where };
    };
    const position = (): ExpectClause => {
      this.CONSUME(K.norm);
      const norm = this.name('the name of a norm');
      const due = (): ExpectClause => {
        this.CONSUME(K.due);
        const time = this.OR4({
          DEF: [{ ALT: () => this.day() }, { ALT: () => this.word(T.Instant) }],
          ERR_MSG: 'a date or an instant',
        });
        return { kind: 'due', norm, time, where };
      };
      return this.OR5({
        DEF: [{ ALT: () => statusOf('position', norm) }, { ALT: due }],
        ERR_MSG: '`is` or `due`',
      });
    };
    const standing = (): ExpectClause => {
      this.CONSUME(K.register);
      const norm = this.name('the name of a norm');
      const start = (): ExpectClause => {
        this.CONSUME(K.applies);
        this.CONSUME(K.from);
        return { kind: 'start', norm, time: this.day(), where };
      };
      return this.OR6({
        DEF: [{ ALT: () => statusOf('standing', norm) }, { ALT: start }],
        ERR_MSG: '`is` or `applies from`',
      });
    };
    const namesNorm = (): boolean => this.sees(2, T.Name) && !this.sees(2, K.is);
    const answer = (): ExpectClause => {
      const goal = this.SUBRULE(this.call);
      const truth = (): ExpectClause => {
        this.CONSUME(K.is);
        const status = this.name('`true`, `false`, `both` or `unknown`');
        const missing = this.after(0, K.missing, () => this.orNothing(2, () => this.SUBRULE(this.names)));
        return { kind: 'truth', goal, status, missing, where };
      };
      const values = (): ExpectClause => {
        this.CONSUME(K.gives);
        const given = this.orNothing(3, () => this.list(0, () => this.SUBRULE(this.value)));
        return { kind: 'values', goal, values: given, where };
      };
      return this.OR1({ DEF: [{ ALT: truth }, { ALT: values }], ERR_MSG: '`is` or `gives`' });
    };
    return this.OR({
      DEF: [{ GATE: namesNorm, ALT: position }, { GATE: namesNorm, ALT: standing }, { ALT: answer }],
      ERR_MSG: 'a predicate, or `norm` or `register` and a norm',
    });
  });

  private orNothing<Item>(index: number, read: () => Item[]): Item[] {
    const nothing = (): Item[] => {
      this.CONSUME(K.nothing);
      return [];
    };
    return this.or(index, {
      DEF: [{ ALT: nothing }, { ALT: read }],
      ERR_MSG: 'a list, or `nothing`',
    }) as Item[];
  }
}
