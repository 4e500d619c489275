import { expect, test } from 'vitest';
import { fullRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';
import { describeWithSources } from '../support/shared.js';

// What people ask an agent to do. The first call of each task is the one that the tool descriptions alone led a model to.

const as_of = '2026-12-01';
const aware_at = '2026-03-27T14:30+01:00';
const controller = { entity_roles: ['controller'], established_in: ['DE'] };
const said = ({ warnings }) => warnings.join('\n');
const cited = ({ matches }, most = 3) => matches.slice(0, most).map(({ citation }) => citation);
const item = ({ calendar_items }, citation) => calendar_items.find((each) => each.citation === citation);

describeWithSources('real tasks, through MCP', () => {
  const server = useServer(fullRoot);
  const search = (query) => server.data('search_regulation', { query, as_of });
  const unit = async (eid, day) => (await server.data('get_unit', { eid, as_of: day })).unit;
  const verify = (claim) => server.data('verify_claim', { claim, as_of });
  const calendar = (entity_profile, events, pack_id?) =>
    server.data('get_filing_calendar', { entity_profile, events, pack_id });
  /** Finds the question, reads its contract, and asks it with the case filled in. */
  async function verdict(query, filled) {
    const [{ next }] = (await server.data('law_search', { query })).candidates;
    const { tool, arguments: template } = (await server.data(next.tool, next.arguments)).next;
    return server.data(tool, { ...template, legalTime: as_of, facts: [], ...filled });
  }

  test('a provision on a date: repealed since, not yet applicable, or not held', async () => {
    expect((await unit('Article 19 eIDAS', '2020-01-01')).text).toContain('within 24 hours');
    expect(await unit('Article 19 eIDAS', as_of)).toMatchObject({
      status: 'repealed',
      valid_to: '2024-10-18',
    });
    expect((await unit('Art. 33 DSGVO', '2017-01-01')).status).toBe('not_yet_applicable');
    expect((await server.error('get_unit', { eid: '§ 1 KSchG' })).code).toBe('work_not_found');
  });

  test('the statute behind a finding in a listing opens', async () => {
    const { findings } = await server.data('check_listing', { text: 'No children.', state: 'US' });
    expect(await unit(findings[0].authority.split(';')[0], as_of)).toMatchObject({
      citation: '42 U.S.C. § 3604(c)',
      text: expect.stringContaining('advertisement'),
    });
  });

  test('a run of repealed sections is cited as the Code prints it, and that citation opens', async () => {
    for (const written of ['§ 4 BGB', '§§ 3 bis 6 BGB'])
      expect(await unit(written, as_of)).toMatchObject({ citation: '§§ 3 bis 6 BGB', status: 'repealed' });
    const { candidates } = await server.error('get_unit', { eid: '§§ 3 bis 7 BGB' });
    expect(candidates).toEqual(['§§ 3 bis 6 BGB', '§ 7 BGB']);
  });

  test("what changed in the AI Act's dates", async () => {
    const asked = { pack_id: 'eu-ai-act', from: '2024-08-01', to: as_of, eid: 'Article 113' };
    expect((await server.data('diff_releases', asked)).changes).toContainEqual(
      expect.objectContaining({
        after: expect.stringMatching(/^2 December 2027.*Annex III/),
        effective: '2026-07-27',
      }),
    );
  });

  test.each([
    ['What is a deployer under the AI Act?', 'Article 3(4) AI Act'],
    ['Can a landlord refuse families with children?', '42 U.S.C. § 3604(a)'],
    ['fair housing act discriminatory advertising', '42 U.S.C. § 3604(c)'],
    ['Is encryption required under HIPAA?', '45 CFR 164.312'],
    ['What must a contract with an ICT provider contain under DORA?', 'Article 30(1) DORA'],
    ['Is an electronic signature as valid as a handwritten one?', 'Article 25(2) eIDAS'],
    ['Can I transfer personal data to the United States?', expect.stringMatching(/^Article 4[4-9]\b.*GDPR/)],
    [
      "Is it an offence in the UK to obtain personal data without the controller's consent?",
      's. 170(1) DPA 2018',
    ],
    ['Сколько дней ежегодного отпуска положено работнику в Казахстане?', 'статья 88 Labour Code KZ'],
    ['Welche Kündigungsfrist gilt in der Probezeit?', '§ 622 Abs. 3 BGB'],
    ['Wie hoch darf die Mietkaution sein?', expect.stringContaining('§ 551')],
  ])('finds: %s', async (query, citation) => {
    const found = await search(query);
    expect(cited(found, 2)).toContainEqual(citation);
    expect(said(found)).not.toMatch(/matches are weak|None of its own law/);
  });

  test.each([
    ['At what age can a child consent to online services in the UK?', /eu-gdpr \(EU\).*served: uk-dpa-2018/],
    ['How quickly must a data breach be reported in Switzerland?', /`Switzerland`.*None of its own law/],
    ['Сколько дней отпуска положено работнику в России?', /`России`.*kz-labour-code \(KZ\).*None of its own/],
    ['How long do we have to answer a CCPA deletion request in California?', /word `CCPA`/],
    ['Ab wie vielen Mitarbeitern gilt das Kündigungsschutzgesetz?', /word `Kündigungsschutzgesetz`/],
    ['Meldefrist Datenpanne DSGVO', /language of the text: `en`/],
  ])('says why it has no answer to: %s', async (query, why) => {
    expect(said(await search(query))).toMatch(why);
  });

  test('a question on a subject that a pack lacks is told which word was not found', async () => {
    const query = 'Can a landlord refuse families with children?';
    const found = await server.data('search_regulation', { query, as_of, pack_id: 'uk-dpa-2018' });
    expect(said(found)).toMatch(/No text searched has `landlord`/);
  });

  test('a register across all packs asks its questions once', async () => {
    const entity_profile = { entity_roles: ['controller'], established_in: ['DE'] };
    const first = await server.data('list_obligations', { entity_profile, as_of });
    const second = await server.data(first.next.tool, first.next.arguments);
    expect([first.questions.length, second.questions]).toEqual([10, []]);
    expect(said(second)).toMatch(/first page has the `questions`/);
  });

  test('an uncited period is corrected from the provision that sets it', async () => {
    const { checks } = await verify(
      'HIPAA gives covered entities 90 days to notify individuals of a breach.',
    );
    expect(checks).toMatchObject([{ result: 'failed', citation: '45 CFR 164.404(b)' }]);
  });

  test("a place that the law does reach raises no doubt, and another country's rules do", async () => {
    expect(said(await search('How quickly must a data breach be reported in Norway?'))).not.toMatch(
      /eu-gdpr \(EU\)/,
    );
    const rules = await server.data('law_search', { query: 'Сколько дней отпуска положено в России?' });
    expect(said(rules)).toMatch(/None of its own law/);
  });

  test("HIPAA's penalties are said not to be held", async () => {
    const { packs } = await search('HIPAA civil money penalty for willful neglect');
    expect(packs[0].limitations.join()).toMatch(/Nor are penalties/);
  });

  test('what binds a German cloud provider, after a guessed sector', async () => {
    const profile = { ...controller, employees: 120, annual_turnover_eur: 15_000_000 };
    const guess = { entity_profile: { ...profile, sector_tags: ['cloud'] } };
    const { candidates } = await server.error('list_obligations', guess);
    const entity_profile = { ...profile, sector_tags: candidates };
    const { classifications } = await server.data('list_obligations', { entity_profile, as_of });
    expect(classifications.map(({ predicate }) => predicate)).toEqual(
      expect.arrayContaining(['eu-gdpr#in_scope', 'eu-nis2#important_entity']),
    );
  });

  test.each([
    [{ sector_tags: ['hospital'] }, /healthcare/],
    [{ entity_roles: ['bank'] }, /goes in `sector_tags`/],
    [{ processing_characteristics: ['health_data'] }, /special_categories/],
  ])('a guessed value is not steered to one that only looks like it: %j', async (entity_profile, offer) => {
    const { candidates, hint } = await server.error('list_obligations', { entity_profile });
    expect([candidates, hint]).toEqual([undefined, expect.stringMatching(offer)]);
  });

  test('clocks: a lost laptop, an access request, a US breach, and a limit that DORA leaves open', async () => {
    const laptop = await calendar(controller, { aware_at });
    expect(item(laptop, 'Article 33(1) GDPR').due).toBe('2026-03-30T14:30+01:00');
    const request = await calendar(controller, { request_received_at: '2026-01-31' }, 'eu-gdpr');
    expect(item(request, 'Article 12(3) GDPR')).toMatchObject({ status: 'owed', due: '2026-02-28' });
    const clinic = { entity_roles: ['covered_entity'], established_in: ['US'] };
    const breach = await calendar(clinic, { aware_at: '2026-03-02' });
    expect(item(breach, '45 CFR 164.404(a)(1)').due).toBe('2026-05-01');
    const bank = await calendar(
      { sector_tags: ['banking'], established_in: ['DE'] },
      { aware_at },
      'eu-dora',
    );
    expect(item(bank, 'Article 19(4)(a) DORA').due_unknown).toMatch(/technical standards/);
  });

  test('a German period that would end on Good Friday, led by the errors alone', async () => {
    const asked = { kind: 'deadline', package: 'de-bgb-periods', after: '2026-03-20', period: '2 weeks' };
    const { message } = await server.error('law_ask', asked);
    expect(message).toMatch(/`bgb-event`/);
    expect(message).not.toMatch(/hipaa/);
    expect((await server.error('law_ask', { ...asked, policy: 'bgb-event' })).hint).toMatch(/DE-BY/);
    const { due } = await server.data('law_ask', { ...asked, policy: 'bgb-event', calendar: 'DE-BY' });
    expect(due).toBe('2026-04-07');
  });

  test('the highest fine, and its receipt', async () => {
    const { rows, receipt_id } = await verdict('maximum GDPR fine for processing without a legal basis', {
      entity_profile: { annual_turnover_eur: 2e9 },
    });
    expect(rows).toEqual([{ amount: '80000000.00 EUR' }]);
    expect(await server.data('get_receipt', { receipt_id })).toMatchObject({
      result: { rows },
      anchor: { inclusion_proof: expect.any(Array) },
    });
  });

  test.each([
    [
      'do we need a data protection officer',
      {
        entity_profile: { ...controller, processing_characteristics: ['special_categories', 'large_scale'] },
        facts: [{ predicate: 'sensitive_data_is_core_activity' }],
      },
      /^Established.*Article 37\(1\)\(c\)/,
    ],
    [
      'Is an AI system that screens CVs high-risk?',
      { args: ['cv'], facts: [{ predicate: 'annex_iii_uses', args: ['cv', 'recruitment'] }] },
      /^Established.*Annex III, point 4\(a\)/,
    ],
    [
      'Можно ли привлечь беременную к сверхурочной работе?',
      {
        args: ['Айгуль', 'ТОО'],
        facts: ['employed', 'pregnancy_certificate_given'].map((predicate) => ({
          predicate,
          args: ['Айгуль', 'ТОО'],
        })),
      },
      /^Established: overtime_barred.*статьи 77/,
    ],
    [
      'Are we an essential or important entity under NIS2?',
      { entity_profile: { sector_tags: ['food'], employees: 30, established_in: ['DE'] } },
      /^Not established either way.*Missing: profile.annual_turnover_eur/,
    ],
  ])('a verdict: %s', async (query, filled, summary) => {
    expect((await verdict(query, filled)).summary).toMatch(summary);
  });

  test('a freely worded memo', async () => {
    const { status, checks } = await verify(
      `If we get hacked we have three days to tell the regulator (Art. 33 GDPR). Under NIS2 the early warning has to go
out within 48 hours. The AI Act's rules for high-risk recruitment tools apply from 2 August 2026. Under the CCPA we
have 45 days to respond.`,
    );
    const of = (words) => checks.find(({ matched }) => matched === words);
    expect(status).toBe('contradicted');
    expect(of('48 hours').correction).toMatch(/24 hours/);
    expect(of('2 August 2026').reason).toMatch(/Annex III, point 4\(a\), AI Act applies from 2027-12-02/);
    expect([of('three days').result, of('45 days').result]).toEqual(['unchecked', 'unchecked']);
  });

  test.each([
    ["The AI Act's high-risk rules apply from 2 August 2026.", /2027-12-02.*Annex III/],
    ["The AI Act's high-risk rules apply from 2 December 2027.", /2028-08-02.*Annex I\b/],
    ['Article 6 AI Act applies from 2 August 2026.', /^Only part of it/],
    ['Article 26 AI Act applies to medical devices from 2 December 2027.', /2028-08-02/],
    [
      "In the UK, the processing of a child's data for information society services is lawful where the child is at least 16 years old.",
      /law of another \(EU\)/,
    ],
    [
      'In California a controller must notify a personal data breach to the supervisory authority within 72 hours.',
      /law of another \(EU\)/,
    ],
  ])('neither passes nor fails: %s', async (claim, reason) => {
    const { status, checks } = await verify(claim);
    expect([status, checks[0].reason]).toEqual(['unverified', expect.stringMatching(reason)]);
  });

  test.each([
    "The AI Act's AI literacy duty applies from 2 February 2025.",
    'In Germany a controller must notify a personal data breach to the supervisory authority within 72 hours.',
  ])('passes: %s', async (claim) => expect((await verify(claim)).status).toBe('consistent'));

  test('a listing: blocked in California, advised on in Florida, and unchecked in Washington', async () => {
    const listing = (state) => ({ text: 'Charming 2BR. No Section 8.', state, as_of });
    expect((await server.data('check_listing', listing('CA'))).blocking).toBe(true);
    expect(await server.data('check_listing', listing('FL'))).toMatchObject({
      blocking: false,
      findings: [{ rule_id: 'voucher-refusal', severity: 'advisory' }],
    });
    expect((await server.error('check_listing', listing('WA'))).code).toBe('unsupported_state');
  });
});
