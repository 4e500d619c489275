import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newFile, newFolder } from '../support/cli.js';
import { mockServer } from '../support/mock-server.js';
import { overHttp } from '../support/server.js';
import { describeWithSources, sourceBytes, sourcesFolder } from '../support/shared.js';
import { siteAt } from './sites.js';

const [ADOPTED, CONSOLIDATED] = ['32024R1689', '02024R1689-20260727'];
const FILES = {
  [ADOPTED]: 'eu/ai-act-2024-1689-oj.en.xhtml',
  [CONSOLIDATED]: 'eu/ai-act-2024-1689-consolidated-2026-07-27.en.xhtml',
};
const [BEFORE, AFTER] = ['2026-07-01', '2026-08-01'];

const PROVIDER = `
established_in: [DE]
subjects:
  - id: cv-screener
    roles: [ai_provider]
    facts: { annex_iii_uses: [recruitment], annex_i_products: [], transparency_features: [] }
`;

const CODE = `// lexpin: Article 4 AI Act
// lexpin: Article 26(6) AI Act
// lexpin: Article 53(1) AI Act
// lexpin: Article 113 AI Act
`;

/** Stands for the Publications Office: an address for each edition that is `out`, and the list of consolidations. */
async function publicationsOffice() {
  const out = [ADOPTED];
  const server = await mockServer((response, { url, headers }) => {
    const celex = url.split('/').at(-1);
    if (url.startsWith('/webapi/rdf/sparql')) {
      const bindings = out.slice(1).map((value) => ({ celex: { type: 'literal', value } }));
      return response.end(JSON.stringify({ results: { bindings } }));
    }
    if (!out.includes(celex)) return response.writeHead(404).end();
    const etag = `"${celex}"`;
    if (headers['if-none-match'] === etag) return response.writeHead(304, { etag }).end();
    return response
      .writeHead(200, { etag, 'content-type': 'application/xhtml+xml' })
      .end(sourceBytes(FILES[celex]));
  });
  return { ...server, out };
}

