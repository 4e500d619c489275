import { stringify } from 'yaml';
import type { PackSources } from '../compile/compile.js';
import { type Candidate, candidatesIn } from './candidates.js';
import { GRAMMARS } from '../../wording/grammars/languages.js';
import { lawTextOf, rolesTextOf } from './law-text.js';
import { normNamer } from './names.js';

export interface Draft {
  /** By path within the pack's folder. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly candidates: readonly Candidate[];
  readonly warnings: readonly string[];
}

/** Few enough to read through, and far under the limit on a file's length. */
const CANDIDATES_IN_A_FILE = 100;
const POLICY = /(?<![a-z])(?:policy|policies|handbook|guidelines?|code.of.conduct)(?![a-z])/i;

const HEADER = `# Candidates, extracted by rule. None is decided while it says \`review extracted\`.
# Hold each against its text, correct it, add its conditions, and then change that clause: review person "name" on DATE`;

/** The folder of a pack that holds one loose file, and the candidate norms of its text. */
export function draftPack(
  { recipe, sources }: PackSources,
  source: { name: string; bytes: Uint8Array },
): Draft {
  const language = sources[0]?.edition.language ?? '';
  const isPolicy =
    recipe.nature === 'policy' ||
    (recipe.jurisdiction === null && POLICY.test(`${recipe.title} ${source.name}`));
  const found = candidatesIn(sources[0]?.units ?? [], language, isPolicy);
  const candidates = found ?? [];
  // Any `.law` file in the folder would be compiled.
  const file = `source/${source.name.trim().replace(/\.law$/i, '$&.txt')}`;
  const drafted = {
    ...recipe,
    nature: isPolicy ? 'policy' : recipe.nature,
    limitations: [
      'Norms were extracted by rule, without their conditions and exceptions, and some were missed. Those whose review is `extracted` are unconfirmed.',
      ...recipe.limitations,
    ],
    works: recipe.works.map((work) => ({
      ...work,
      editions: work.editions.map((edition) => ({ ...edition, file })),
    })),
  };
  const files = new Map<string, string | Uint8Array>([
    ['pack.yaml', stringify(drafted, { lineWidth: 0, aliasDuplicateObjects: false })],
    [file, source.bytes],
    ...lawFilesOf(candidates, recipe.id, language),
  ]);
  const none = found
    ? 'No binding wording was found. That does not show that the text has no norms.'
    : `No norms are extracted from \`${language}\`, only from ${[...GRAMMARS.keys()].join(', ')}.`;
  return { files, candidates, warnings: candidates.length === 0 ? [none] : [] };
}

function lawFilesOf(candidates: readonly Candidate[], pack: string, language: string): [string, string][] {
  const nameFor = normNamer(pack);
  const files: [string, string][] =
    candidates.length > 0 ? [['roles.law', `${rolesTextOf(candidates)}\n`]] : [];
  for (let start = 0; start < candidates.length; start += CANDIDATES_IN_A_FILE) {
    const part = candidates.slice(start, start + CANDIDATES_IN_A_FILE);
    const provision = part[0]?.anchor.eid
      .split('__')[0]
      ?.replaceAll(/[^\w.-]/g, '_')
      .slice(0, 40);
    const statements = part.map((each) => lawTextOf(each, nameFor(each.anchor.eid), language));
    files.push([
      `norms/${String(files.length).padStart(3, '0')}-${provision}.law`,
      `${[HEADER, ...statements].join('\n\n')}\n`,
    ]);
  }
  return files;
}
