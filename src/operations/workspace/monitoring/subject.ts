import { LexpinError } from '../../../law/errors.js';
import { seriesOf } from '../../../pack/watching/newer-editions.js';
import { type HeldSource, heldEditions, sourcesOf } from '../../../pack/watching/sources.js';
import type { ServedRelease } from '../../../release/library/served-release.js';
import type { Subject } from '../../../workspace/watches/save.js';
import type { Context } from '../../operation.js';
import { select, soleRelease } from '../../selection.js';
import { requireComparable } from './checking/look.js';
import { wayTo } from './checking/targets.js';

interface Asked {
  readonly pack_id?: string | undefined;
  readonly source_url?: string | undefined;
  readonly work_iri?: string | undefined;
  readonly language?: string | undefined;
}

/** What is to be watched, in the one form that makes the same request the same watch. */
export function subjectOf(
  asked: Asked,
  origin: Subject['origin'],
  context: Context,
): { subject: Subject; warnings: string[] } {
  const { pack_id, source_url: written, work_iri, language } = asked;
  const url = written === undefined || origin === 'file' ? written : wayTo(written, origin, context).url;
  if (pack_id === undefined) {
    if (url === undefined || work_iri !== undefined) {
      throw new LexpinError(
        'invalid_arguments',
        'Give `pack_id`, `source_url` or both; `work_iri` needs `pack_id`.',
        {
          hint: 'To change a watch, give its `source_watch_id`.',
        },
      );
    }
    return {
      subject: { pack_id: null, source_url: url, origin, work_iri: null, language: language ?? 'en' },
      warnings: [
        'With no pack, the first reading is the baseline: the watch tells of later changes, and says nothing of any served release.',
      ],
    };
  }

  const release = soleRelease(select(context.library, { pack_id }));
  const sources = narrowed(release, asked);
  if (url !== undefined) {
    const { work_iri: work, language: spoken } = actAt(url, sources, release);
    requireComparable({ release, work }, spoken);
    const subject = { pack_id: release.pack, source_url: url, origin, work_iri: work, language: spoken };
    return { subject, warnings: [] };
  }
  const unwatchable = [...new Set(sources.flatMap((source) => source.unwatchable ?? []))];
  if (sources.every((source) => source.url === null)) {
    throw new LexpinError('source_missing', `\`${release.pack}\` has no source that can be watched.`, {
      hint: [...unwatchable.slice(0, 1), 'Give an address to compare it with as `source_url`.'].join(' '),
    });
  }
  const act = { work_iri: (work_iri && sources[0]?.work_iri) ?? null, language: language ?? null };
  return {
    subject: { pack_id: release.pack, source_url: null, origin: 'named', ...act },
    warnings: unwatchable.slice(0, 5).map((why) => `Not watched: ${why}`),
  };
}

function narrowed(release: ServedRelease, { work_iri, language }: Asked): HeldSource[] {
  const all = sourcesOf(release);
  const act = work_iri === undefined ? undefined : heldEditions(release, work_iri, null)?.act;
  if (work_iri !== undefined && !act) {
    throw new LexpinError('work_not_found', `\`${release.pack}\` holds no act \`${work_iri}\`.`, {
      candidates: irisOf(all),
    });
  }
  const ofAct = all.filter((source) => !act || source.work_iri === act.iri);
  const spoken = ofAct.filter((source) => source.language === (language ?? source.language));
  if (spoken.length > 0 || language === undefined) return spoken;
  throw new LexpinError('language_not_held', `\`${release.pack}\` does not hold it in \`${language}\`.`, {
    candidates: [...new Set(ofAct.map((source) => source.language))],
  });
}

/** The act that was taken from this address, or else the pack's one principal act. */
function actAt(url: string, sources: readonly HeldSource[], release: ServedRelease): HeldSource {
  const known = sources.find(({ portions }) =>
    portions.some((portion) => seriesOf(portion) === seriesOf(url)),
  );
  const principal = sources.filter(({ work_iri }) =>
    release.catalogue.works.some(({ iri, role }) => iri === work_iri && role === 'principal'),
  );
  const fitting = principal.length > 0 ? principal : sources;
  const found = known ?? (irisOf(fitting).length === 1 ? fitting[0] : undefined);
  if (found) return found;
  if (sources.length === 0)
    throw new LexpinError('work_not_found', `\`${release.pack}\` holds no act to compare a source with.`);
  throw new LexpinError('ambiguous', `\`${release.pack}\` holds several acts, and \`${url}\` may be any.`, {
    hint: 'Give one as work_iri.',
    candidates: irisOf(fitting),
  });
}

function irisOf(sources: readonly HeldSource[]): string[] {
  return [...new Set(sources.map(({ work_iri }) => work_iri))];
}
