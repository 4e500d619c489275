import * as z from 'zod';
import type { ServedRelease } from '../../release/library/served-release.js';
import { packLabel, packLabelSchema } from '../selection.js';

export const packSummarySchema = packLabelSchema.extend({
  title: z.string(),
  limitations: z.array(z.string()).readonly(),
  sources_checked: z.string().nullable(),
  fetch_command: z.string().optional(),
});

export function packSummary(release: ServedRelease): z.infer<typeof packSummarySchema> {
  const { title, limitations, sources_checked } = release.catalogue;
  return { ...packLabel(release), title, limitations, sources_checked, fetch_command: fetchCommand(release) };
}

/** The command that gets the official texts that a pack names and was built without. */
export function fetchCommand({ pack, catalogue }: ServedRelease): string | undefined {
  const lacking = catalogue.works
    .flatMap(({ editions }) => editions)
    .filter(({ has_text, partial }) => !has_text && !partial);
  if (lacking.length === 0) return undefined;
  return `lexpin add ${pack}${lacking.every(({ text_hint }) => text_hint) ? ' --sources DIR' : ''}`;
}
