import { accessSync, constants } from 'node:fs';
import { keepCited } from '../../release/library/install.js';
import { libraryFolder } from '../../release/library/shelf.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { type PublicKey, publicKeyOf } from '../../trust/public-key.js';
import type { Workspace } from '../workspace.js';
import { erase, type Erasure } from './erase.js';
import type { Decision } from './journal.js';
import { signingKey } from './key.js';
import { Log, seal, type Sealed } from './log.js';
import { findReceipt } from './read.js';
import type { Receipt } from './receipt.js';

interface Waiting {
  readonly receipt: Sealed;
  readonly releases: readonly ServedRelease[];
  readonly resolve: (id: string) => void;
  readonly reject: (error: unknown) => void;
}

const LARGEST_GROUP = 500;

/** A root's journal, once it is open. */
export class StoredJournal {
  readonly #root: string;
  readonly #log: Log;
  readonly #key: PublicKey;
  readonly #waiting: Waiting[] = [];
  readonly #marksCited: boolean;
  #isWriting = false;
  #probing: Promise<void> | undefined;

  private constructor(root: string, log: Log, key: PublicKey) {
    this.#root = root;
    this.#log = log;
    this.#key = key;
    this.#marksCited = isWritable(libraryFolder(root));
  }

  static async open(workspace: Workspace): Promise<StoredJournal> {
    const opened = await workspace.open();
    opened.requireInPlace();
    const key = await signingKey(workspace, opened.database);
    return new StoredJournal(workspace.root, new Log(opened, key), publicKeyOf(key));
  }

  /** Decisions that arrive together, or while a commit is under way, share one commit and one checkpoint. */
  record({ tenant, operation, content, releases }: Decision): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ receipt: seal(tenant, operation, content), releases, resolve, reject });
      if (this.#isWriting) return;
      this.#isWriting = true;
      setImmediate(() => void this.#write());
    });
  }

  async find(id: string, tenant?: string): Promise<Receipt | undefined> {
    return (await findReceipt(this.#log.workspace.database, this.#key, id, tenant))?.receipt;
  }

  erase(erasure: Erasure): Promise<number> {
    return erase(this.#marksCited ? this.#root : null, this.#log, erasure);
  }

  /** Does all that recording does, but for adding a receipt. Anybody can ask for it, so those who ask together share one. */
  probe(): Promise<void> {
    return (this.#probing ??= this.#log.commit(() => []).finally(() => (this.#probing = undefined)));
  }

  async #write(): Promise<void> {
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0, LARGEST_GROUP);
      try {
        await this.#log.append(group.map(({ receipt }) => receipt));
        if (this.#marksCited)
          for (const release of new Set(group.flatMap(({ releases }) => releases)))
            await keepCited(this.#root, release);
        for (const { receipt, resolve } of group) resolve(receipt.receipt_id);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#isWriting = false;
  }
}

/** A library that is mounted read-only cannot be pruned here, and needs no marks. */
function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}
