import { describe, expect, test } from 'vitest';
import { bindingWordingIn } from '../../../src/wording/binding-wording.js';
import { candidatesIn } from '../../../src/pack/draft/candidates.js';
import { roleOf } from '../../../src/pack/draft/names.js';

const unit = (eid, text, more = {}) => ({
  eid,
  kind: 'paragraph',
  num: null,
  parent: eid.split('__').slice(0, -1).join('__') || null,
  heading: null,
  status: 'in_force',
  text,
  closing_text: '',
  ...more,
});
const of = (text, language = 'en', isPolicy = false) =>
  candidatesIn([unit('art_1', text)], language, isPolicy);
const told = (candidates) =>
  candidates.map(({ actor, modality }) => `${roleOf(actor)} ${modality}`).join(', ');

test.each([
  ['en', 'The ferry operator shall post its fares.', 'ferry_operator duty'],
  [
    'en',
    'Where a ferry is late, carriers, acting in good faith, must not sell tickets.',
    'carrier prohibition',
  ],
  ['en', 'No passenger may board without a ticket.', 'passenger prohibition'],
  [
    'en',
    'The owner and the master shall sign and may publish the log.',
    'owner duty, master duty, owner liberty, master liberty',
  ],
  ['en', 'Harbour authorities are required to apply the tariff.', 'harbour_authority duty'],
  ['en', 'The carrier shall not be required to wait.', 'carrier liberty'],
  ['en', 'The carrier shall not be liable for fog.', 'carrier immunity'],
  ['en', 'The Commission is empowered to set fares.', 'commission power'],
  ['en', 'A passenger shall have the right to a seat, which may be folding.', 'passenger liberty'],
  ['en', 'Smoking on deck is prohibited.', 'unstated_actor prohibition'],
  ['en', 'It is an offence for a person to untie a ferry.', 'person prohibition'],
  ['en', 'The passenger shall be informed of delays.', 'unstated_actor duty'],
  ['en', 'The log shall be kept by the master.', 'master duty'],
  ['en', "The master's report shall name the ship.", 'unstated_actor duty'],
  ['en', 'The ticket is a receipt. It shall name the ship.', 'unstated_actor duty'],
  ['en', 'Where the carrier finds a leak, it shall stop.', 'carrier duty'],
  ['de', 'Der Fährmann ist müde. Der Reeder hat die Preise auszuhängen.', 'reeder duty'],
  ['de', 'Fällt die Fähre aus, so muss der Beförderer den Preis erstatten.', 'befoerderer duty'],
  ['de', 'Der Reeder ist verpflichtet, ein Buch zu führen.', 'reeder duty'],
  ['de', 'Der Reeder darf die Fähre nicht überladen.', 'reeder prohibition'],
  ['fr', 'Le transporteur doit afficher les prix.', 'transporteur duty'],
  ['fr', "L'armateur est tenu de tenir un registre.", 'armateur duty'],
  ['fr', 'Il est interdit de fumer à bord.', 'unstated_actor prohibition'],
  ['ru', 'Перевозчик обязан вывесить тарифы.', 'perevozchik duty'],
  ['ru', 'При отмене рейса покупатель вправе вернуть билет.', 'pokupatel liberty'],
  ['ru', 'Перевозчик не должен перегружать паром.', 'perevozchik prohibition'],
  ['ru', 'Запрещается курить на палубе.', 'unstated_actor prohibition'],
])('%s: %s', (language, text, expected) => {
  expect(told(of(text, language))).toBe(expected);
});

test.each([
  ['en', '‘Ferry’ shall mean any boat.'],
  ['en', 'It shall apply from 1 May 2030.'],
  ['en', 'This Act shall enter into force at noon.'],
  ['en', 'A raft shall not be deemed a ferry.'],
  ['en', 'Paragraph 1 shall not limit the fares.'],
  ['en', 'Fog may result in delays.'],
  ['en', 'The carrier will post its fares.'],
  ['de', 'Auf Flöße ist § 3 entsprechend anzuwenden.'],
  ['de', 'Eine Fähre ist ein Boot, das jeder benutzen kann.'],
])('%s: "%s" has no binding wording', (language, text) => {
  expect(bindingWordingIn(text, language)).toEqual([]);
});

test('"will" binds in a policy, and an unknown language is not a text without norms', () => {
  expect(told(of('Employees will lock their screens.', 'en', true))).toBe('employee duty');
  expect(bindingWordingIn('Il vettore deve pagare.', 'it')).toBeUndefined();
});

