import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import { defineOperation } from '../operation.js';
import { dutyPacks } from '../regulation/atoms/register-packs.js';
import { hasNorms, packagesOf } from '../rules/packages.js';
import { select } from '../selection.js';
import { readEvents } from './events.js';
import { pagesOf } from './pages.js';
import { type Input, input, output } from './schema.js';
import { wholeCalendar } from './whole-calendar.js';

export const getFilingCalendar = defineOperation({
  name: 'get_filing_calendar',
  description:
    "An organisation's recurring and dated duties. With events, as after an incident: every deadline, earliest first.",
  toolset: 'catalog',
  scope: 'law:read',
  input,
  output,
  offered: hasNorms,
  receipt: {
    inputs: (asked) => ({ ...asked, offset: undefined }),
    result: (data) => ({ ...data, next: undefined }),
    day: ({ as_of }) => as_of,
  },
  handle(asked, { library, today }) {
    const packs = dutyPacks(releasesAsked(library, asked));
    const events = readEvents(packagesOf(packs.modelled), asked.events ?? {}, asked.timezone);
    const day = asked.as_of ?? events.firstDay ?? today();
    const calendar = wholeCalendar(library, packs, asked, events, day);
    const answering = library.releases.filter(
      (release) => packs.modelled.includes(release) || packs.unmodelled.includes(release.pack),
    );
    return {
      ...pagesOf(calendar, { ...asked, as_of: day, release: answering.map(({ name }) => name) }, packs),
      // A profile is read in the vocabulary of every served pack.
      consulted: asked.entity_profile ? library.releases : answering,
    };
  },
});

function releasesAsked(library: Library, { pack_id, pack_ids = [], release }: Input): Library['releases'] {
  if (pack_id !== undefined && pack_ids.length > 0)
    throw new LexpinError(
      'invalid_arguments',
      'get_filing_calendar: give `pack_id` or `pack_ids`, not both.',
    );
  const ids = pack_ids.length > 0 ? pack_ids : [pack_id];
  return [...new Set(ids.flatMap((id) => select(library, { pack_id: id, release }).unnamed))];
}
