import { expect, test } from 'vitest';
import { firstAlike } from '../../../src/rules/ask/alike.js';
import { NormInquiries } from '../../../src/rules/ask/norms.js';
import { readCase } from '../../../src/rules/ask/read-case.js';
import { entriesOf } from '../../../src/rules/ask/register.js';
import { shortName } from '../../../src/rules/program/program.js';
import { lawOf } from '../oracle/law-of.js';

const duty = (name, holder = 'controller', when = 'sails') =>
  `duty ${name} cite art_1\n  ${holder} must "report"\n  when ${when}`;
const law = lawOf(
  [
    'input sails\ninput rows\ninput small',
    ...['First', 'Second', 'Lifted', 'AlsoLifted', 'LiftedLater'].map((name) => duty(name)),
    duty('OtherHolder', 'processor'),
    duty('OtherCondition', 'controller', 'rows'),
    'exemption one cite art_2\n  lifts Lifted when small',
    'exemption two cite art_3\n  lifts AlsoLifted when small',
    'exemption three from 2030-01-01 cite art_4\n  lifts LiftedLater when small',
  ].join('\n'),
);

function register(more = []) {
  const given = ['sails', 'small'].map((predicate) => ({ predicate, args: [] }));
  const facts = [...given, { predicate: 'profile.role', args: ['controller'] }, ...more];
  const inquiries = new NormInquiries(readCase(law, { legalTime: '2025-01-01', facts }));
  const entries = inquiries.norms.flatMap((norm) => entriesOf(inquiries, norm, []));
  return Object.fromEntries(
    entries.map(({ norm, standing, exemptions }) => [
      shortName(norm.name),
      [standing, ...exemptions.map(({ eid }) => eid)].join(' '),
    ]),
  );
}

test('only norms with the same holders, condition and exemptions are decided together', () => {
  const shared = law.program.norms.flatMap((norm) => {
    const { name } = firstAlike(law, norm).binds.predicate;
    return name === norm.name ? [] : [[name, norm.name].map(shortName).sort().join()];
  });
  expect(shared.sort()).toEqual(['AlsoLifted,Lifted', 'First,Second']);
});

test('each is still lifted by its own exemption', () => {
  expect(register()).toEqual({
    First: 'binds',
    Second: 'binds',
    Lifted: 'exempted art_2',
    AlsoLifted: 'exempted art_3',
    LiftedLater: 'binds',
    OtherHolder: 'undetermined',
    OtherCondition: 'undetermined',
  });
});

test.each([
  ['First', 'Second'],
  ['Second', 'First'],
])('what is stipulated of %s says nothing of %s', (one, other) => {
  const stipulated = { predicate: `${one}.reaches`, args: [], negated: true, stipulated: true };
  expect(register([stipulated])).toMatchObject({ [one]: 'out_of_scope', [other]: 'binds' });
});
