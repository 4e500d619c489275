import * as z from 'zod';
import { LexpinError } from '../../../law/errors.js';
import type { Database } from '../../../workspace/tables.js';
import { WATCH_STATUSES, type WatchRow } from '../../../workspace/watches/rows.js';
import { changeWatch, makeWatch, MOST_WATCHES, type Subject } from '../../../workspace/watches/save.js';
import { watchNamed } from '../../../workspace/watches/sight.js';
import type { Context } from '../../operation.js';
import { defineWrite } from '../write.js';
import { packs, packsOf, printable, sightOf, warnings, watchFilter } from './asking.js';
import { recordLooks } from './checking/record.js';
import { targetsOf } from './checking/targets.js';
import { subjectOf } from './subject.js';
import { shownWatches, watchSchema } from './watch.js';

const [SHORTEST_PUBLIC_INTERVAL, A_YEAR] = [300, 366 * 86_400];

const input = {
  pack_id: watchFilter.pack_id.describe("Alone: watch the pack's own sources"),
  source_url: z
    .string()
    .trim()
    .min(1)
    .max(2048)
    .regex(/^\P{Cc}*$/u, 'expected no control characters')
    .optional()
    .describe("Compared with the pack's act, or without pack_id with its own first reading"),
  work_iri: printable.optional().describe("Which of the pack's acts"),
  language: printable
    .toLowerCase()
    .regex(/^[a-z]{2,3}$/, 'expected a language code such as `en`')
    .optional(),
  interval_seconds: z.int().min(1).max(A_YEAR).optional().describe('Between scheduled checks; default 86400'),
  status: z.enum(WATCH_STATUSES).optional(),
  source_watch_id: watchFilter.source_watch_id.describe("Change this watch's status or interval"),
  reset_baseline: z.boolean().optional().describe('For a watch without a pack: accept its last reading'),
};

const output = z.object({
  source_watch_id: z.string(),
  created: z.boolean().describe('False if it existed'),
  watch: watchSchema,
  packs,
  warnings,
});

export type CreateSourceWatch = ReturnType<
  typeof defineWrite<typeof input, typeof output, 'create_source_watch'>
>;

/** `origin` is the door's to say, and never an argument: only the command line may vouch for an address or name a file. */
export function watchMaker(origin: Subject['origin']): CreateSourceWatch {
  return defineWrite({
    name: 'create_source_watch',
    description: `Watch a pack's official sources, or an address, for changes in the law; or pause, resume or retire a watch. It fetches nothing: check_source_watches does. The host must be one that a served pack or the operator names. At most ${MOST_WATCHES} watches.`,
    scope: 'monitoring:write',
    input,
    output,
    prepare(asked, context, caller) {
      const { source_watch_id: id, status, interval_seconds, reset_baseline } = asked;
      const settings = { status, interval_seconds };
      const finish = async (
        locked: Database,
        watch: WatchRow,
        created: boolean,
        said: string[],
      ): Promise<z.infer<typeof output>> => {
        if (interval_seconds !== undefined) requirePolite(watch, context);
        if (reset_baseline) await resetBaseline(locked, watch, context);
        const [shown] = await shownWatches(locked, [watch], context.library);
        return output.parse({
          source_watch_id: watch.source_watch_id,
          created,
          watch: shown,
          packs: packsOf([watch], context.library),
          warnings: said,
        });
      };
      if (id === undefined) {
        const { subject, warnings: said } = subjectOf(asked, origin, context);
        return {
          releases: context.library.releases.filter(({ pack }) => pack === subject.pack_id),
          async commit(locked) {
            const { watch, created } = await makeWatch(locked, caller.tenant, subject, settings);
            return finish(locked, watch, created, said);
          },
        };
      }
      return {
        releases: [],
        async commit(locked) {
          const held = await watchNamed(locked, sightOf(caller, context), id);
          requireSameSubject(held, asked);
          return finish(locked, await changeWatch(locked, held, settings), false, []);
        },
      };
    },
  });
}

export const createSourceWatch = watchMaker('named');

function requireSameSubject(held: WatchRow, asked: Partial<Subject>): void {
  const other = (['pack_id', 'source_url', 'work_iri', 'language'] as const).find(
    (key) => asked[key] !== undefined && asked[key] !== held[key],
  );
  if (other === undefined) return;
  throw new LexpinError('invalid_arguments', `A watch's \`${other}\` cannot be changed.`, {
    hint: 'Retire it, and make another.',
  });
}

/** Only the operator's own servers may be asked as often as a caller likes. */
function requirePolite(watch: WatchRow, { library, network }: Context): void {
  if (watch.interval_seconds >= SHORTEST_PUBLIC_INTERVAL || watch.origin !== 'named') return;
  const own = [...(network?.allowOrigins ?? []), ...Object.keys(network?.mirrors ?? {})].map(originOf);
  const targets = targetsOf(watch, library);
  if (targets.length > 0 && targets.every(({ url }) => own.includes(originOf(url)))) return;
  throw new LexpinError(
    'invalid_arguments',
    `A publisher is checked at most every ${SHORTEST_PUBLIC_INTERVAL} seconds, not every \`${watch.interval_seconds}\`.`,
  );
}

function originOf(address: string): string {
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : address;
}

async function resetBaseline(locked: Database, watch: WatchRow, { library }: Context): Promise<void> {
  if (watch.pack_id !== null) {
    throw new LexpinError('invalid_arguments', 'A watch on a pack has no baseline but the served release.', {
      hint: "Its candidate closes once that holds the source's text.",
    });
  }
  await recordLooks(locked, watch, new Map(), library, { now: new Date().toISOString(), accepting: true });
}
