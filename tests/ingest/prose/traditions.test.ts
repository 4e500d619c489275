import { expect, it } from 'vitest';
import { citationsOf, cited } from '../cited.js';
import { eids, read, unit } from './read.js';

it("takes a policy's title from under the company's name, and its table of versions for no section", () => {
  const policy = read(
    '# Quay Ltd\n\n## Ferry Travel Policy\n\n**Effective date:** 1 March 2031\n\n## Version history\n',
    '| Version | Change |\n|---|---|\n| 1.0 | First issue |\n',
    '## 1. Purpose\n\nThis policy is about the ferry.\n\n## 2. Fares\n\nStaff must keep the ticket.\n',
    'Approved by: A. Gull',
  );
  expect(policy).toMatchObject({ title: 'Ferry Travel Policy', date: '2031-03-01' });
  expect(eids(policy)).toEqual(['sec_1', 'sec_2']);
  expect(unit(policy, 'sec_2').text).toBe('Staff must keep the ticket.');
});

it('cites a section that has no number by its heading', () => {
  const policy = read(
    '# Travel Policy\n\n## Who may travel\n\nAll of the staff may travel.\n\n### By sea\n\nTake the ferry.\n',
    '## Fares & tips\n\nThe company will pay.',
  );
  expect(citationsOf(policy)).toMatchObject({
    'sec_who-may-travel': 'Section “Who may travel” Ferries',
    'sec_who-may-travel__subsec_by-sea': 'Section “Who may travel”, subsection “By sea”, Ferries',
  });
  expect(cited(policy, 'section "fares & tips"')).toBe('sec_fares-tips');
});

it("cites the sections of a by-law's article", () => {
  const bylaws = read(
    'ARTICLE I - NAME\n\nSection 1. Name. The club is the Ferry Club.\n\nSection 2. Seat. The seat is at the quay.\n',
    'ARTICLE II - DUES\n\nSection 1. Amount. The dues are set by the board.',
  );
  expect(unit(bylaws, 'art_I__sec_2')).toMatchObject({ heading: 'Seat', text: 'The seat is at the quay.' });
  expect(citationsOf(bylaws).art_I__sec_2).toBe('Article I, Section 2, Ferries');
  expect(cited(bylaws, 'Art. II, § 1')).toBe('art_II__sec_1');
});

const CODE = read(
  'Code des bacs\n\nPartie législative\n\nArticle L1111-1\n\nI.-Le passeur est tenu de déclarer les bacs.\n',
  'II.-Sont dispensés :\n\n1° Les radeaux ;\n\n2° Les barques.\n',
  'Partie réglementaire\n\nArticle R*1111-1\n\nLa déclaration est adressée au préfet.',
);

it("prints a French code's articles with the letter of their part", () => {
  expect(citationsOf(CODE)).toMatchObject({
    'art_L-1111-1__para_II__point_1': 'article L. 1111-1, paragraphe II, point 1, Ferries',
    'art_R-1111-1': 'article R. 1111-1 Ferries',
  });
  expect(unit(CODE, 'art_R-1111-1').heading).toBeNull();
});

it.each([
  ['Article L1111-1', 'art_L-1111-1'],
  ['art. R*1111-1', 'art_R-1111-1'],
  ['article L. 1111-1, I', 'art_L-1111-1__para_I'],
  ['article L.1111-1, II, 2°', 'art_L-1111-1__para_II__point_2'],
  ['article L. 1111-1, II du code', 'art_L-1111-1__para_II'],
  ['article D. 1111-1', undefined],
])('reads %s', (citation, eid) => expect(cited(CODE, citation)).toBe(eid));

it('reads a German act as the federal portal prints it', () => {
  const act = read(
    'Gesetz über die Fähren (Fährgesetz - FährG)\n\n§ 1 Entgelt\nDie Fahrt ist für die Gänse frei.',
    'Fußnote\n(+++ § 1: Zur Anwendung vgl. § 3 +++)\n\n§ 2 (weggefallen)\n-\n\n§ 3 Geltung\nDas Gesetz gilt nicht für Flöße.',
  );
  expect(act).toMatchObject({ designation: 'Fährgesetz', short_title: 'FährG' });
  expect(eids(act)).toEqual(['sec_1', 'sec_2', 'sec_3']);
  expect(unit(act, 'sec_1').notes).toContain('(+++ § 1: Zur Anwendung vgl. § 3 +++)');
  expect(unit(act, 'sec_2').status).toBe('repealed');
});

it('puts a Russian 1.1. beside 1., unless that announces it', () => {
  const act = read(
    'Статья 1. Паром\n1. Паром ходит днем.\n1.1. Ночью паром стоит.\n2. Платят:\n1) гуси;\n1.1) утки.',
    'Статья 2. Причал\n1. На причале запрещено:\n1.1. Купаться.\n1.2. Нырять.',
  );
  expect(eids(act)).toEqual([
    'art_1',
    ...['para_1', 'para_1-1', 'para_2', 'para_2__point_1', 'para_2__point_1-1'].map((own) => `art_1__${own}`),
    'art_2',
    ...['para_1', 'para_1__point_1-1', 'para_1__point_1-2'].map((own) => `art_2__${own}`),
  ]);
  expect(cited(act, 'п. 2 пп. 1 ст. 1')).toBe('art_1__para_2__point_1');
});

it('leaves no mark of the italic letters in numbers', () => {
  const act = read(
    '## Art. 1\n\nEs gelten 7*a *sowie 7*g*–7*l *des Gesetzes.\n\n## Art. 2\n\nEs gilt nicht.',
  );
  expect(unit(act, 'art_1').text).toBe('Es gelten 7a sowie 7g–7l des Gesetzes.');
});

it('reads accents that are saved as separate characters', () => {
  const text = 'Article 1\n\nLe bac est gratuit à midi.\n\nArticle 2 (abrogé)';
  expect(read(text.normalize('NFD'))).toEqual(read(text));
});

it.each(['## ', ''])(
  'takes no short sections for contents because a list counts from 1 again (%s)',
  (mark) => {
    const policy = read(
      `${mark}1. Purpose\n\nWe protect our ferries.\n\n${mark}2. Rules\n`,
      `1. The gate must be shut.\n2. The deck must be dry.\n\n${mark}3. Review\n\nThe board will review this.`,
    );
    expect(unit(policy, 'sec_1').text).toBe('We protect our ferries.');
    expect(policy.discards.contents).toBeUndefined();
  },
);

it("sets aside the versions at a policy's end, but no rule that follows its approval", () => {
  const policy = read(
    'Ferry Policy\nApproved by: A. Gull\n\n1. Fares\n1.1 Staff must keep the ticket.\n\n2. Dogs\n2.1 Dogs must swim.\n',
    'Version history\nVersion\tDate\tAuthor\n1.0\t2031-01-01\tA. Gull',
  );
  expect(eids(policy)).toEqual(['sec_1', 'sec_1__subsec_1-1', 'sec_2', 'sec_2__subsec_2-1']);
});
