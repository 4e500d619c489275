import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { BUILT_IN_SETS, Grammar } from '../../screen/patterns/grammar.js';
import { knowsNothing } from '../../screen/reading/reader.js';
import type { ContextValues, Example, Harmless, Screening } from '../../screen/screening.js';
import type { LocatedYaml } from '../recipe/read-yaml.js';
import type { ScreeningFile } from './schema.js';

export interface SourceFile extends LocatedYaml<ScreeningFile> {
  readonly name: string;
}

type Keys = readonly PropertyKey[];
type Declared = ScreeningFile['rules' | 'elements'][number];

const PROBLEMS_SHOWN = 10;

/** Refuses what no single file shows to be wrong: repeats, unknown names and bad patterns, each with its file and line. */
export function checkScreening(screening: Screening, files: readonly SourceFile[], folder: string): void {
  const shared = { screening, grammar: new Grammar(screening), declared: new Map<string, string>() };
  const problems = files.flatMap((file) => new FileCheck(file, shared).run());
  if (problems.length === 0) return;
  const more = problems.length > PROBLEMS_SHOWN ? `; and ${problems.length - PROBLEMS_SHOWN} more` : '';
  throw new LexpinError(
    'invalid_pack',
    `\`${join(folder, 'screening')}\` is not valid: ${problems.slice(0, PROBLEMS_SHOWN).join('; ')}${more}.`,
  );
}

interface Shared {
  readonly screening: Screening;
  readonly grammar: Grammar;
  /** Where each name was first declared. */
  readonly declared: Map<string, string>;
}

class FileCheck {
  readonly #file: SourceFile;
  readonly #shared: Shared;
  readonly #problems: string[] = [];

  constructor(file: SourceFile, shared: Shared) {
    this.#file = file;
    this.#shared = shared;
  }

