import type { KeyObject } from 'node:crypto';
import { LexpinError } from '../../law/errors.js';
import { heldJournalKey, openJournalKey } from '../../trust/keys.js';
import { keyId, publicKeyOf } from '../../trust/public-key.js';
import { agreedOn, claim, keySubject } from '../replicas/agreed.js';
import type { Database } from '../tables.js';
import type { Workspace } from '../workspace.js';
import { lockJournal } from './log.js';
import { latestCheckpoint } from './read.js';

const SUBJECT = keySubject('journal');

/** The key that may sign this journal. One is made only for a journal that has none, or the log would fork. */
export async function signingKey({ root, kind }: Workspace, database: Database): Promise<KeyObject> {
  return database.transaction().execute(async (locked) => {
    // Replicas that begin a journal together take turns, so only the first makes a key.
    const signer = signerOf(await lockJournal(locked));
    const held = heldJournalKey(root);
    if (signer !== undefined || !held) requireKey(signer ?? (await agreedOn(locked, SUBJECT)), held);
    const key = held ?? (await openJournalKey(root));
    if (kind === 'postgres' && signer === undefined) requireKey(await claim(locked, SUBJECT, idOf(key)), key);
    return key;
  });
}

/** The id of the journal's key, once it has one. Throws if the root holds another or none, and changes nothing. */
export async function checkJournalKey(root: string, database: Database): Promise<string | undefined> {
  const id = await journalKeyId(database);
  requireKey(id, heldJournalKey(root));
  return id;
}

export async function journalKeyId(database: Database): Promise<string | undefined> {
  return signerOf(await latestCheckpoint(database)) ?? agreedOn(database, SUBJECT);
}

/** A checkpoint begins with the id of its key. Whether that key did sign it is checked before each append. */
function signerOf(checkpoint: string | null): string | undefined {
  return checkpoint === null ? undefined : (/^[0-9a-f]{16}\b/.exec(checkpoint)?.[0] ?? 'unreadable');
}

function idOf(key: KeyObject): string {
  return keyId(publicKeyOf(key));
}

function requireKey(recorded: string | undefined, held: KeyObject | undefined): void {
  if (recorded === undefined || (held && idOf(held) === recorded)) return;
  throw new LexpinError(
    'wrong_journal_key',
    `The journal key is ${recorded}, and this root has ${held ? idOf(held) : 'none'}: copy keys/journal.pem from the root that began the journal.`,
    { hint: 'Every replica needs that file. No restart is needed once it is there.' },
  );
}