test('a guess at "it" is noted, and a subject that does not act stays in the action', () => {
  expect(of('The carrier shall keep a log. It shall sign each page.')[1].doubts).toEqual([
    '"It" is taken to mean carrier.',
  ]);
  expect(of('The log shall be kept dry.')[0].action).toBe('[The log] be kept dry.');
});

test.each([
  [
    'en',
    'The carrier shall pay within twenty-four hours of the claim, in cash.',
    { kind: 'deadline', value: '24 hours', event: 'the claim' },
  ],
  [
    'en',
    'The carrier shall warn no later than 3 working days before sailing.',
    { kind: 'period', value: '3 working days' },
  ],
  ['en', 'The carrier shall paint the hull every two years.', { kind: 'recurrence', value: '2 years' }],
  ['en', 'The carrier shall report annually.', { kind: 'recurrence', value: '1 year' }],
  ['en', 'Where no reply comes within 30 days, the carrier shall pay.', { kind: 'period', value: '30 days' }],
  ['en', 'Within 30 days of a claim, the carrier shall pay.', { kind: 'deadline', event: 'a claim' }],
  ['en', 'The carrier shall pay EUR 10 000.', { kind: 'money', value: '10000 EUR' }],
  ['en', 'The carrier shall refund 1,5 % of the fare.', { kind: 'percentage', value: '1.5' }],
  ['de', 'Der Reeder muss binnen zwei Wochen nach der Fahrt zahlen.', { kind: 'deadline', value: '2 weeks' }],
  ['de', 'Der Reeder muss binnen neunzig Tagen zahlen.', { kind: 'deadline', value: '90 days' }],
  ['ru', 'Перевозчик обязан заплатить в течение трёх дней.', { kind: 'deadline', value: '3 days' }],
  [
    'fr',
    "Le transporteur doit payer dans un délai d'un mois à compter de la demande.",
    { kind: 'deadline', value: '1 month', event: 'la demande' },
  ],
  [
    'ru',
    'Перевозчик обязан заплатить в течение двадцати пяти рабочих дней со дня рейса.',
    { kind: 'deadline', value: '25 working days', event: 'дня рейса' },
  ],
])('%s: the figure of "%s"', (language, text, term) => {
  expect(of(text, language)[0].terms).toMatchObject([term]);
});

describe('the units of an act', () => {
  test('a lead-in gives a candidate for each point that stands', () => {
    const candidates = candidatesIn(
      [
        unit('art_1', 'The carrier shall:'),
        unit('art_1__point_a', 'post its fares;'),
        unit('art_1__point_b', 'ring a bell;', { status: 'repealed' }),
        unit('art_1__point_c', 'carry:'),
        unit('art_1__point_c__point_i', 'a raft.'),
        unit('art_2', 'The master—'),
        unit('art_2__point_a', 'must stay on board, and'),
        unit('art_2__point_b', 'may sleep.'),
      ],
      'en',
      false,
    );
    expect(candidates.map(({ anchor, action }) => `${anchor.eid}: ${action}`)).toEqual([
      'art_1__point_a: post its fares;',
      'art_1__point_c__point_i: carry: a raft.',
      'art_2__point_a: stay on board, and',
      'art_2__point_b: sleep.',
    ]);
    expect(told(candidates)).toBe('carrier duty, carrier duty, master duty, master liberty');
  });

  test('recitals, definitions, repealed units and quoted amendments have none', () => {
    const words = 'The carrier shall post its fares.';
    const units = [
      unit('rec_1', words, { kind: 'recital' }),
      unit('art_1', words, { heading: 'Definitions' }),
      unit('art_2', words, { status: 'repealed' }),
      unit('art_3', `Article 9 is replaced by the following:\n‘${words}’`),
      unit('art_4', words),
    ];
    expect(candidatesIn(units, 'en', false).map(({ anchor }) => anchor.eid)).toEqual(['art_4']);
  });

  test('an anchor takes more words until they are unique', () => {
    const sentence = (what) =>
      `The carrier shall at all times keep ${what} ready for use on the upper deck of each of its ferries.`;
    const candidates = of(`${sentence('a raft')} ${sentence('a bell')}`);
    expect(candidates.map(({ anchor }) => anchor.span)).toEqual([sentence('a raft'), sentence('a bell')]);
  });
});
