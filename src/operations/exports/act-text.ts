import { akomaNtosoOf } from '../../exports/akoma-ntoso/document.js';
import { NOT_IN_XML } from '../../exports/akoma-ntoso/xml.js';
import { LexpinError } from '../../law/errors.js';
import type { Unit } from '../../law/unit.js';
import type { Edition } from '../../release/corpus/catalogue.js';
import type { StoredUnit } from '../../release/corpus/stored-unit.js';
import type { HeldWork, Library } from '../../release/library/library.js';
import { coverageOn, editionOn, editionsIn, notHeld } from '../../release/time/editions.js';
import { inEffectOn } from '../../release/time/standing.js';
import type { Context } from '../operation.js';
import { editionWarnings } from '../regulation/unit-warnings.js';
import { reachOf } from '../regulation/works.js';
import { packWarnings, select, soleRelease } from '../selection.js';
import type { ExportedFile } from './file.js';

interface Asked {
  readonly pack_id?: string;
  readonly release?: readonly string[];
  readonly work_iri?: string;
  readonly language?: string;
  readonly as_of?: string;
}

/** The edition that governs a day, as Akoma Ntoso. */
export function actText(asked: Asked, { library, today, disclaimer }: Context): ExportedFile {
  const day = asked.as_of ?? today();
  const held = soleWork(library, asked);
  const { work, release } = held;
  const editions = editionsIn(work, asked.language);
  const edition = editionOn(editions, day);
  if (!edition.has_text || edition.partial) {
    const attach = 'Add the official file with `lexpin add FILE`, and export that pack';
    const fetch = `Run \`lexpin add ${release.pack}\`, with --sources DIR if you have the official files`;
    throw new LexpinError(
      'source_missing',
      `The text of ${work.designation} is not in \`${release.name}\`.`,
      {
        hint: `${edition.text_hint ?? (edition.partial ? attach : fetch)}.`,
      },
    );
  }
  const coverage = coverageOn(work, editions, day);
  if (coverage === 'not_held') throw notHeld(work, editions, day);

  const unitsIn = (each: Edition): StoredUnit[] =>
    release.corpus.textOf(each).range(0, Number.MAX_SAFE_INTEGER);
  const stored = unitsIn(edition);
  const units = stored.map(unitOf);
  const carried = stored.find(({ details }) => details.carried_from)?.details.carried_from;
  const waiting = stored.some(({ details }) => details.application?.some(({ from }) => from > day));
  const later = editions[editions.indexOf(edition) + 1];
  const changes = [
    ...stored.flatMap(({ details }) => details.removed_by ?? []),
    ...(later ? unitsIn(later) : []).flatMap(({ details }) => details.changed_by ?? []),
  ];
  const warnings = [
    coverage === 'not_yet_in_force' && `${work.designation} was not yet in force on ${day}.`,
    inEffectOn(changes, day).length > 0 &&
      `The act had been amended by ${day}, which this text of ${edition.date} does not show. The next held edition is of ${later?.date}.`,
    edition.bill && 'This is a bill: a proposal, not law in force.',
    edition.portion && 'This is a portion of the act, not the whole.',
    carried && `The recitals are those of the edition of ${carried}: a consolidation prints none.`,
    waiting &&
      `Some provisions do not apply yet on ${day}. The file does not mark them; get_unit gives their dates.`,
    units.some(
      ({ num, heading, text, closing_text }) =>
        [num, heading, text, closing_text].join('').search(NOT_IN_XML) >= 0,
    ) && 'The text has control characters that XML cannot hold. Each was written as U+FFFD.',
    ...editionWarnings({ held, editions }, day),
    ...packWarnings([release], day),
  ].filter((line) => typeof line === 'string');
  const content = akomaNtosoOf({
    work_iri: work.iri,
    designation: work.designation,
    jurisdiction: release.catalogue.jurisdiction,
    language: edition.language,
    adopted: work.editions.find(({ consolidated }) => !consolidated)?.date ?? null,
    date: edition.date,
    consolidated: edition.consolidated,
    bill: edition.bill ?? false,
    units,
    remarks: [
      `Written by lexpin from the release ${release.name}, for ${day}. It is not the publisher's file.`,
      ...(edition.url ? [`Source: ${edition.url}`] : []),
      ...warnings,
      disclaimer.disclaimer,
    ],
  });
  const name = [release.pack, edition.date, edition.language].filter(Boolean).join('-');
  return {
    name: `${name}.akn`,
    content,
    day,
    releases: [release],
    counts: { units: units.length },
    warnings,
  };
}

function soleWork(library: Library, asked: Asked): HeldWork {
  const selection = select(library, asked);
  const release = asked.work_iri === undefined ? soleRelease(selection) : undefined;
  const [held, ...others] = reachOf(library, selection, asked.work_iri).unnamed;
  if (held && others.length === 0) return held;
  if (!held) {
    throw new LexpinError('source_missing', `The pack \`${release?.pack}\` holds no act.`, {
      hint: 'Add the official file with `lexpin add FILE`, and export that pack.',
    });
  }
  throw new LexpinError('ambiguous', 'Several acts could be meant, and a file holds one.', {
    hint: 'Give one as work_iri, with its pack_id.',
    candidates: [held, ...others].map(({ work, release: { pack } }) => `${work.iri} (pack ${pack})`),
  });
}

function unitOf({ eid, kind, num, heading, parent, status, text, closing_text, details }: StoredUnit): Unit {
  const { notes, warnings } = details;
  return {
    eid,
    kind,
    num,
    heading,
    parent,
    status,
    text: text ?? '',
    closing_text: closing_text ?? '',
    notes,
    warnings,
  };
}