describeWithSources('the AI Act is amended', () => {
  test(
    'the watch fires, a customer learns of 2027-12-02, and the check fails on the right lines',
    { timeout: 600_000 },
    async () => {
      const [site, repository, office] = [siteAt(newFolder()), newFolder(), await publicationsOffice()];
      const add = (...flags) =>
        site.json('add', 'eu-ai-act', '--sources', sourcesFolder, '--offline', ...flags);
      const check = async () => {
        const { code, stdout } = await site.run('check', repository, '--as-of', AFTER, '--format', 'json');
        return { code, ...JSON.parse(stdout) };
      };

      // The act as adopted, a provider of an Annex III system, and a repository that cites the act.
      await add('--until', '2024-06-13');
      const saved = await site.json(
        'customers',
        'add',
        'Hirewell',
        '--profile',
        newFile('profile.yaml', PROVIDER),
      );
      const { customer_profile_id } = saved.data;
      await site.json('customers', 'run', 'Hirewell', '--as-of', BEFORE);
      writeFileSync(join(repository, 'controls.ts'), CODE);
      await site.json('lock', repository, '--as-of', BEFORE);
      expect((await check()).code).toBe(0);

      const { token } = await site.json(
        'tokens',
        'create',
        '--scope',
        'law:read,workspace:read,monitoring:write,customer:write',
      );
      const mirror = `https://publications.europa.eu=${office.url}`;
      const server = await site.serve(
        '--toolset',
        'all',
        '--no-schedule',
        '--reload-interval',
        '1',
        '--mirror',
        mirror,
      );
      const agent = await overHttp(server.url, undefined, token);
      onTestFinished(() => agent.close());
      const all = async (name, list) =>
        (await agent.pages(name, { customer_profile_id })).flatMap(({ data }) => data[list]);
      const duties = () => all('list_customer_obligation_instances', 'obligation_instances');
      const impacts = () => all('list_customer_change_impacts', 'change_impacts');
      const look = async () => (await agent.data('check_source_watches', { confirm: true })).results[0].state;
      const recompute = () =>
        agent.data('recompute_customer_change_impacts', { as_of: AFTER, confirm: true });
      const release = async () => (await agent.call('get_pack', { pack_id: 'eu-ai-act' })).release;

      const deferred = (await duties()).filter(({ unit_eid }) => /^art_(16|17)(_|$)/.test(unit_eid));
      expect(new Set(deferred.map(({ applies_from }) => applies_from))).toEqual(new Set(['2026-08-02']));
      const { obligation_instance_id } = deferred[0];
      await agent.data('update_customer_obligation_instance', {
        obligation_instance_id,
        status: 'accepted',
        owner: 'Ann',
        confirm: true,
      });
      await agent.data('create_source_watch', { pack_id: 'eu-ai-act', confirm: true });
      expect(await look()).toBe('current');

      // The consolidation comes out. The watch fires once, and nothing else moves until a person adds the release.
      const adopted = await release();
      office.out.push(CONSOLIDATED);
      expect([await look(), await look()]).toEqual(['changed', 'changed']);
      expect((await site.json('call', 'list_source_change_events')).data.total).toBe(1);
      const [candidate, ...others] = (await site.json('call', 'list_recompile_candidates')).data.candidates;
      const touched = new Set(candidate.units.map(({ eid }) => eid.split('__')[0]));
      expect([others, ...['art_4', 'art_113', 'art_26', 'art_53'].map((eid) => touched.has(eid))]).toEqual([
        [],
        true,
        true,
        false,
        false,
      ]);
      expect(candidate.norms.map(({ eid }) => eid)).toContain('art_4');
      const { stdout: listed } = await site.run('watch', 'candidates');
      expect(listed.match(/^ {2}norm .*/gm)).toHaveLength(7);
      expect(listed).toContain('142 on Article 113 AI Act');
      expect(candidate.command).toContain('lexpin add');
      expect([await release(), await impacts()]).toEqual([adopted, []]);

      await add();
      await expect.poll(release, { timeout: 60_000 }).not.toBe(adopted);
      expect((await agent.data('list_recompile_candidates')).candidates).toEqual([]);
      expect(await look()).toBe('current');

      expect((await recompute()).profiles).toMatchObject({ recomputed: 1, failed: 0 });
      const raised = await impacts();
      const moved = raised.filter(({ kind }) => kind === 'application_date_moved');
      for (const duty of deferred)
        expect(
          moved.filter((impact) => impact.obligation_instance_id === duty.obligation_instance_id),
          duty.citation,
        ).toMatchObject([
          {
            status: 'open',
            before: { applies_from: '2026-08-02' },
            after: { applies_from: '2027-12-02' },
            basis: expect.stringContaining('Article 113'),
          },
        ]);
      expect(raised.filter(({ kind }) => kind === 'starts_to_apply')).toEqual([]);
      expect(
        (await duties()).find((duty) => duty.obligation_instance_id === obligation_instance_id),
      ).toMatchObject({
        applies_from: '2027-12-02',
        status: 'accepted',
        owner: 'Ann',
      });
      expect((await recompute()).changes.impacts_created).toBe(0);
      expect((await site.run('impacts', 'Hirewell')).stdout).toContain(
        'from 2027-12-02, instead of 2026-08-02',
      );

      const { code, findings, citations } = await check();
      const errors = findings.filter(({ level }) => level === 'error');
      const rulesAt = (line) => errors.filter((error) => error.line === line).map(({ rule }) => rule);
      expect(code).toBe(1);
      expect([1, 2, 3, 4].map(rulesAt)).toEqual([
        ['text-changed'],
        ['application-date-moved'],
        [],
        ['text-changed'],
      ]);
      expect(errors.find(({ line }) => line === 2).message).toContain('2027-12-02');
      expect(citations.filter(({ result }) => result === 'passed')).toMatchObject([
        { citation: 'Article 53(1) AI Act' },
      ]);
    },
  );
});
