import { keepCited } from '../../../../release/library/install.js';
import type { ServedRelease } from '../../../../release/library/served-release.js';
import { citation, Documents } from '../../../../workspace/customers/documents.js';
import { isSame, record } from '../../../../workspace/customers/history.js';
import { changeIn, idOf } from '../../../../workspace/customers/ids.js';
import {
  addImpacts,
  changesRaised,
  instancesOf,
  putInstances,
} from '../../../../workspace/customers/items.js';
import { profileNamed, runsOf, updateProfile } from '../../../../workspace/customers/profiles.js';
import type { ProfileRow, RunRow } from '../../../../workspace/customers/rows.js';
import type { Database } from '../../../../workspace/tables.js';
import type { Workspace } from '../../../../workspace/workspace.js';
import type { EntityProfile } from '../../../profile/entity-profile.js';
import { archived } from '../sight.js';
import { packRunOf } from '../views/run.js';
import { evaluate, type Evaluated } from './evaluate.js';
import { pinsOf } from './pins.js';
import { type Plan, reconcile } from './reconcile.js';
import type { Vocabulary } from './saved-profile.js';
import { type Request, type Scope, scopeOf } from './scope.js';

/** A profile that has been evaluated, which is the slow part and needs no lock. */
export interface Ready {
  readonly row: ProfileRow;
  readonly scope: Scope;
  readonly evaluated: readonly Evaluated[];
}

export interface Ran extends Ready {
  readonly plans: readonly Plan[];
  /** The run that was recorded, or the one that this would only have repeated. */
  readonly run: RunRow | undefined;
  readonly isNew: boolean;
}

/** Runs one request for the profiles of one tenant. */
export class Runner {
  readonly request: Request;
  readonly #workspace: Workspace;
  readonly #documents: Documents;
  readonly #kept = new Set<ServedRelease>();

  constructor(workspace: Workspace, tenant: string, request: Request) {
    this.request = request;
    this.#workspace = workspace;
    this.#documents = new Documents(tenant);
  }

  async evaluate(row: ProfileRow, scope = scopeOf(row, this.request)): Promise<Ready> {
    this.#documents.trim();
    await this.#workspace.use((database) => this.#documents.load(database, [row.vocabulary]));
    return this.#evaluated(row, scope);
  }

  /** Keeps the releases from being pruned, before a run that cites them is committed. */
  async keepReleases({ scope }: Ready): Promise<void> {
    for (const release of scope.releases.filter((each) => !this.#kept.has(each))) {
      // A root may be mounted read-only. The run still names the release and its digest.
      await keepCited(this.#workspace.root, release).catch(() => undefined);
      this.#kept.add(release);
    }
  }

  async plan(database: Database, { row, scope, evaluated }: Ready): Promise<Plan[]> {
    const held = row.runs === 0 ? [] : await instancesOf(database, row);
    await this.#documents.load(
      database,
      held.map(({ document }) => document),
    );
    const plans = evaluated.map((pack) => reconcile(row, pack, scope.day, held, this.#documents));
    if (!plans.some(({ isRetracing }) => isRetracing)) return plans;
    const raised = await changesRaised(database, row);
    return plans.map((plan) => ({
      ...plan,
      impacts: plan.impacts.filter((impact) => !plan.isRetracing || !raised.has(changeIn(impact.row.key))),
    }));
  }

  /** In the tenant's turn. The run, its instances, their history and its impacts commit together. */
  async commit(locked: Database, prepared: Ready, by: string): Promise<Ran> {
    const ready = await this.#stillTrue(locked, prepared);
    const { row, scope } = ready;
    const plans = await this.plan(locked, ready);
    const touched = plans.flatMap(({ instances }) =>
      instances.filter(({ effect }) => effect !== 'unchanged'),
    );
    const impacts = plans.flatMap((plan) => plan.impacts);
    const pins = pinsOf(row);
    const follows_all = Number(scope.isOfAll || row.follows_all === 1);
    const earlier = plans.map(({ evaluated }) => pins[evaluated.held.release.pack]);
    const isRepeat = plans.every(({ pin }, at) => isSame({ ...pin, run: 0 }, { ...earlier[at], run: 0 }));
    if (isRepeat && touched.length === 0) {
      if (follows_all !== row.follows_all) await updateProfile(locked, row, { follows_all });
      const [run] = await runsOf(locked, row, Math.max(0, ...earlier.map((pin) => pin?.run ?? 0)));
      return { ...ready, plans, run, isNew: false };
    }

    const { tenant, profile } = row;
    const run: RunRow = {
      tenant,
      profile,
      run: row.runs + 1,
      as_of: scope.day,
      profile_version: row.version,
      packs: JSON.stringify(plans.map(packRunOf)),
      ran_at: new Date().toISOString(),
      ran_by: by,
    };
    const moved = Object.fromEntries(plans.map(({ evaluated, pin }) => [evaluated.held.release.pack, pin]));
    const entry = { tenant, profile, run: run.run, changed_at: run.ran_at, changed_by: by };
    await locked.insertInto('customer_runs').values(run).execute();
    await updateProfile(locked, row, {
      runs: run.run,
      follows_all,
      pins: JSON.stringify({ ...pins, ...moved }),
    });
    await this.#documents.keep(locked, [
      ...plans.map(({ pin }) => citation(pin.release)),
      ...touched.map(({ duty }) => duty),
      ...impacts.map(({ detail }) => detail),
    ]);
    await putInstances(
      locked,
      touched.map((instance) => instance.row),
    );
    await addImpacts(
      locked,
      impacts.map((impact) => impact.row),
    );
    await record(
      locked,
      touched
        .filter(({ effect }) => effect !== 'created')
        .map(({ row: { key, entries }, changes }) => ({
          ...entry,
          item: key,
          entry: entries,
          changes: JSON.stringify(changes),
        })),
    );
    return { ...ready, plans, run, isNew: true };
  }

  /** Someone may have revised or run the profile while it was being evaluated. */
  async #stillTrue(locked: Database, ready: Ready): Promise<Ready> {
    const id = idOf('profile', ready.row);
    const row = await profileNamed(locked, ready.row.tenant, id);
    if (row.status === 'archived') throw archived(id);
    if (row.version === ready.row.version && row.runs === ready.row.runs) return { ...ready, row };
    await this.#documents.load(locked, [row.vocabulary]);
    return this.#evaluated(row, scopeOf(row, this.request));
  }

  #evaluated(row: ProfileRow, scope: Scope): Ready {
    const saved = {
      profile: JSON.parse(row.entity_profile) as EntityProfile,
      vocabulary: this.#documents.get(row.vocabulary).content as Vocabulary,
    };
    return { row, scope, evaluated: evaluate(this.request.library, scope.releases, saved, scope.day) };
  }
}
