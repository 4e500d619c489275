import * as z from 'zod';
import { Documents } from '../../../../workspace/customers/documents.js';
import { idOf, runId } from '../../../../workspace/customers/ids.js';
import { profileNamed, runsOf } from '../../../../workspace/customers/profiles.js';
import type { ImpactRow, InstanceRow, ItemRow, ProfileRow } from '../../../../workspace/customers/rows.js';
import type { Database } from '../../../../workspace/tables.js';
import { assumptionsOf, type Duty, dutySchema } from '../evaluation/duties.js';
import { type Pin, pinsOf } from '../evaluation/pins.js';
import { type ImpactDetail, impactDetailSchema } from '../evaluation/reconcile.js';
import { IMPACT_STATUSES, INSTANCE_STATUSES, PRIORITIES } from '../fields.js';

const text = z.string().nullable();
const itemFields = { subject: text, owner: text, note: text, version: z.number() };
const ofProfile = { customer_profile_id: z.string(), customer_name: z.string() };

/** An instance, whether or not it has been saved. */
export const plainInstanceSchema = dutySchema.extend({
  ...itemFields,
  status: z.enum(INSTANCE_STATUSES),
  due_date: text,
  priority: z.enum(PRIORITIES).nullable(),
  retired_reason: z.string().optional(),
  status_on_return: z.enum(INSTANCE_STATUSES).optional().describe('If the duty applies again'),
  release: z.string(),
  as_of: z.string(),
});

export const instanceSchema = plainInstanceSchema.extend({
  obligation_instance_id: z.string(),
  ...ofProfile,
});

export const impactSchema = impactDetailSchema.extend({
  change_impact_id: z.string(),
  obligation_instance_id: z.string(),
  applicability_run_id: z.string(),
  ...ofProfile,
  ...itemFields,
  status: z.enum(IMPACT_STATUSES),
  as_of: z.string(),
  raised_at: z.string(),
});

type PlainInstance = z.infer<typeof plainInstanceSchema>;
type Instance = z.infer<typeof instanceSchema>;
type Impact = z.infer<typeof impactSchema>;

export function plainInstance(row: InstanceRow, duty: Duty, pin: Pin | undefined): PlainInstance {
  const { subject, owner, note, version, status, standing, due_date, priority } = row;
  return {
    ...duty,
    ...({ subject, owner, note, version, status, standing, due_date, priority } as PlainInstance),
    assumptions: assumptionsOf(duty, subject),
    retired_reason: row.retired_reason ?? undefined,
    status_on_return: (row.kept_status ?? undefined) as PlainInstance['status_on_return'],
    release: pin?.release ?? '',
    as_of: pin?.as_of ?? '',
  };
}

/** Shows stored items of one tenant, reading each profile and document once. */
export class ItemViews {
  readonly profiles = new Map<string, ProfileRow>();
  readonly #database: Database;
  readonly #documents: Documents;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#documents = new Documents(tenant);
  }

  async load(rows: readonly ItemRow[]): Promise<this> {
    await this.#documents.load(
      this.#database,
      rows.map(({ document }) => document),
    );
    return this;
  }

  async instance(row: InstanceRow): Promise<Instance> {
    const profile = await this.#profileOf(row);
    return {
      ...plainInstance(row, this.#documents.get(row.document).content as Duty, pinsOf(profile)[row.pack]),
      obligation_instance_id: idOf('instance', row),
      customer_profile_id: idOf('profile', row),
      customer_name: profile.name,
    };
  }

  async impact(row: ImpactRow): Promise<Impact> {
    const { profile, subject, owner, note, version } = row;
    const [run] = await runsOf(this.#database, row, row.run);
    return {
      ...(this.#documents.get(row.document).content as ImpactDetail),
      change_impact_id: idOf('impact', row),
      obligation_instance_id: idOf('instance', { profile, key: row.instance }),
      applicability_run_id: runId(profile, row.run),
      customer_profile_id: idOf('profile', row),
      customer_name: (await this.#profileOf(row)).name,
      subject,
      owner,
      note,
      version,
      status: row.status as Impact['status'],
      as_of: run?.as_of ?? '',
      raised_at: run?.ran_at ?? '',
    };
  }

  async #profileOf(row: ItemRow): Promise<ProfileRow> {
    const profile =
      this.profiles.get(row.profile) ??
      (await profileNamed(this.#database, row.tenant, idOf('profile', row)));
    this.profiles.set(row.profile, profile);
    return profile;
  }
}
