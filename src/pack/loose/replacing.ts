import { LexpinError } from '../../law/errors.js';
import type { Catalogue } from '../../release/corpus/catalogue.js';
import { soundRelease } from '../../release/library/open.js';
import { currentOf } from '../../release/library/shelf.js';
import { isLoosePack } from '../loose-pack.js';
import type { Recipe } from '../recipe/recipe.js';
import { compareTitles } from './likeness.js';

/** Loose files take the place only of loose files of the same acts. `isDue` says that a bundled pack has the id. */
export function refuseReplacing(root: string, recipe: Recipe, isDue: boolean): void {
  const current = currentOf(root, recipe.id);
  const held = current?.tag
    ? soundRelease(root, { pack: recipe.id, tag: current.tag })?.catalogue
    : undefined;
  const isBundled = current ? current.tag !== null && current.bundled !== null : isDue;
  const holder = isBundled ? 'a bundled pack' : held && describeOther(held, recipe);
  if (!holder) return;
  throw new LexpinError('release_exists', `The id \`${recipe.id}\` is that of ${holder}.`, {
    hint: 'Give the files another id with --id, or pass --replace.',
  });
}

function describeOther(held: Catalogue, recipe: Recipe): string | undefined {
  if (!isLoosePack(held)) return `the pack \`${held.title}\`, which was not made of loose files`;
  const lost = held.works.find(({ iri }) => !recipe.works.some((work) => work.iri === iri));
  if (lost && !lost.iri.startsWith('urn:lexpin:')) return `another act, \`${lost.designation}\``;
  // An act without an identifier is known by its title, if both have one.
  const isTitled = held.title !== recipe.id && recipe.title !== recipe.id;
  const isRetitled = isTitled && compareTitles(held.title, recipe.title).startsWith('other');
  const isUnidentified = held.works.every(({ iri }) => iri.startsWith('urn:lexpin:'));
  return (isUnidentified && isRetitled) || (lost && held.works.length > 1)
    ? `another act, \`${held.title}\``
    : undefined;
}
