// Calls that reach what the registry's samples, which are about paging, leave out.

const asked = { package: 'fixreg', legalTime: '2026-09-01' };
const facts = [
  { predicate: 'incident_loss', args: ['outage', '20000.50 EUR'] },
  { predicate: 'aware_at', args: ['outage', '2026-03-27T14:30+01:00'] },
  { predicate: 'reported_at', args: ['outage', '2026-03-29T09:00Z'], stipulated: true },
  { predicate: 'reported', args: ['outage'] },
  { predicate: 'keeps_register', negated: true },
];
const entity_profile = { entity_roles: ['operator'], employees: 80 };
const events = { aware_at: '2026-03-27T14:30' };
const clock = { entity_profile, pack_id: 'fixreg', as_of: '2026-09-01', events, timezone: 'Europe/Berlin' };
const question = { ...asked, predicate: 'reported_in_time', args: ['outage'], facts, proof: true };

const counted = { ...asked, kind: 'deadline', policy: 'fixreg-periods' };

export const MORE_CALLS = {
  law_ask: [
    { ...question, kind: 'truth', closed: [{ predicate: 'reported', args: ['?'] }] },
    { ...question, kind: 'why_not', predicate: 'reportable', args: ['leak'] },
    { ...asked, kind: 'positions', facts, entity_profile },
    { ...asked, kind: 'calc', expression: '(incident_report_threshold_eur + 3.5 EUR) * 2 / 7' },
    { ...asked, kind: 'calc', expression: '2026-01-31 + 1 month' },
    { ...counted, after: '2026-03-27T14:30+01:00', period: '72 hours' },
    { ...counted, after: '2026-01-31', period: '10 working days' },
    { ...counted, after: '9999-12-25T23:30-11:00', period: '72 hours', timezone: 'Pacific/Kiritimati' },
    { ...counted, after: '0001-01-01', period: '3 years' },
    { kind: 'deadline', policy: 'eu-1182-71', package: 'eu-periods', after: '2026-01-31', period: '2 days' },
    {
      kind: 'deadline',
      policy: 'bgb-event',
      package: 'de-bgb-periods',
      after: '2026-01-31',
      period: '1 month',
    },
  ],
  get_filing_calendar: [clock],
  export_register: [
    { ...clock, register: 'calendar', format: 'ics' },
    { entity_profile, pack_id: 'fixreg', register: 'obligations', format: 'oscal' },
  ],
  check_listing: [
    {
      text: 'Sunny flat, $1,200. No kids. Call Ann Lee, DRE #01234567, 555-0100.',
      state: 'CA',
      context: { transaction: 'rental', licensee: true, licensee_name: 'Ann Lee', broker_phone: '555-0100' },
    },
  ],
};
