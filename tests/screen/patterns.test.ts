import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Automaton } from '../../src/screen/patterns/automaton.js';
import { Grammar } from '../../src/screen/patterns/grammar.js';
import { matched, rule, screenerOf } from './screeners.js';

const wording = {
  sets: { young: ['kid', 'child'], group: ['<young>', 'family with <young>'], thing: ['pet', 'smoker'] },
  spellings: { 'sec 8': 'section 8', 'w/o': 'without', nk: 'no kids' },
  abbreviations: ['sec'],
};

test.each([
  ['no kid', 'No kids, no kid, casino kids, no kidding', ['No kids', 'no kid']],
  ['no families', "no family, no family's, no familiar", ['no family', "no family's"]],
  ['near church', 'near churches', ['near churches']],
  ['=whites only', 'white only, whites only', ['whites only']],
  ['no =children', "no children's pool", []],
  ['a loft', 'as loft', []],
  ['no <group>', 'no families with kids', ['no families with kids']],
  [
    'no (small|big)? dog|cat free',
    'no dogs, no big dog, cat-free, no old dog',
    ['no dogs', 'no big dog', 'cat-free'],
  ],
  ['<number> plus only', '55+ only, $55+ only, 1,000.5 plus only', ['55+ only', '1,000.5 plus only']],
  ['<money> down', '$1,200 down; 900$ down; € 5 down; 3 down', ['$1,200 down', '900$ down', '€ 5 down']],
  ['$0 down', '$0 down, $10 down, 0 down', ['$0 down']],
  ['<number> percent', '3.5%', ['3.5%']],
  ['no <word> kid', 'no kids, no loud kids', ['no loud kids']],
  ['no ~2 kid', 'no very loud kids. no very very loud kids', ['no very loud kids']],
  ['no ~3 kid', 'No pets. Kids ok! no smoking, kids ok; no smoking\nkids ok; no pets - kids ok', []],
  ['no ~~3 kid', 'No pets. Kids ok. no smoking,\nkids', ['no smoking,\nkids']],
  ['no ~~3 kid', 'no pets\r\n\r\nkids', []],
  ['no kid', 'no\nkids. NO\r\nKIDS. no.kids', ['no\nkids', 'NO\r\nKIDS', 'no.kids']],
  ['no kid', 'Smoking no\nKids ok. PETS: NO\nKIDS OK. No, kids are fine. Pets no.Kids ok', []],
  ['kid , no $', 'Kids: no\nPets: yes. Kids no problem. kids no', ['Kids: no', 'kids no']],
  ['kid <question-mark> no', 'Kids? No. Kids. No. kids no. Kids?!\n\nno', ['Kids? No', 'Kids?!\n\nno']],
  ['no ~~3 kid', 'No pets? Kids ok. Why? No kids', ['No kids']],
  ['^ adult', 'Adults, young adults (adults)', ['Adults', 'adults']],
  [
    'no (<thing> , or?)+2 {<group>}',
    'no pets, smokers or kids. no pets/child. no kids. no pet pet pet kid',
    ['kids', 'child'],
  ],
  ['no <thing>*2 kid', 'no kids. no pet smoker kid', ['no kids', 'no pet smoker kid']],
  ['{kid} ~2 banned', 'kids are banned', ['kids']],
  ['no section 8', 'no sec8, No Sec. 8, no sec 80', ['no sec8', 'No Sec. 8']],
  ['no sec 8', 'no section-8', ['no section-8']],
  ['without kid', 'w/o kids', ['w/o kids']],
  ['no kid', 'quiet, NK', ['NK']],
  ['do not rent', "don't rent, DON’T RENT, dont rent", ["don't rent", 'DON’T RENT', 'dont rent']],
  ["we are unable|can't take", "we're unable, were unable, cannot take", ["we're unable", 'cannot take']],
  ['us citizen', 'U.S. citizens', ['U.S. citizens']],
  ['no niños', 'NO NINOS, no nin\u0303os', ['NO NINOS', 'no nin\u0303os']],
  ['no bebe', 'no bebe\u0301!', ['no bebe\u0301']],
  ['men', 'a p a r t m e n t', []],
  ['no kid', 'Great viewsNo kids', ['No kids']],
])('`%s` in %j finds %j', (pattern, text, expected) => {
  expect(matched(screenerOf({ ...wording, rules: [rule({ patterns: [pattern] })] }), text)).toEqual(expected);
});

const kids = screenerOf({ rules: [rule()] });

test.each([
  'NO  KIDS',
  'no\tkids',
  'no\u00a0kids',
  'no-kids',
  'no_kids',
  'no “kids',
  'no** **kids',
  'ＮＯ　ＫＩＤＳ',
  '𝐧𝐨 𝐤𝐢𝐝𝐬',
  'n\u200do ki\u00add\u200bs',
  'no\u200bkids',
  'no&nbsp;k&#105;ds',
  'no</b> <span style="color: red">kids',
  'nо kіdѕ',
  'NΟ ΚΙDS',
  'n0 k1ds',
  'N O  K I D S',
  'N O K I D S',
  'n.o. k.i.d.s',
  'n-o k-i-d-s',
  'no k i d s',
  'NoKids',
])('%j is seen through, and found whole', (text) => {
  expect(matched(kids, `Sunny 🏠 flat, ${text}, thanks`)).toEqual([text]);
});

test('the automaton finds just what a RegExp of the same pattern finds, at every span', () => {
  const word = fc.constantFrom('aa', 'bb', 'cc').map((text) => [text, `${text} `]);
  const { part } = fc.letrec((tie) => ({
    part: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.tuple(tie('part'), tie('part')).map(([a, b]) => [`${a[0]} ${b[0]}`, a[1] + b[1]]),
      fc.tuple(tie('part'), tie('part')).map(([a, b]) => [`(${a[0]}|${b[0]})`, `(?:${a[1]}|${b[1]})`]),
      fc
        .tuple(tie('part'), tie('part'))
        .map(([a, b]) => [`${a[0]} ~2 ${b[0]}`, `${a[1]}(?:\\w+ ){0,2}${b[1]}`]),
      tie('part').map((a) => [`(${a[0]})?`, `(?:${a[1]})?`]),
      tie('part').map((a) => [`(${a[0]})+2`, `(?:${a[1]}){1,2}`]),
    ),
  }));
  let matches = 0;
  const texts = fc.array(fc.constantFrom('aa', 'bb', 'cc', 'zz'), { maxLength: 12, size: 'max' });
  const agrees = fc.property(part, part, texts, (before, inner, text) => {
    const grammar = new Grammar({ sets: {}, spellings: {}, abbreviations: [] });
    const automaton = new Automaton([grammar.pattern(`${before[0]} {aa ${inner[0]}}`)], grammar.lexicon);
    const found = new Set();
    const words = text.map((own, index) => ({ text: own, start: 0, end: 0, before: index === 0 ? 3 : 0 }));
    automaton.run(words, (_, first, end) => found.add(`${first}-${end}`));

    const spelt = (first, end) =>
      text
        .slice(first, end)
        .map((own) => `${own} `)
        .join('');
    const expected = new Set();
    for (const first of text.keys())
      for (let end = first + 1; end <= text.length; end += 1)
        if (
          new RegExp(`(?:^| )${before[1]}$`).test(spelt(0, first)) &&
          new RegExp(`^aa ${inner[1]}$`).test(spelt(first, end))
        )
          expected.add(`${first}-${end}`);
    matches += expected.size;
    expect(found).toEqual(expected);
  });
  fc.assert(agrees, { seed: 7, numRuns: 1500 });
  expect(matches).toBeGreaterThan(200);
});
