import { LexpinError } from '../../law/errors.js';
import { keyId, type PublicKey } from '../../trust/public-key.js';
import { readNamedFile } from '../../trust/named-file.js';
import { type Audit, audit, cutOff, isUnused } from '../../workspace/journal/audit.js';
import { exportProblems, readExported, receiptsIn, signedHeads } from '../../workspace/journal/exported.js';
import { inJournal, workspaceToRead } from '../open-workspace.js';
import { colours } from '../output/colours.js';
import { type Globals, show } from '../output/print.js';
import { keyInFile, keyOfRoot } from '../receipt-files.js';
import { rootToRead } from '../root.js';

interface VerifyOptions extends Globals {
  readonly key?: string;
  readonly against?: string;
}

const PROBLEMS_SHOWN = 20;

export async function verify(options: VerifyOptions, file: string | undefined): Promise<void> {
  if (file !== undefined && options.against !== undefined)
    throw new LexpinError(
      'invalid_arguments',
      '--against is for the whole journal, so give no FILE with it.',
    );
  let used: PublicKey | undefined;
  const key = (): PublicKey =>
    (used ??= options.key === undefined ? keyOfRoot(rootToRead(options.root)) : keyInFile(options.key));
  const found = file === undefined ? await auditJournal(options, key) : checkFile(file, key);
  const report = { ok: found.problems.length === 0, ...found, key_id: used ? keyId(used) : null };
  if (!report.ok) process.exitCode = 1;

  show(options, report, ({ ok, receipts, erased, problems, key_id }) => {
    const what = file ?? 'The journal';
    if (key_id === null) return ['This root has no journal.'];
    if (!ok) {
      return [
        colours.red(`${what} does not verify under key ${key_id}:`),
        ...problems.slice(0, PROBLEMS_SHOWN).map((problem) => `  ${problem}`),
        problems.length > PROBLEMS_SHOWN &&
          `  and ${problems.length - PROBLEMS_SHOWN} more (--format json gives all)`,
      ];
    }
    return [
      `${what} verifies under key ${key_id}${receipts > 0 ? `; receipts: ${receipts}, erased: ${erased}` : ''}.`,
      file === undefined &&
        (options.against === undefined
          ? 'A return to an earlier state shows only against a checkpoint kept elsewhere: add --against FILE.'
          : `It still contains all that ${options.against} signs.`),
    ];
  });
}

function checkFile(file: string, key: () => PublicKey): Audit {
  const exported = readExported(file, readNamedFile(file));
  const receipts = receiptsIn(exported);
  const erased = receipts.filter(({ erased_by }) => erased_by !== null).length;
  return { receipts: receipts.length, erased, problems: exportProblems(exported, key()) };
}

async function auditJournal(options: VerifyOptions, key: () => PublicKey): Promise<Audit> {
  const { against } = options;
  const earlier =
    against === undefined ? [] : signedHeads(against, readExported(against, readNamedFile(against)), key());
  const audited = await inJournal(workspaceToRead(options), async (database) =>
    (await isUnused(database)) ? undefined : audit(database, key(), earlier),
  );
  return audited ?? { receipts: 0, erased: 0, problems: earlier.map(({ size }) => cutOff(0, size)) };
}