  run(): string[] {
    const { data } = this.#file;
    if (data.rules_version !== null) this.#declare(['rules_version'], '`rules_version`');
    for (const kind of ['regions', 'context', 'authorities', 'sets', 'harmless'] as const)
      for (const name of Object.keys(data[kind])) this.#declare([kind, name], `\`${kind}.${name}\``);
    for (const id of Object.keys(data.regions)) this.#region(id);
    for (const [from, to] of Object.entries(data.spellings)) this.#spelling(from, to);
    for (const [name, phrases] of Object.entries(data.sets)) {
      if (BUILT_IN_SETS.has(name)) this.#report(['sets', name], `\`<${name}>\` is built in`);
      this.#patterns(['sets', name], phrases, 'phrase');
    }
    for (const [name, own] of Object.entries(data.harmless)) this.#harmless(['harmless', name], own);
    data.rules.forEach((rule, index) => this.#rule(['rules', index], rule));
    data.elements.forEach((element, index) => this.#element(['elements', index], element));
    return this.#problems;
  }

  #region(id: string): void {
    const { regions } = this.#shared.screening;
    const above = (own: string | null): string | null =>
      regions.find((region) => region.id === own)?.within ?? null;
    let outer = above(id);
    if (outer !== null) this.#regionNamed(['regions', id], outer);
    for (let steps = 0; steps < regions.length; steps += 1) outer = above(outer);
    if (outer !== null) this.#report(['regions', id], `the regions above \`${id}\` run in a circle`);
  }

  #spelling(from: string, to: string): void {
    const { grammar, screening } = this.#shared;
    if ([from, to].some((side) => grammar.reader.asWritten(side, knowsNothing).length === 0))
      this.#report(['spellings', from], `the spelling of \`${from}\` needs words on both sides`);
    if (screening.spellings[from] !== to)
      this.#report(
        ['spellings', from],
        `\`${from}\` is also spelt \`${screening.spellings[from]}\` in another file`,
      );
  }

  #rule(keys: Keys, rule: ScreeningFile['rules'][number]): void {
    this.#declared(keys, rule);
    this.#patterns([...keys, 'patterns'], rule.patterns);
    const shared = this.#shared.screening.harmless.map(({ name }) => name);
    for (const name of rule.harmless) this.#named([...keys, 'harmless'], 'harmless context', name, shared);
    for (const [index, { when, regions }] of rule.exemptions.entries()) {
      const own = [...keys, 'exemptions', index];
      this.#context(own, when);
      for (const region of regions ?? []) this.#regionNamed(own, region);
    }
    if (rule.high_when) this.#context([...keys, 'high_when'], rule.high_when);
    for (const kind of ['flags', 'passes'] as const) this.#examples([...keys, kind], rule[kind]);
  }

  #element(keys: Keys, element: ScreeningFile['elements'][number]): void {
    this.#declared(keys, element);
    this.#context([...keys, 'when'], element.when);
    this.#patterns([...keys, 'triggers'], element.triggers);
    const { any, all, value_of } = element.met_by;
    this.#patterns([...keys, 'met_by', 'any'], any ?? []);
    all.forEach((group, index) => this.#patterns([...keys, 'met_by', 'all', index], group));
    const texts = this.#shared.screening.context.flatMap(({ key, type }) => (type === 'string' ? key : []));
    if (value_of !== null) this.#named([...keys, 'met_by'], 'string context key', value_of, texts);
    for (const [kind, examples] of Object.entries(element.examples))
      this.#examples([...keys, 'examples', kind], examples);
  }

  #declared(keys: Keys, own: Declared): void {
    this.#declare(keys, `the id \`${own.id}\``);
    this.#harmless(keys, own);
    for (const [region, { authority, from, until }] of Object.entries<Declared['binds'][string]>(own.binds)) {
      const at = [...keys, 'binds', region];
      this.#regionNamed(at, region);
      this.#named(at, 'authority', authority, Object.keys(this.#shared.screening.authorities));
      if ([from, own.from].some((first) => first && [until, own.until].some((last) => last && last < first)))
        this.#report(at, `\`${own.id}\` ends in ${region} before it starts`);
    }
  }

  #harmless(keys: Keys, own: Harmless): void {
    for (const kind of ['unless', 'unless_sentence', 'up_to'] as const)
      this.#patterns([...keys, kind], own[kind] ?? []);
  }

  #patterns(keys: Keys, sources: readonly string[], as: 'pattern' | 'phrase' = 'pattern'): void {
    for (const [index, source] of sources.entries()) {
      try {
        this.#shared.grammar[as](source);
      } catch (error) {
        if (!(error instanceof LexpinError)) throw error;
        this.#report([...keys, index], error.message);
      }
    }
  }

  #examples(keys: Keys, examples: readonly Omit<Example, 'line'>[]): void {
    for (const [index, { region, context }] of examples.entries()) {
      if (region !== null) this.#regionNamed([...keys, index], region);
      this.#context([...keys, index], context);
    }
  }

  #context(keys: Keys, given: ContextValues): void {
    const { context } = this.#shared.screening;
    for (const [name, value] of Object.entries(given)) {
      const own = context.find(({ key }) => key === name);
      if (!own)
        this.#named(
          keys,
          'context key',
          name,
          context.map(({ key }) => key),
        );
      else if (typeof value !== own.type || own.values?.includes(String(value)) === false)
        this.#report(keys, `\`${name}\` cannot be \`${value}\``);
    }
  }

  #regionNamed(keys: Keys, region: string): void {
    this.#named(
      keys,
      'region',
      region,
      this.#shared.screening.regions.map(({ id }) => id),
    );
  }

  #named(keys: Keys, kind: string, name: string, names: readonly string[]): void {
    if (names.includes(name)) return;
    const [closest] = nearest(name, names);
    this.#report(keys, `there is no ${kind} \`${name}\`${closest ? ` (the nearest is \`${closest}\`)` : ''}`);
  }

  #declare(keys: Keys, what: string): void {
    const first = this.#shared.declared.get(what);
    if (first) this.#report(keys, `${what} is already declared at ${first}`);
    else this.#shared.declared.set(what, this.#placeOf(keys));
  }

  #report(keys: Keys, problem: string): void {
    this.#problems.push(`${this.#placeOf(keys)}: ${problem}`);
  }

  #placeOf(keys: Keys): string {
    return `${this.#file.name}:${this.#file.lineOf(keys)}`;
  }
}
