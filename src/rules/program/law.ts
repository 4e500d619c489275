import type { IsoDate } from '../../law/dates.js';
import { LexpinError } from '../../law/errors.js';
import { groupedBy } from '../../law/grouped.js';
import { nearest } from '../../law/nearest.js';
import { type Anchor, anchorKey } from './anchors.js';
import type { Blocker, Clause, Literal, Rule } from './clause.js';
import type { Norm } from './norm.js';
import { AWARE_AT } from './profile.js';
import {
  type Cite,
  type NamedType,
  packOf,
  type Parameter,
  type Predicate,
  type Program,
  shortName,
} from './program.js';

/** `p` or `not p`, with the rules that conclude it. */
export interface Relation {
  readonly id: number;
  readonly predicate: Predicate;
  readonly negated: boolean;
  readonly cycle: number | null;
  readonly rules: readonly Rule[];
}

/** A cite as answers give it. */
export interface Cited {
  readonly pack_id: string;
  readonly eid: string;
  readonly citation: string;
}

const NO_BLOCKERS: readonly Blocker[] = [];

/** A program, indexed for evaluation. */
export class Law {
  readonly program: Program;
  /** The pack's own predicates that a register lists when they hold. */
  readonly classifications: readonly Predicate[];
  /** The pack's own, without those that it imports. */
  readonly norms: readonly Norm[];
  readonly #anchors: Readonly<Record<string, Anchor>>;
  readonly #relations = new Map<string, readonly [Relation, Relation]>();
  readonly #byId: Relation[] = [];
  /** Spares comparing a long name at every step of an evaluation. */
  readonly #ofLiteral = new WeakMap<Literal, Relation>();
  readonly #blockers: ReadonlyMap<string, readonly Blocker[]>;
  readonly #parameters: ReadonlyMap<string, Parameter>;
  readonly #types: ReadonlyMap<string, NamedType>;

  constructor(program: Program, anchors: Readonly<Record<string, Anchor>> = {}) {
    this.program = program;
    this.classifications = program.predicates.filter(
      ({ classification, name }) => classification && packOf(name) === program.pack,
    );
    this.norms = program.norms.filter(({ name }) => packOf(name) === program.pack);
    this.#anchors = anchors;
    this.#blockers = groupedBy(program.blockers, (blocker) => blocker.blocks);
    this.#parameters = new Map(program.parameters.map((parameter) => [parameter.name, parameter]));
    this.#types = new Map(program.types.map((type) => [type.name, type]));
    const rules = groupedBy(program.rules, (rule) => rule.predicate);
    for (const [position, predicate] of program.predicates.entries()) {
      const signed = (negated: boolean): Relation => ({
        id: position * 2 + Number(negated),
        predicate,
        negated,
        cycle: predicate.cycles[negated ? 1 : 0],
        rules: rules.get(predicate.name)?.filter((rule) => rule.negated === negated) ?? [],
      });
      const both = [signed(false), signed(true)] as const;
      this.#relations.set(predicate.name, both);
      this.#byId.push(...both);
    }
  }

  /** Its own norms that have not ended. */
  normsOn(day: IsoDate): Norm[] {
    return this.norms.filter(({ until }) => until === null || day < until);
  }

  relation(name: string, negated = false): Relation {
    return known(this.#relations.get(name), name)[negated ? 1 : 0];
  }

  relationOf(literal: Literal): Relation {
    let relation = this.#ofLiteral.get(literal);
    if (!relation)
      this.#ofLiteral.set(literal, (relation = this.relation(literal.predicate, literal.negated)));
    return relation;
  }

  opposite({ id, predicate, negated }: Relation): Relation {
    return known(this.#byId[negated ? id - 1 : id + 1], predicate.name);
  }

  blockersOf(clause: Clause): readonly Blocker[] {
    return this.#blockers.get(clause.name) ?? NO_BLOCKERS;
  }

  parameter(name: string): Parameter {
    return known(this.#parameters.get(name), name);
  }

  /** `null` for any type but an enum. */
  variantsOf(type: string): readonly string[] | null {
    return this.#types.get(type)?.variants ?? null;
  }

  /** A predicate by its full name, by `pack.name`, or by its short name in the program's own pack. */
  findPredicate(written: string): Predicate | undefined {
    const relations = this.#relations;
    const found =
      relations.get(`${this.program.pack}#${written}`) ??
      relations.get(written) ??
      relations.get(written.replace('.', '#')) ??
      (written === shortName(AWARE_AT) ? relations.get(AWARE_AT) : undefined);
    return found?.[0].predicate;
  }

  predicateNamed(written: string): Predicate {
    const predicate = this.findPredicate(written);
    if (predicate) return predicate;
    const names = new Map(this.program.predicates.map(({ name }) => [shortName(name), name]));
    throw new LexpinError(
      'unknown_predicate',
      `The package \`${this.program.pack}\` has no predicate \`${written}\`.`,
      {
        hint: 'Find the question with law_search; do not guess a name.',
        candidates: nearest(shortName(written), names.keys()).flatMap((name) => names.get(name) ?? []),
      },
    );
  }

  anchorOf(cite: Cite): Anchor | undefined {
    return this.#anchors[anchorKey(cite)];
  }

  cited(cite: Cite): Cited {
    return { pack_id: cite.pack, eid: cite.eid, citation: this.anchorOf(cite)?.citation ?? cite.eid };
  }
}

function known<Found>(found: Found | undefined, name: string): Found {
  if (found === undefined)
    throw new Error(`The compiled program refers to \`${name}\`, which it does not declare.`);
  return found;
}
