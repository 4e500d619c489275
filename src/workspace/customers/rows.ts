/** Where a profile's rows are. */
export interface OfProfile {
  tenant: string;
  profile: string;
}

export interface ProfileRow extends OfProfile {
  name: string;
  status: string;
  entity_profile: string;
  /** The document that lists the values on offer when `entity_profile` was written. */
  vocabulary: string;
  pack_ids: string | null;
  /** By pack: what its instances were last evaluated with. */
  pins: string;
  /** 1 once it has been run over whatever is served, so that a new pack reaches it too. */
  follows_all: number;
  runs: number;
  version: number;
  created_at: string;
  updated_at: string;
}

export interface RunRow extends OfProfile {
  /** Counts from 1 in each profile. */
  run: number;
  as_of: string;
  profile_version: number;
  /** Each pack's release and counts, apart, so that a credential is shown only its own. */
  packs: string;
  ran_at: string;
  ran_by: string;
}

/** What many profiles have alike is kept once, under its digest: a duty as it stands, a change, a vocabulary. */
export interface DocumentRow {
  tenant: string;
  digest: string;
  /** Sorts duties in the order of the law. */
  place: string;
  content: string;
}

/** What people work on. */
export interface ItemRow extends OfProfile {
  key: string;
  pack: string;
  document: string;
  subject: string | null;
  status: string;
  owner: string | null;
  note: string | null;
  /** By field: the credential that last set it. */
  editors: string | null;
  /** The run that made it, which is also the first entry of its history. */
  run: number;
  /** Counts people's edits only, so that a run never makes an editor's `expected_version` stale. */
  version: number;
  /** How many rows of history it has. */
  entries: number;
}

export interface InstanceRow extends ItemRow {
  standing: string;
  /** While the duty does not apply: people's status, which it gets back if it returns. */
  kept_status: string | null;
  retired_reason: string | null;
  due_date: string | null;
  priority: string | null;
}

export interface ImpactRow extends ItemRow {
  instance: string;
  kind: string;
}

export interface HistoryRow extends OfProfile {
  /** The key of an instance or an impact, or `PROFILE_ITEM`. */
  item: string;
  entry: number;
  changed_at: string;
  changed_by: string;
  /** 0 for a person's edit. */
  run: number;
  changes: string;
}

export interface CustomerTables {
  customer_profiles: ProfileRow;
  customer_runs: RunRow;
  customer_documents: DocumentRow;
  obligation_instances: InstanceRow;
  change_impacts: ImpactRow;
  customer_history: HistoryRow;
  /** One row: the releases and the day for which the schedule last recomputed everyone. */
  customer_sweep: { id: number; done: string };
}
