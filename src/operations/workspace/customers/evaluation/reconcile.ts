import * as z from 'zod';
import type { IsoDate } from '../../../../law/dates.js';
import { type Document, documentOf, type Documents } from '../../../../workspace/customers/documents.js';
import { changesBetween, type FieldChange } from '../../../../workspace/customers/history.js';
import { impactKey } from '../../../../workspace/customers/ids.js';
import type { ImpactRow, InstanceRow, ProfileRow } from '../../../../workspace/customers/rows.js';
import { added, type Change, changed, changeSchema, removed } from './changes.js';
import { type Duty, type Reaching, reasonGone } from './duties.js';
import type { Evaluated } from './evaluate.js';
import { answersOf, marksOf, nextTurn, type Pin, pinsOf } from './pins.js';
import { amendedBy } from './wording.js';

/** A change as it reaches any profile. */
export const impactDetailSchema = changeSchema.extend({
  causes: z.array(z.enum(['release', 'profile', 'time'])).describe('What differed from the run before'),
  pack_id: z.string(),
  atom_id: z.string(),
  unit_eid: z.string(),
  citation: z.string(),
  action: z.string(),
  release: z.string(),
  previous_release: z.string().nullable(),
});

export type ImpactDetail = z.infer<typeof impactDetailSchema>;

export const EFFECTS = ['created', 'updated', 'retired', 'restored', 'unchanged'] as const;

export interface PlannedInstance {
  readonly row: InstanceRow;
  readonly duty: Document<Duty>;
  readonly effect: (typeof EFFECTS)[number];
  /** For its history. */
  readonly changes: readonly FieldChange[];
}

export interface PlannedImpact {
  readonly row: ImpactRow;
  readonly detail: Document<ImpactDetail>;
}

/** What a run would do with one pack's instances. */
export interface Plan {
  readonly evaluated: Evaluated;
  readonly pin: Pin;
  readonly instances: readonly PlannedInstance[];
  readonly impacts: readonly PlannedImpact[];
  /** It crosses days that the profile has crossed before, so some of its impacts may have been raised. */
  readonly isRetracing: boolean;
}

const UNTOUCHED = { owner: null, note: null, editors: null, version: 1, entries: 0 } as const;

/** Compares an evaluation with the instances that are held. It writes nothing, so a preview and a run agree. */
export function reconcile(
  profile: ProfileRow,
  evaluated: Evaluated,
  day: IsoDate,
  held: readonly InstanceRow[],
  documents: Documents,
): Plan {
  const { release } = evaluated.held;
  const { pin, earlier, causes } = movedPin(profile, evaluated, day);
  const place = { tenant: profile.tenant, profile: profile.profile, pack: release.pack, run: pin.run };
  const step = earlier && { release, day, earlier };
  // The last run knew the law up to its day or its newest edition, whichever came first.
  const [known] =
    earlier && !causes.includes('profile') ? [earlier.as_of, earlier.recency[0] ?? ''].sort() : [];
  const basisOf = ({ content }: Document<Duty>): string | null =>
    known === undefined ? null : amendedBy(release, content, known, day);
  const instances: PlannedInstance[] = [];
  const impacts: PlannedImpact[] = [];
  const plan = (instance: PlannedInstance, changes: () => Change[]): void => {
    instances.push(instance);
    if (causes.length === 0) return;
    const { key, subject } = instance.row;
    const { pack_id, atom_id, unit_eid, citation, action } = instance.duty.content;
    const cited = { causes, pack_id, atom_id, unit_eid, citation, action, release: release.name };
    for (const change of changes()) {
      const detail = documentOf(
        { ...change, ...cited, previous_release: earlier?.release ?? null },
        instance.duty.place,
      );
      const impact = impactKey([key, change.kind, change.after], pin.run);
      const row = {
        ...place,
        ...UNTOUCHED,
        key: impact,
        instance: key,
        subject,
        kind: change.kind,
        status: 'open',
      };
      impacts.push({ row: { ...row, document: detail.digest }, detail });
    }
  };

  const rest = new Map(held.filter(({ pack }) => pack === release.pack).map((row) => [row.key, row]));
  const dutyOf = (row: InstanceRow): Document<Duty> => documents.get(row.document) as Document<Duty>;
  for (const reaching of evaluated.duties) {
    const [row, { duty }] = [rest.get(reaching.key), reaching];
    rest.delete(reaching.key);
    if (!row) plan(created(place, reaching), () => added(duty.content, basisOf(duty)));
    else if (row.kept_status !== null)
      plan(moved(row, dutyOf(row), duty), () => added(duty.content, basisOf(duty)));
    else
      plan(moved(row, dutyOf(row), duty), () =>
        step ? changed(dutyOf(row).content, duty.content, step) : [],
      );
  }
  for (const row of rest.values()) {
    if (row.kept_status !== null) continue;
    const duty = dutyOf(row);
    const reason = reasonGone(evaluated.held, evaluated.decisions, duty.content, row.subject, day);
    plan(retired(row, duty, reason), () => removed(duty.content, reason, basisOf(duty)));
  }
  const isRetracing = earlier?.reached !== undefined && causes.join() === 'time';
  return { evaluated, pin, instances, impacts, isRetracing };
}

