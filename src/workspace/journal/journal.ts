import { accessSync, constants } from 'node:fs';
import { LexpinError } from '../../law/errors.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { CHECK_THE_ROOT, reasonOf, sqliteAdvice, type Workspace } from '../workspace.js';
import type { Erasure } from './erase.js';
import type { Content, Receipt } from './receipt.js';
import type { StoredJournal } from './stored-journal.js';

export interface Decision {
  readonly tenant: string;
  readonly operation: string;
  readonly content: Content;
  readonly releases: readonly ServedRelease[];
}

export interface Journal {
  /** Gives the receipt's id once it is on disk, under a signed checkpoint. */
  record(decision: Decision): Promise<string>;
  /** With a tenant, only among its receipts. */
  find(id: string, tenant?: string): Promise<Receipt | undefined>;
  erase(erasure: Erasure): Promise<number>;
  /** Why a decision could not be recorded now; `null` if it could. */
  problem(): Promise<LexpinError | null>;
}

/** Nothing is loaded, opened or made until it is needed, so a process that only reads law pays nothing. */
export function journalOf(workspace: Workspace): Journal {
  const { root, name: path } = workspace;
  let opening: Promise<StoredJournal> | undefined;
  const open = (): Promise<StoredJournal> =>
    (opening ??= import('./stored-journal.js')
      .then(({ StoredJournal }) => StoredJournal.open(workspace))
      .catch((error: unknown) => {
        opening = undefined;
        throw error;
      }));
  const isBegun = (): boolean => opening !== undefined || workspace.isBegun();

  return {
    async record(decision) {
      try {
        return await (await open()).record(decision);
      } catch (cause) {
        throw unavailable(
          workspace,
          `No answer is given, because its receipt cannot be written to \`${path}\``,
          cause,
        );
      }
    },
    find: async (id, tenant) =>
      isBegun() ? workspace.use(async () => (await open()).find(id, tenant)) : undefined,
    erase: async (erasure) => (isBegun() ? workspace.use(async () => (await open()).erase(erasure)) : 0),
    async problem() {
      try {
        if (isBegun()) await (await open()).probe();
        else accessSync(root, constants.W_OK);
        return null;
      } catch (cause) {
        return unavailable(workspace, `Receipts cannot be written to \`${path}\``, cause);
      }
    },
  };
}

const ADVICE = {
  sqlite: CHECK_THE_ROOT,
  postgres: 'Try again shortly. `lexpin doctor` checks the database.',
};

function unavailable({ kind }: Workspace, what: string, cause: unknown): LexpinError {
  return new LexpinError('journal_unavailable', `${what}: ${reasonOf(cause)}.`, {
    hint: (cause instanceof LexpinError ? cause.hint : sqliteAdvice(cause)) ?? ADVICE[kind],
    cause,
  });
}
