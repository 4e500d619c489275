import { unitsOf } from './invented-act.js';

const KINDS = { part: 'division', subpart: 'division', book: 'division', title: 'division', reg: 'section' };

function act(work, lines) {
  const units = unitsOf(lines).map((unit) => ({
    ...unit,
    kind: KINDS[unit.eid.split('__').at(-1).split('_')[0]] ?? unit.kind,
  }));
  return { language: 'en', ...work, names: [work.name, ...(work.names ?? [])], units };
}

/** One invented act in each tradition. Only the names and the numbering are like those of real ones. */
export const traditions = {
  uk: act(
    { name: 'DPA 2018', names: ['Data Protection Act 2018', 'DPA'], jurisdiction: 'GB' },
    `
part_2 | PART 2
  sec_1 | 1
  sec_2 | 2
  sec_3 | 3
  sec_5 | 5
  sec_170 | 170
    sec_170__subsec_1 | (1)
      sec_170__subsec_1__para_a | (a)
        sec_170__subsec_1__para_a__subpara_i | (i)
      sec_170__subsec_1__para_za | (za)
    sec_170__subsec_2 | (2)
    sec_170__subsec_A1 | (A1)
annex_2 | SCHEDULE 2
  annex_2__part_1 | PART 1
    annex_2__para_2 | 2
    annex_2__para_5 | 5
      annex_2__para_5__subpara_1 | (1)
        annex_2__para_5__subpara_1__para_a | (a)
      annex_2__para_5__subpara_2 | (2)
annex_A1 | Schedule A1
`,
  ),
  si: act({ name: 'Hive Regulations 2030', jurisdiction: 'GB' }, 'reg_4 | 4\n  reg_4__para_2 | (2)'),
  usc: act(
    { name: '42 U.S.C.', jurisdiction: 'US' },
    `
chp_45 | CHAPTER 45
  sec_1028A | § 1028A.
  sec_3602 | § 3602.
  sec_3604 | § 3604.
    sec_3604__subsec_c | (c)
      sec_3604__subsec_c__para_1 | (1)
        sec_3604__subsec_c__para_1__subpara_A | (A)
          sec_3604__subsec_c__para_1__subpara_A__clause_i | (i)
            sec_3604__subsec_c__para_1__subpara_A__clause_i__subclause_I | (I)
      sec_3604__subsec_c__para_2 | (2)
  sec_3614-1 | § 3614–1.
`,
  ),
  cfr: act(
    { name: '45 CFR', names: ['45 CFR part 164', 'HIPAA'], jurisdiction: 'US' },
    `
subpart_D | Subpart D
  sec_164.402 | § 164.402
    sec_164.402__def_swarm | | Swarm means bees in flight.
      sec_164.402__def_swarm__para_1 | (1)
  sec_164.404 | § 164.404
    sec_164.404__para_a | (a)
    sec_164.404__para_b | (b)
      sec_164.404__para_b__para_1 | (1)
annex_A | Appendix A
`,
  ),
  sec: act({ name: '17 CFR', names: ['17 CFR part 240'] }, 'sec_240.10b-5 | § 240.10b-5'),
  de: act(
    { name: 'BGB', names: ['Bürgerliches Gesetzbuch'], language: 'de', jurisdiction: 'DE' },
    `
book_1 | Buch 1
  book_1__sec_4 | Abschnitt 4
    book_1__sec_4__title_2 | Titel 2
      sec_4 | § 4
      sec_187 | § 187
      sec_188 | § 188
        sec_188__subsec_1 | (1)
        sec_188__subsec_2 | (2)
          sec_188__subsec_2__point_1 | 1.
            sec_188__subsec_2__point_1__point_a | a)
      sec_308 | § 308
        sec_308__point_1a | 1a.
`,
  ),
  kz: act(
    { name: 'ТК РК', names: ['Трудовой кодекс Республики Казахстан'], language: 'ru', jurisdiction: 'KZ' },
    `
chp_2 | Глава 2
  art_20-1 | Статья 20-1
    art_20-1__subpara_2 |
  art_82 | Статья 82
    art_82__para_1 | 1.
    art_82__para_3 | 3.
      art_82__para_3__point_1 | 1)
      art_82__para_3__point_2 | 2)
      art_82__para_3__subpara_2 |
`,
  ),
  policy: act(
    { name: 'Hive Policy' },
    'sec_4 | 4\n  sec_4__para_4-2 | 4.2\n    sec_4__para_4-2__point_a | (a)\nart_5-bis | Art. 5-bis\nart_6bis | Art. 6bis',
  ),
};