/** With no cause, nothing is raised: so it is for a profile's first run of a pack, and for a step back in time. */
function movedPin(
  profile: ProfileRow,
  { held, decisions, ruled_out }: Evaluated,
  day: IsoDate,
): { pin: Pin; earlier: Pin | undefined; causes: ImpactDetail['causes'] } {
  const { release, content_digest, recency } = marksOf(held.release);
  const earlier = pinsOf(profile)[held.release.pack];
  const [answers, run] = [answersOf(profile), profile.runs + 1];
  const isNewLaw = profile.follows_all === 1 && held.release.catalogue.nature !== 'fixture';
  const causes: ImpactDetail['causes'] = [];
  if (earlier ? earlier.content_digest !== content_digest : isNewLaw) causes.push('release');
  if (earlier && earlier.answers !== answers) causes.push('profile');
  if (earlier && earlier.as_of < day) causes.push('time');
  const furthest = earlier?.reached ?? earlier?.as_of ?? day;
  const pin: Pin = {
    release,
    content_digest,
    recency,
    as_of: day,
    until: nextTurn(held.release, profile, decisions, day),
    answers,
    reached: furthest > day ? furthest : undefined,
    isRuledOut: ruled_out.length > 0 || undefined,
    run,
    version: profile.version,
  };
  return { pin, earlier, causes };
}

function created(
  place: Pick<InstanceRow, 'tenant' | 'profile' | 'pack' | 'run'>,
  { key, subject, duty }: Reaching,
): PlannedInstance {
  const row = {
    ...place,
    ...UNTOUCHED,
    key,
    subject,
    document: duty.digest,
    standing: duty.content.standing,
    status: 'candidate',
    kept_status: null,
    retired_reason: null,
    due_date: null,
    priority: null,
  };
  return { row, duty, effect: 'created', changes: [] };
}

function moved(held: InstanceRow, was: Document<Duty>, duty: Document<Duty>): PlannedInstance {
  if (held.kept_status === null && was.digest === duty.digest)
    return { row: held, duty, effect: 'unchanged', changes: [] };
  const row = {
    ...held,
    document: duty.digest,
    standing: duty.content.standing,
    status: held.kept_status ?? held.status,
    kept_status: null,
    retired_reason: null,
    entries: held.entries + 1,
  };
  const changes = [
    ...changesBetween<InstanceRow>(held, row, ['status', 'standing', 'retired_reason']),
    ...changesBetween(was.content, duty.content).filter(({ field }) => field !== 'standing'),
  ];
  return { row, duty, effect: held.kept_status === null ? 'updated' : 'restored', changes };
}

function retired(held: InstanceRow, duty: Document<Duty>, reason: string): PlannedInstance {
  const row = {
    ...held,
    standing: 'out_of_scope',
    status: 'retired',
    kept_status: held.status,
    retired_reason: reason,
    entries: held.entries + 1,
  };
  return {
    row,
    duty,
    effect: 'retired',
    changes: changesBetween<InstanceRow>(held, row, ['status', 'standing', 'retired_reason']),
  };
}
