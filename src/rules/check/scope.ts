import { abandon, type Findings, likely, type Location, refuse } from '../diagnostics.js';
import { AWARE_AT, PROFILE } from '../program/profile.js';
import {
  type NamedType,
  packOf,
  type Parameter,
  type Predicate,
  type Program,
  shortName,
} from '../program/program.js';
import type { Word } from '../syntax/ast.js';
import { BUILT_IN_TYPES, type Type } from '../values/value.js';

export type Declared = Pick<Program, 'pack' | 'imports' | 'types' | 'predicates' | 'parameters'>;

/** What the names of one pack stand for. */
export class Scope {
  readonly pack: string;
  readonly types: Map<string, NamedType>;
  readonly predicates: Map<string, Predicate>;
  readonly parameters: Map<string, Parameter>;
  /** Names whose declaration was refused. A statement that uses one is dropped without a further fault. */
  readonly broken = new Set<string>();
  private readonly packs: readonly string[];

  constructor({ pack, imports, types, predicates, parameters }: Declared) {
    this.pack = pack;
    this.packs = [PROFILE, pack, ...imports].toSorted((a, b) => b.length - a.length);
    this.types = byName(types);
    this.predicates = byName(predicates);
    this.parameters = byName(parameters);
  }

  /** The full name that a written one stands for, whether or not anything has it. */
  full(written: string): string {
    if (written.includes('#')) return written;
    const own = `${this.pack}#${written}`;
    if (written === shortName(AWARE_AT))
      return [this.predicates, this.parameters, this.broken].some((names) => names.has(own)) ? own : AWARE_AT;
    const pack = written.includes('.')
      ? this.packs.find((name) => written.startsWith(`${name}.`))
      : undefined;
    return pack === undefined ? own : `${pack}#${written.slice(pack.length + 1)}`;
  }

  /** A full name as this pack's author writes it. */
  written(name: string): string {
    return packOf(name) === this.pack ? shortName(name) : name.replace('#', '.');
  }

  own({ text }: Word): string {
    return `${this.pack}#${text}`;
  }

  isImported(name: string): boolean {
    return packOf(name) !== this.pack;
  }

  /** Runs a declaration, and remembers its names as broken if it is refused. */
  declare(findings: Findings, names: readonly string[], declaration: () => void): void {
    const done = findings.attempt(() => (declaration(), true));
    if (!done) for (const name of names) this.broken.add(name);
  }

  type(word: Word): Type {
    if (BUILT_IN_TYPES.some((type) => type === word.text)) return word.text;
    const name = this.full(word.text);
    if (this.types.has(name)) return name;
    if (word.text === 'Subject') return `${PROFILE}#Subject`;
    return this.unknown('type', word, [...BUILT_IN_TYPES, ...this.types.keys()], {
      help: `Declare it with \`entity\` or \`enum\`, or use one of ${BUILT_IN_TYPES.join(', ')}.`,
    });
  }

  variantsOf(type: Type | undefined): readonly string[] | null {
    return (type !== undefined && this.types.get(type)?.variants) || null;
  }

  enumsWith(variant: string): Type[] {
    return [...this.types.values()]
      .filter(({ variants }) => variants?.includes(variant))
      .map(({ name }) => name);
  }

  predicate(word: Word): Predicate {
    const name = this.full(word.text);
    const predicate = this.predicates.get(name);
    if (predicate) return predicate;
    if (this.parameters.has(name))
      refuse(word.where, `\`${word.text}\` is a parameter, not a predicate.`, {
        help: 'Use it as a value, without arguments.',
      });
    return this.unknown('predicate', word, this.predicates.keys(), {
      help: 'Declare it with `input`, `table` or `derived`.',
    });
  }

  parameter(word: Word): Parameter {
    return (
      this.parameters.get(this.full(word.text)) ?? this.unknown('parameter', word, this.parameters.keys())
    );
  }

  /** The parameter, or the single-valued predicate with no other argument, that a bare name stands for. */
  figure(written: string): Parameter | Predicate | undefined {
    const name = this.full(written);
    if (this.broken.has(name)) abandon();
    const predicate = this.predicates.get(name);
    return predicate?.one === 0 && predicate.parameters.length === 1 ? predicate : this.parameters.get(name);
  }

  unknown(
    what: string,
    { text, where }: Word,
    names: Iterable<string>,
    advice: { help?: string } = {},
  ): never {
    if (this.broken.has(this.full(text))) abandon();
    const didYouMean = likely(
      text,
      [...names].map((name) => this.written(name)),
    );
    return refuse(where, `There is no ${what} \`${text}\`.`, {
      didYouMean,
      help: didYouMean.length > 0 ? undefined : advice.help,
    });
  }

  /** A type for a message: `an Integer`, `a Worker`. */
  a(type: Type): string {
    const name = type.includes('#') ? this.written(type) : type;
    return name === 'Money' || name === 'Text' ? name : `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
  }

  signature({ name, parameters }: Predicate): string {
    const typed = parameters.map((parameter) => `${parameter.name}: ${this.written(parameter.type)}`);
    return this.written(name) + (typed.length > 0 ? `(${typed.join(', ')})` : '');
  }
}

export function byName<Item extends { readonly name: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.name, item]));
}

export function sortedByName<Item extends { readonly name: string }>(items: Iterable<Item>): Item[] {
  return [...items].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The author's own text at a place. */
export function textAt({ source, column, length }: Location): string {
  return source.slice(column - 1, column - 1 + length);
}
