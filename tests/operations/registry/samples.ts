import { CUSTOMER_SAMPLES } from './customer-samples.js';

// Calls of every operation. `lists` are the paths in `data` that `next` pages, and `text` is a string that it pages.
// `wide` calls are made at the default bound only: at the smallest they take too many pages, or their citations and
// warnings alone do not fit.

import { GRAPH_SAMPLES } from './graph-samples.js';
import { WATCH_SAMPLES } from './watch-samples.js';

const as_of = '2026-09-01';
const bank = {
  entity_roles: ['controller', 'processor', 'ai_provider', 'ai_deployer'],
  sector_tags: ['banking'],
  established_in: ['DE'],
  employees: 400,
};
const events = { aware_at: '2026-09-01T09:00+02:00' };
const european = ['eu-gdpr', 'eu-nis2', 'eu-dora', 'eu-ai-act'];
const listing = 'No children. Whites only. No wheelchairs. Christians preferred. No Section 8. Adults only. ';
const notice = 'Under Article 33(1) GDPR a controller has 48 hours to notify. ';
const incidents = Array.from({ length: 12 }, (_, at) => ({
  predicate: 'incident_loss',
  args: [`outage ${at}`, `${20_000 + at} EUR`],
}));

export const SAMPLES = {
  ...CUSTOMER_SAMPLES,
  search_regulation: {
    lists: ['matches'],
    calls: [{ query: 'notify a personal data breach', as_of, limit: 4 }],
    wide: [{ query: 'incident', pack_id: 'eu-dora', entity_profile: bank, as_of, limit: 10 }],
  },
  get_unit: {
    text: 'unit.text',
    calls: ['Article 5 AI Act', 'Article 5 FIXREG'].map((eid) => ({ eid, as_of })),
    wide: [{ eid: 'Article 3 AI Act', as_of }],
  },
  get_atom: { calls: [{ atom_id: 'GDPR-Art33.1-Ob1', as_of }] },
  diff_releases: {
    lists: ['changes'],
    calls: [{ from: '2016-04-27', to: as_of, pack_id: 'eu-gdpr' }, { from: 'fixreg@2025.02' }],
    wide: [{ from: '2024-08-01', to: as_of, pack_id: 'eu-ai-act' }],
  },
  list_obligations: {
    lists: ['obligations', 'excluded', 'undetermined', 'upcoming', 'entitlements'],
    calls: [{ entity_profile: bank, pack_id: 'eu-nis2', as_of }],
    wide: [{ entity_profile: bank, as_of }],
  },
  list_packs: { lists: ['packs'], calls: [{}] },
  get_pack: {
    lists: ['works', 'questions', 'relationships', 'events', 'coverage.not_modelled', 'profile.facts'],
    calls: ['eu-gdpr', 'eu-nis2', 'uk-dpa-2018'].map((pack_id) => ({ pack_id })),
    wide: [{ pack_id: 'eu-ai-act' }],
  },
  verify_claim: {
    lists: ['checks'],
    calls: [{ claim: notice.repeat(20), as_of }],
    wide: [{ claim: notice.repeat(80), as_of }],
  },
  get_filing_calendar: {
    lists: ['calendar_items', 'not_running', 'upcoming'],
    calls: [{ entity_profile: bank, pack_ids: ['eu-gdpr', 'eu-nis2'], as_of, events }],
    wide: [{ entity_profile: bank, as_of, events }],
  },
  health: { calls: [{}] },
  ready: { calls: [{}] },
  law_ask: {
    lists: ['positions', 'rows', 'proof'],
    wide: [{ kind: 'positions', package: 'eu-gdpr', legalTime: as_of, entity_profile: bank }],
    calls: [
      {
        kind: 'collect',
        package: 'fixreg',
        legalTime: as_of,
        predicate: 'reportable',
        args: ['?incident'],
        facts: incidents,
        proof: true,
      },
    ],
  },
  law_search: { lists: ['candidates'], calls: [{ query: 'overtime at night', package: 'kz-labour-code' }] },
  law_packages: {
    lists: ['packages', 'predicates', 'parameters', 'norms', 'enums', 'entities', 'policies', 'calendars'],
    calls: [{}, { package: 'eu-nis2' }],
  },
  law_rules: {
    lists: ['contents', 'rules'],
    calls: [{ package: 'eu-nis2' }, { package: 'fixreg', predicate: 'reportable' }],
  },
  check_listing: {
    lists: ['findings', 'elements_missing', 'elements_manual'],
    calls: [{ text: listing.repeat(2), state: 'CA', as_of }],
    wide: [{ text: listing.repeat(40), state: 'CA', as_of }],
  },
  explain_rule: {
    calls: async (data) => {
      const { findings } = await data('check_listing', { text: listing, state: 'US' });
      return [{ rule_id: findings[0].rule_id }];
    },
  },
  suggest_rewrite: {
    lists: ['spans', 'additions'],
    calls: [{ text: listing.repeat(3), state: 'CA', as_of }],
  },
  get_receipt: {
    lists: ['result.obligations', 'result.undetermined'],
    calls: async (data) => {
      const { receipt_id } = await data('list_obligations', { pack_id: 'eu-nis2', as_of });
      return [{ receipt_id }];
    },
  },
  list_pack_versions: { lists: ['versions', 'editions'], calls: [{ pack_id: 'eu-gdpr', limit: 2 }] },
  get_pack_diff: {
    lists: ['changes', 'application_changes'],
    calls: [{ pack_id: 'eu-gdpr', from: '2016-04-27', to: as_of }, { pack_id: 'fixreg' }],
    wide: [{ pack_id: 'eu-ai-act', from: '2024-08-01', to: as_of }],
  },
  list_change_events: { lists: ['change_events'], calls: [{}] },
  get_evidence_register: {
    lists: ['evidence_items'],
    calls: [{ entity_profile: bank, workflow: 'recurring', as_of }],
    wide: [{ entity_profile: bank, pack_id: 'eu-gdpr', as_of }],
  },
  get_penalty_facts: { lists: ['penalty_facts'], calls: [{ entity_profile: bank, as_of }] },
  get_legal_review_audit: { lists: ['reviews', 'not_modelled_units'], calls: [{ pack_id: 'eu-nis2' }] },
  check_applicability: { lists: ['verdicts'], calls: [{ entity_profile: bank, as_of }] },
  check_graph_applicability: {
    lists: ['verdicts', 'relationships'],
    calls: [{ pack_ids: european, entity_profile: bank, as_of }],
  },
  list_relationships: { lists: ['relationships'], calls: [{ pack_ids: european }] },
  query_regulatory_graph: {
    lists: ['edges'],
    calls: [{ pack_ids: ['eu-gdpr', 'eu-nis2'], start: 'Article 33(1) GDPR', as_of }],
    wide: [{ pack_ids: ['fixreg'], as_of }],
  },
  get_entity_profile: {
    lists: ['fields'],
    calls: [{ entity_profile: bank, query: 'sector' }],
    wide: [{ entity_profile: bank }],
  },
  export_pack: { calls: ['fixreg', 'eu-ai-act', 'us-fair-housing'].map((pack_id) => ({ pack_id, as_of })) },
  get_citation_context: { text: 'unit.text', calls: [{ citation_id: 'Article 4 GDPR', as_of }] },
  get_contents: { lists: ['contents'], calls: [{ instrument: 'GDPR', as_of }] },
  get_verification: { lists: ['releases'], calls: [{}] },
  export_register: {
    calls: ['csv', 'xlsx'].map((format) => ({
      register: 'obligations',
      format,
      pack_id: 'eu-nis2',
      entity_profile: bank,
      as_of,
    })),
  },
  law_query: {
    lists: ['rows'],
    calls: [
      { query: 'citing', package: 'eu-gdpr', unit: 'art_13' },
      { query: 'readers', package: 'eu-gdpr', predicate: 'profile.role' },
    ],
  },
  law_answer_capabilities: { calls: [{}] },
  ...GRAPH_SAMPLES,
  ...WATCH_SAMPLES,
};
