import { proseOf } from '../../claims/draft/prose.js';
import type { Law } from '../../lockfile/law.js';
import type { Library } from '../../release/library/library.js';
import { select } from '../selection.js';
import { netChanges } from './diff/changes.js';
import { betweenDays } from './diff/span.js';
import { locate } from './locate.js';
import { sentenceOf } from './match.js';
import { reachOf } from './works.js';

/** The served law for `lock` and `check`, looked up as get_unit does and compared as diff_releases does. */
export function lockfileLaw(library: Library): Law {
  const everything = reachOf(library, select(library, {}));
  return {
    library,
    proseOf,
    sentenceOf,
    netChanges,
    locate({ written, citation, pack }, day) {
      const reach = pack === undefined ? everything : reachOf(library, select(library, { pack_id: pack }));
      return locate(library, reach, { written, citation, language: undefined, day });
    },
    stepsBetween: (held, language, from, to) => betweenDays([held], language, from, to).steps.flat(),
  };
}
