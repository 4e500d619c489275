import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { canonical } from '../../src/workspace/journal/canonical.js';
import { commitmentOf, contentOf, resultDigest } from '../../src/workspace/journal/receipt.js';
import { callCli, lexpin, lexpinJson, newFile, newFolder, project } from '../support/cli.js';
import { copyOf, filesHolding, ownRoot, question } from '../workspace/decisions.js';

const receipts = (root, ...args) => lexpin(['receipts', ...args, '--root', root]);
const exported = async (root, ...args) =>
  newFile('export.json', (await receipts(root, 'export', ...args)).stdout);
const keyOf = async (root) =>
  newFile('key.pem', (await lexpin(['keys', 'export', '--as', 'journal', '--root', root])).stdout);
const idOf = async (root, operation, args) => (await callCli(root, operation, args)).data.receipt_id;

describe.concurrent('a root that has made two decisions', () => {
  let root, verdict, register, file, key;
  beforeAll(async () => {
    root = await ownRoot();
    verdict = await idOf(root, 'law_ask', question('the Zanzibar outage'));
    register = await idOf(root, 'list_obligations', { entity_profile: { employees: 40 }, limit: 1 });
    [file, key] = await Promise.all([exported(root, verdict, register), keyOf(root)]);
  });

  test('an export verifies with the public key alone, and with no other key', async () => {
    const verified = await lexpinJson(['receipts', 'verify', file, '--key', key]);
    expect(verified).toMatchObject({ ok: true, receipts: 2 });
    const other = await lexpin(['receipts', 'verify', file, '--key', await keyOf(newFolder())]);
    expect([other.code, other.stdout]).toEqual([1, expect.stringContaining('not signed')]);
    const keyless = await lexpin(['receipts', 'verify', file]);
    expect([keyless.code, keyless.stderr]).toEqual([1, expect.stringContaining('--key')]);
  });

  test('a forged verdict neither verifies nor replays, even with its hashes mended', async () => {
    const forged = JSON.parse(readFileSync(file, 'utf8'));
    const [receipt] = forged.receipts;
    receipt.result.truthStatus = 'FALSE_ONLY';
    receipt.result_sha256 = resultDigest(receipt.result);
    receipt.commitment = commitmentOf(receipt.salt, canonical(contentOf(receipt)));
    const path = newFile('forged.json', JSON.stringify(forged));
    expect((await lexpin(['receipts', 'verify', path, '--key', key])).code).toBe(1);
    const replayed = await receipts(root, 'replay', path);
    expect([replayed.code, replayed.stdout]).toEqual([1, expect.stringContaining('differs in: truthStatus')]);
  });

  test('a return to an earlier state shows against an exported checkpoint', async () => {
    const [earlier, later] = [copyOf(root), copyOf(root)];
    await idOf(later, 'law_ask', question());
    const checkpoint = await exported(later, '--checkpoint');
    expect((await receipts(later, 'verify', '--against', file)).code).toBe(0);
    const cut = await receipts(earlier, 'verify', '--against', checkpoint);
    expect([cut.code, cut.stdout]).toEqual([1, expect.stringContaining('tail is cut off')]);
    await idOf(earlier, 'law_ask', question());
    const regrown = await receipts(earlier, 'verify', '--against', checkpoint);
    expect([regrown.code, regrown.stdout]).toEqual([
      1,
      expect.stringContaining('first 3 rows are not those'),
    ]);
  });

  test('receipts replay after their pack is upgraded twice and removed, until they are erased', async () => {
    const [own, pack] = [copyOf(root), join(newFolder(), 'fixreg')];
    cpSync(join(project, 'packs/fixreg'), pack, { recursive: true });
    const recipe = readFileSync(join(pack, 'pack.yaml'), 'utf8');
    const upgrade = (version) => {
      writeFileSync(join(pack, 'pack.yaml'), recipe.replace('2025.04', version));
      return lexpinJson(['add', pack, '--offline', '--root', own]);
    };
    const held = () =>
      readdirSync(join(own, 'library/fixreg')).flatMap((name) => /^([\d.]+)\+\w+$/.exec(name)?.[1] ?? []);
    await upgrade('2025.05');
    await upgrade('2025.06');
    await lexpinJson(['remove', 'fixreg', '--root', own]);
    expect(held()).toEqual(['2025.04']);
    const { replays } = await lexpinJson(['receipts', 'replay', file, '--root', own]);
    expect(replays.map(({ same }) => same)).toEqual([true, true]);

    expect(await lexpinJson(['receipts', 'erase', '--before', '2999-01-01', '--root', own])).toEqual({
      erased: 2,
    });
    await upgrade('2025.07');
    expect(held()).toEqual(['2025.07']);
  });

  test('erasing leaves no trace of the content, and the receipt provable', async () => {
    const own = copyOf(root);
    expect(filesHolding(own, 'Zanzibar')).toEqual(['workspace.sqlite']);
    expect((await receipts(own, 'erase', verdict, 'rcpt_0')).stderr).toContain('no receipt `rcpt_0`');
    expect(await lexpinJson(['receipts', 'erase', verdict, '--root', own])).toEqual({ erased: 1 });
    expect(filesHolding(own, 'Zanzibar')).toEqual([]);
    const audit = await lexpinJson(['receipts', 'verify', '--against', file, '--root', own]);
    expect(audit).toMatchObject({ ok: true, receipts: 3, erased: 1 });
    const verified = await lexpinJson(['receipts', 'verify', await exported(own, verdict), '--key', key]);
    expect(verified).toMatchObject({ ok: true, erased: 1 });
    expect((await receipts(own, 'replay', verdict)).stderr).toContain('was erased');
  });
});
