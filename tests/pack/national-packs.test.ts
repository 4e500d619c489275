import { expect, test } from 'vitest';
import { offlineRoot } from '../support/roots.js';
import { useServer } from '../support/server.js';

const server = useServer(offlineRoot);

test.each([
  ['s. 170(1)(a) DPA 2018', '2018-05-22', 'not_yet_in_force'],
  ['s. 170(1)(a) DPA 2018', '2018-05-24', 'not_yet_applicable'],
  ['s. 170(1)(a) DPA 2018', '2018-05-25', 'in_force'],
  ['s. 108 DPA 2018', '2019-09-15', 'not_yet_applicable'],
  ['s. 22(1) DPA 2018', '2020-12-30', 'in_force'],
  ['s. 22(1) DPA 2018', '2020-12-31', 'repealed'],
  ['s. 17A DPA 2018', '2020-12-30', 'not_yet_in_force'],
  ['s. 17A DPA 2018', '2026-02-04', 'in_force'],
  ['s. 17A DPA 2018', '2026-02-05', 'repealed'],
  ['§ 4 BGB', '2025-02-06', 'repealed'],
  ['§ 1615c Abs. 1 BGB', '2025-02-06', 'repealed'],
  ['§ 823 Abs. 1 BGB', '2025-02-06', 'in_force'],
])('%s on %s is %s', async (eid, as_of, status) => {
  expect((await server.data('get_unit', { eid, as_of })).unit.status).toBe(status);
});

test('the BGB has no text before its edition, and its deadlines are still counted', async () => {
  expect((await server.error('get_unit', { eid: '§ 193 BGB', as_of: '2016-03-11' })).code).toBe(
    'date_not_covered',
  );
  const question = { kind: 'deadline', policy: 'bgb-event', calendar: 'DE', period: '14 days' };
  const answer = await server.data('law_ask', { ...question, after: '2016-03-11', legalTime: '2016-03-11' });
  expect(answer.due).toBe('2016-03-29');
});
