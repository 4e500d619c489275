import type { Library } from '../../src/release/library/library.js';
import { editionOn, editionsIn } from '../../src/release/time/editions.js';
import { isOpenOn } from '../../src/rules/program/program.js';

export const DAY = '2026-12-01';
const PACKS = ['eu-gdpr', 'eu-nis2', 'eu-ai-act', 'eu-dora', 'eu-eidas', 'us-hipaa'];

/** One whole sentence of a unit. */
export interface Passage {
  readonly citation: string;
  readonly sentence: string;
  /** Only portions of its act are held, so that no number of a section is known to be invented. */
  readonly isOfPortion: boolean;
  readonly appliesFrom: readonly string[];
  /** The citations of the act's other articles, less any that has these words too and would make them true. */
  readonly otherArticles: (words: string) => string[];
}

export interface Deadline {
  readonly citation: string;
  readonly actor: string;
  readonly action: string;
  readonly period: string;
}

const principals = ({ works }: Library): Library['works'] =>
  works.filter(({ release, work }) => PACKS.includes(release.pack) && work.role === 'principal');

export function passagesIn(library: Library): Passage[] {
  return principals(library).flatMap(({ release, work }) => {
    const text = release.corpus.textOf(editionOn(editionsIn(work, 'en'), DAY));
    const units = text
      .range(0, text.outline.units.length)
      .filter(({ eid, status }) => /^(?:art|sec)_/.test(eid) && status === 'in_force');
    const articles = units
      .filter(({ eid }) => !eid.includes('__'))
      .map((unit) => ({ ...unit, passage: text.passageOf(unit)?.replaceAll(/\s/g, ' ') ?? '' }));
    return units.flatMap(({ eid, citation, text: words, details }) =>
      (words ?? '')
        .replaceAll(/[^\S\n]/g, ' ')
        .split(/\n|(?<=[a-z)]{2}\.) (?=[A-Z])/)
        .filter((sentence) => /^[A-Z].{40,}\.$/.test(sentence))
        .map((sentence) => ({
          citation,
          sentence,
          isOfPortion: work.editions.some(({ portion }) => portion),
          appliesFrom: details.application?.map(({ from }) => from) ?? [],
          otherArticles: (said) =>
            articles
              .filter((article) => article.eid !== eid.split('__')[0] && !article.passage.includes(said))
              .map((article) => article.citation),
        })),
    );
  });
}

/** The duties that the packs give a period for. */
export function deadlinesIn(library: Library): Deadline[] {
  return principals(library).flatMap(({ release: { rules } }) =>
    (rules?.program.norms ?? []).flatMap(({ modality, deadline, actor, action, cite, until }) => {
      const period = deadline?.period;
      if (!rules || !period || modality !== 'duty' || until !== null) return [];
      const value =
        period.kind === 'parameter'
          ? rules.law.parameter(period.name).values.find((dated) => isOpenOn(dated, DAY))?.value
          : period.kind === 'value' && period.value;
      const spaced = (name = ''): string => name.replace(/.*#/, '').replaceAll('_', ' ');
      const { citation } = rules.law.cited(cite);
      return value
        ? { citation, actor: spaced(actor.split(' or ')[0]), action: spaced(action), period: String(value) }
        : [];
    }),
  );
}
