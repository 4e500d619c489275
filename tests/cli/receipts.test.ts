import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { canonical } from '../../src/workspace/journal/canonical.js';
import { commitmentOf, contentOf, resultDigest } from '../../src/workspace/journal/receipt.js';
import { lexpin, lexpinJson, newFile, newFolder, project } from '../support/cli.js';
import { describeEachDatabase } from '../support/postgres.js';
import { filesHolding, question } from '../workspace/decisions.js';
import { fixtureSite, siteAt } from '../workspace/sites.js';

const receipts = (site, ...args) => site.run('receipts', ...args);
const exported = async (site, ...args) =>
  newFile('export.json', (await receipts(site, 'export', ...args)).stdout);
const keyOf = async (site) =>
  newFile('key.pem', (await site.run('keys', 'export', '--as', 'journal')).stdout);
const idOf = async (site, operation, args) =>
  (await site.json('call', operation, JSON.stringify(args))).data.receipt_id;

describeEachDatabase('a root that has made two decisions', (database) => {
  let site, verdict, register, file, key;
  beforeAll(async () => {
    site = await fixtureSite(database);
    verdict = await idOf(site, 'law_ask', question('the Zanzibar outage'));
    register = await idOf(site, 'list_obligations', { entity_profile: { employees: 40 }, limit: 1 });
    [file, key] = await Promise.all([exported(site, verdict, register), keyOf(site)]);
  });

  test('an export verifies with the public key alone, and with no other key', async () => {
    const verified = await lexpinJson(['receipts', 'verify', file, '--key', key]);
    expect(verified).toMatchObject({ ok: true, receipts: 2 });
    const resaved = newFile('receipts.json', `\ufeff${readFileSync(file, 'utf8')}`);
    expect(await lexpinJson(['receipts', 'verify', resaved, '--key', key])).toEqual(verified);
    const other = await lexpin(['receipts', 'verify', file, '--key', await keyOf(siteAt(newFolder()))]);
    expect([other.code, other.stdout]).toEqual([1, expect.stringContaining('not signed')]);
    const keyless = await lexpin(['receipts', 'verify', file]);
    expect([keyless.code, keyless.stderr]).toEqual([1, expect.stringContaining('--key')]);
  });

  test('the list counts them, and a workspace with none verifies without a key', async () => {
    expect(await site.json('receipts', 'list', '--limit', '1')).toMatchObject({
      total: 2,
      receipts: [{ receipt_id: register }],
    });
    const unused = await fixtureSite(database);
    expect(await unused.json('receipts', 'verify')).toMatchObject({ ok: true, receipts: 0 });
  });

  test('a forged verdict neither verifies nor replays, even with its hashes mended', async () => {
    const forged = JSON.parse(readFileSync(file, 'utf8'));
    const [receipt] = forged.receipts;
    receipt.result.truthStatus = 'FALSE_ONLY';
    receipt.result_sha256 = resultDigest(receipt.result);
    receipt.commitment = commitmentOf(receipt.salt, canonical(contentOf(receipt)));
    const path = newFile('forged.json', JSON.stringify(forged));
    expect((await lexpin(['receipts', 'verify', path, '--key', key])).code).toBe(1);
    const replayed = await receipts(site, 'replay', path);
    expect([replayed.code, replayed.stdout]).toEqual([1, expect.stringContaining('differs in: truthStatus')]);
  });

  test('a return to an earlier state shows against an exported checkpoint', async () => {
    const [earlier, later] = [await site.copy(), await site.copy()];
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
    const [own, pack] = [await site.copy(), join(newFolder(), 'fixreg')];
    cpSync(join(project, 'packs/fixreg'), pack, { recursive: true });
    const recipe = readFileSync(join(pack, 'pack.yaml'), 'utf8');
    const upgrade = (version) => {
      writeFileSync(join(pack, 'pack.yaml'), recipe.replace('2025.04', version));
      return own.json('add', pack, '--offline');
    };
    const held = () =>
      readdirSync(join(own.root, 'library/fixreg')).flatMap(
        (name) => /^([\d.]+)\+\w+$/.exec(name)?.[1] ?? [],
      );
    await upgrade('2025.05');
    await upgrade('2025.06');
    await own.json('remove', 'fixreg');
    expect(held()).toEqual(['2025.04']);
    const { replays } = await own.json('receipts', 'replay', file);
    expect(replays.map(({ same }) => same)).toEqual([true, true]);

    expect(await own.json('receipts', 'erase', '--before', '2999-01-01')).toEqual({
      erased: 2,
    });
    await upgrade('2025.07');
    expect(held()).toEqual(['2025.07']);
  });

  test('erasing leaves no trace of the content, and the receipt provable', async () => {
    const own = await site.copy();
    expect(filesHolding(own.root, 'Zanzibar')).toEqual(own.databaseUrl ? [] : ['workspace.sqlite']);
    expect((await receipts(own, 'erase', verdict, 'rcpt_0')).stderr).toContain('no receipt `rcpt_0`');
    expect(await own.json('receipts', 'erase', verdict)).toEqual({ erased: 1 });
    expect(filesHolding(own.root, 'Zanzibar')).toEqual([]);
    const rows = await own.use((held) => held.selectFrom('receipts').selectAll().execute());
    expect(JSON.stringify(rows)).not.toContain('Zanzibar');
    const audit = await own.json('receipts', 'verify', '--against', file);
    expect(audit).toMatchObject({ ok: true, receipts: 3, erased: 1 });
    const verified = await lexpinJson(['receipts', 'verify', await exported(own, verdict), '--key', key]);
    expect(verified).toMatchObject({ ok: true, erased: 1 });
    expect((await receipts(own, 'replay', verdict)).stderr).toContain('was erased');
  });
});
