import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { diffReleases, shortened } from '../regulation/diff-releases.js';
import { applicationChangeSchema, type Change, changeSchema } from '../regulation/diff/changes.js';
import { asDay } from '../regulation/diff/span.js';
import { shortName } from '../../rules/program/program.js';
import { packagesOf } from '../rules/packages.js';
import { select, soleRelease } from '../selection.js';
import { citationId } from './views/citation-id.js';
import {
  countsOf,
  filtered,
  having,
  inInstrument,
  instrumentField,
  mentioning,
  queryField,
} from './views/filters.js';
import { paged, pageFields, pageSchema } from './views/page.js';

const { change, classification } = changeSchema.shape;

export const getPackDiff = defineOperation({
  name: 'get_pack_diff',
  description:
    "What changed in a pack's text since an earlier release or between two days, with the norms that rest on each changed unit.",
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    pack_id: field.name,
    from: field.name.optional().describe('A day or an earlier release; default the previous release'),
    to: diffReleases.input.shape.to,
    change: field.name.optional().describe(change.options.join(', ')),
    classification: field.name.optional().describe(classification.options.join(', ')),
    instrument: instrumentField,
    query: queryField,
    language: field.language,
    ...pageFields,
  }),
  output: z.object({
    from: z.string(),
    to: z.string(),
    changes: z.array(
      changeSchema.extend({
        citation_id: z.string(),
        atom_ids: z.array(z.string()).describe('The norms written into it, or into a unit round it'),
      }),
    ),
    application_changes: z
      .array(applicationChangeSchema)
      .describe('Start dates that moved. Paged after the changes; left out when a filter is given'),
    totals: z.record(z.string(), z.number()),
    ...pageSchema.shape,
  }),
  offered: (library) => library.works.length > 0,
  async handle(asked, context, caller) {
    const release = soleRelease(select(context.library, asked));
    const from = asked.from ?? previousOf(release);
    const { data } = await diffReleases.handle(
      { from, to: asked.to, pack_id: release.pack, language: asked.language, offset: 0 },
      context,
      caller,
    );
    const filters = {
      change: having<Change>('change', asked.change, change.options, (each) => each.change),
      classification: having<Change>(
        'classification',
        asked.classification,
        classification.options,
        (each) => each.classification,
      ),
      instrument: inInstrument<Change>([release], asked.instrument, ({ work_iri }) => work_iri),
      query: mentioning<Change>(
        asked.query,
        (each) => [each.citation, each.before, each.after],
        asked.language,
      ),
    };
    const kept = filtered(data.changes, filters, `No held text differs between ${data.from} and ${data.to}.`);
    const moved = Object.values(filters).some(Boolean) ? [] : data.application_changes;
    const totals = {
      ...countsOf(kept.items.flatMap((each) => [each.change, each.classification])),
      changes: kept.items.length,
      application_changes: data.application_changes.length,
    };
    return paged(
      {
        ...kept,
        items: [...kept.items, ...moved],
        tool: 'get_pack_diff',
        asked: { ...asked, from, to: data.to },
        releases: [release],
        day: asDay('to', data.to) ?? context.today(),
        warnings: [
          ...kept.warnings,
          "Only texts and dates are compared, not the pack's rules.",
          ...data.warnings,
        ],
      },
      (page, brief) => ({
        from: data.from,
        to: data.to,
        changes: page
          .filter((item) => 'eid' in item)
          .map((each) => ({
            ...(brief ? shortened(each) : each),
            citation_id: citationId(release.pack, each.work_iri, each.eid),
            atom_ids: atomsOn(release, each),
          })),
        application_changes: page.filter((item) => 'eids' in item),
        totals,
      }),
    );
  },
});

function previousOf({ name, diffManifest }: ServedRelease): string {
  const previous = diffManifest.releases.at(-1);
  if (previous) return previous.tag;
  throw new LexpinError('release_not_found', `${name} records no earlier release.`, {
    hint: 'Give `from` as a day (YYYY-MM-DD) to compare editions. list_change_events has their dates.',
  });
}

function atomsOn(release: ServedRelease, { work_iri, eid }: Change): string[] {
  return packagesOf([release]).flatMap((held) =>
    held.law.norms
      .filter(
        ({ cite }) =>
          `${eid}__`.startsWith(`${cite.eid}__`) && held.law.anchorOf(cite)?.work_iri === work_iri,
      )
      .map(({ name }) => shortName(name)),
  );
}
