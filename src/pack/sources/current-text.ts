import { dayOf, type IsoDate } from '../../law/dates.js';
import type { Cite } from '../../rules/program/program.js';
import { workCited } from '../recipe/names.js';
import type { EditionSource } from './edition-source.js';
import type { Pin } from './lock.js';
import { fetched, savedCopy, type SourceAccess } from './published.js';
import { differingUnits } from './skeleton.js';
import { fromFiles, fromPin, sourceChanged, type Wanted } from './wanted.js';

type Pinned = Wanted & { readonly pin: Pin };

/** For an address that always serves today's text: the pinned edition, and each later text that the root has seen. */
export async function currentEditions(
  wanted: Pinned,
  cites: readonly Cite[],
  access: SourceAccess,
): Promise<EditionSource[]> {
  const { recipe, edition, pin } = wanted;
  const [file] = pin.files;
  if (!file) return [fromPin(wanted)];
  const saved = access.folder?.withDigest(file);
  const newest =
    saved ??
    (await savedCopy(wanted, access, (date) => date === null || date >= (edition.date ?? ''))) ??
    (await fetched(wanted, edition.source ?? '', access));
  const served = newest && (await fromFiles(wanted, [newest]));
  const isPinnedText = served !== undefined && differingUnits(pin.skeleton, served.skeleton).length === 0;
  if (newest && isPinnedText) access.cache?.keep(file, newest);

  const kept = isPinnedText ? undefined : access.cache?.find(file);
  const pinned = isPinnedText ? served : kept ? await fromFiles(wanted, [kept]) : fromPin(wanted);
  let later: EditionSource[] = [];
  for (const { date, bytes } of access.cache?.later(file) ?? [])
    later.push(laterEdition(wanted, await fromFiles(wanted, [bytes]), date, cites));

  const last = later.at(-1) ?? pinned;
  if (newest && served && !isPinnedText && differingUnits(last.skeleton, served.skeleton).length > 0) {
    const { stated } = served;
    const date = stated !== null && stated > (edition.date ?? '') ? stated : dayOf(new Date());
    later = [
      ...later.filter((other) => other.edition.date !== date),
      laterEdition(wanted, served, date, cites),
    ];
    access.cache?.keep(file, newest, date);
  }
  if (later.length === 0 || pinned.units !== null) return [pinned, ...later];
  const textHint = `The publisher now serves a later text. If you have a copy of this one, run \`lexpin add ${recipe.id} --sources DIR\``;
  return [{ ...pinned, textHint }, ...later];
}

function laterEdition(
  wanted: Pinned,
  read: EditionSource,
  date: IsoDate,
  cites: readonly Cite[],
): EditionSource {
  const { edition, pin } = wanted;
  const differing = differingUnits(pin.skeleton, read.skeleton);
  if (date <= (edition.date ?? '')) throw sourceChanged(wanted, differing);
  const relied = reliedOn(wanted, cites);
  const touched = differing.filter((eid) =>
    relied.some((other) => isWithin(eid, other) || isWithin(other, eid)),
  );
  if (touched.length > 0) throw sourceChanged(wanted, touched, ", on which the pack's rules rest");
  const warning = `This text is later than the one of ${edition.date} that the pack pins. It counts from ${date}, but its changes may have taken effect on another day.`;
  return {
    ...read,
    edition: { ...edition, date, warning },
    locked: read.locked.map((locked) => ({ ...locked, date, pinned_sha256: null })),
  };
}

function reliedOn({ recipe, work }: Wanted, cites: readonly Cite[]): string[] {
  return [
    ...cites.filter(({ act }) => workCited(recipe, act) === work).map(({ eid }) => eid),
    ...[...work.application, work.in_force].flatMap((day) => day?.basis ?? []),
  ];
}

function isWithin(eid: string, outer: string): boolean {
  return eid === outer || eid.startsWith(`${outer}__`);
}
