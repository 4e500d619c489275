import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LexpinError } from '../../law/errors.js';
import type { Vocabulary } from '../../search/vocabulary.js';
import { readYaml } from './read-yaml.js';
import { type Recipe, recipeSchema, vocabularySchema } from './recipe.js';

/** What an author wrote, read and checked. */
export interface Pack {
  readonly recipe: Recipe;
  /** By language. */
  readonly vocabulary: Readonly<Record<string, Vocabulary>>;
}

export function readPack(folder: string): Pack {
  const recipePath = join(folder, 'pack.yaml');
  if (!existsSync(recipePath)) {
    throw new LexpinError('invalid_pack', `\`${folder}\` is not a pack: it has no pack.yaml.`, {
      hint: 'To add source files, name the files and not their folder.',
    });
  }
  const recipe = readYaml(recipePath, recipeSchema);
  refuseRepeats(recipe);
  const vocabularyPath = join(folder, 'vocabulary.yaml');
  if (!existsSync(vocabularyPath)) return { recipe, vocabulary: {} };
  const { format: _, ...vocabulary } = readYaml(vocabularyPath, vocabularySchema);
  return { recipe, vocabulary };
}

function refuseRepeats({ id, works }: Recipe): void {
  const refuse = (problem: string): never => {
    throw new LexpinError('invalid_pack', `The pack \`${id}\` ${problem}.`);
  };
  if (new Set(works.map((work) => work.iri)).size < works.length) refuse('lists one `iri` twice');
  for (const { iri, editions } of works) {
    for (const edition of editions) {
      const others = editions.filter((other) => other !== edition && other.language === edition.language);
      if (others.some((other) => other.date === edition.date || other.date === null)) {
        refuse(`needs a different \`date\` on each \`${edition.language}\` edition of \`${iri}\``);
      }
      if (edition.current && others.some((other) => (other.date ?? '') > (edition.date ?? '')))
        refuse(`has \`current\` on an edition of \`${iri}\` that is not the latest`);
      // Every unit that is not cited would seem to have been added or repealed between the two.
      if (edition.cited_only && others.some((other) => !other.cited_only))
        refuse(`mixes \`cited_only\` with texts in the \`${edition.language}\` editions of \`${iri}\``);
    }
  }
}
