import { getPack } from '../../operations/catalog/get-pack.js';
import { listPacks } from '../../operations/catalog/list-packs.js';
import { answer } from '../answer.js';
import { colours } from '../output/colours.js';
import type { Globals } from '../output/print.js';
import { table } from '../output/table.js';

export function packs(options: Globals & { jurisdiction?: string }, id: string | undefined): Promise<void> {
  if (id !== undefined) return onePack(options, id);
  return answer(options, listPacks, { jurisdiction: options.jurisdiction, limit: 200 }, (data) => [
    table(
      ['Release', 'Jurisdiction', 'Nature', 'Readiness', 'Checked', 'Title'],
      data.packs.map((pack) => [
        pack.release,
        pack.jurisdiction,
        pack.nature,
        pack.readiness_label,
        pack.sources_checked,
        pack.title.slice(0, 60),
      ]),
    ),
  ]);
}

function onePack(options: Globals, id: string): Promise<void> {
  return answer(options, getPack, { pack_id: id }, (pack) => [
    `${colours.bold(pack.release)}  ${pack.title}`,
    `${pack.jurisdiction ?? 'No jurisdiction stated'}; ${pack.nature}; ${pack.readiness_label}; sources checked ${pack.sources_checked ?? 'never'}`,
    ...pack.works.flatMap(({ designation, names, editions }) => [
      `\n${colours.bold(designation)}  cited as: ${names.join('; ')}`,
      table(
        ['Edition', 'Language', 'Units', 'Text', 'Link'],
        editions.map(({ date, language, units, has_text, url }) => [
          date,
          language,
          units,
          has_text ? 'held' : 'not fetched',
          url,
        ]),
      ),
    ]),
    ...(pack.coverage
      ? [
          `\nDuties are modelled in: ${pack.coverage.scope.join('; ')}`,
          `Not modelled there: ${pack.coverage.not_modelled_total} unit(s)`,
          ...pack.coverage.not_modelled.map(
            ({ reason, citations, total }) =>
              `- ${reason}: ${citations.join('; ')}${total > citations.length ? `; and ${total - citations.length} more` : ''}`,
          ),
        ]
      : []),
    ...(pack.relationships.length > 0 ? ['\nRelationships:'] : []),
    ...pack.relationships.map(
      ({ kind, pack_id, other_pack_id, summary, basis }) =>
        `- ${kind}, ${pack_id} and ${other_pack_id}: ${summary} (${basis.citation})`,
    ),
    '\nLimitations:',
    ...pack.limitations.map((limitation) => `- ${limitation}`),
  ]);
}
