format: 1
id: eu-ai-act
version: '2026.12'
title: Artificial Intelligence Act
jurisdiction: EU
nature: law
sources_checked: 2026-07-27
limitations:
  - The rules, summaries and dates are model-written and have not been reviewed by counsel.
  - Duties are modelled for Articles 4 to 27, 49, 50, 52(1), 53 to 55, 72 and 73. Others, such as those on real-world testing and the right to an explanation, are text only.
  - The 2026 amendment defers only Chapter III, Sections 1 to 3. Articles 49, 72 and 73 therefore keep 2026-08-02 here, although the rules that classify systems as high-risk start later and their effect until then is open to doubt.
  - As adopted, Article 113 defers the obligations that correspond to Article 6(1) without listing them; they are read as Chapter III, Sections 1 to 3, and Articles 43, 47, 48, 72 and 73. Annexes take the dates of the provisions that use them.
  - Article 111 extends the dates of duties when the profile gives `placed_on_market_on`, and never those shown on a provision's text. Without it a system is assumed to be new, although one marketed before its high-risk duties start may be left out of them.
  - A duty that has yet to start is judged by the law of its first day. So machinery, which moved to Section B on 2026-07-27, is shown no high-risk duties on an earlier day either.
  - Delegated and implementing acts, guidelines, codes of practice, standards and national penalty rules are not held.
  - Only English is held. Regulation (EU) 2026/1744 is held only as merged into the consolidation of 2026-07-27, which has no legal effect; the recitals are the original ones.
works:
  - iri: http://data.europa.eu/eli/reg/2024/1689/oj
    designation: Regulation (EU) 2024/1689
    short_title: AI Act
    aliases: [Artificial Intelligence Act, EU AI Act, EU Artificial Intelligence Act, AI Regulation]
    in_force:
      from: 2024-08-01
      basis: art_113
      counted: twentieth day after publication on 2024-07-12
    editions:
      - date: 2024-06-13
        language: en
        source: https://publications.europa.eu/resource/celex/32024R1689
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32024R1689
      - date: 2026-07-27
        language: en
        source: https://publications.europa.eu/resource/celex/02024R1689-20260727
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:02024R1689-20260727
    application:
      # Both editions.
      - from: 2026-08-02
        basis: art_113__subpara_2
      - from: 2024-08-01
        basis: art_113
        counted: twentieth day after publication on 2024-07-12
        units: [art_113]
        scope: the article that sets the dates, which operates from entry into force
      - from: 2025-02-02
        basis: art_113__subpara_3__point_a
        units: [chp_I, chp_II, annex_II]
      - from: 2025-08-02
        basis: art_113__subpara_3__point_b
        units: [chp_III__sec_4, chp_V, chp_VII, chp_XII, art_78, annex_XI, annex_XII, annex_XIII]
      # Excepted from the dates of their chapter or section, so the general date holds.
      - from: 2026-08-02
        basis: art_113__subpara_2
        units: [art_6__para_5, art_101]

      # As adopted.
      - from: 2026-08-02
        basis: art_113__subpara_2
        editions: [2024-06-13]
        units: [chp_III__sec_1, chp_III__sec_2, chp_III__sec_3, art_43, art_47, art_48, art_72, art_73, annex_IV]
        scope: systems that are high-risk under Article 6(2) and Annex III
      - from: 2027-08-02
        basis: art_113__subpara_3__point_c
        editions: [2024-06-13]
        units: [chp_III__sec_1, chp_III__sec_2, chp_III__sec_3, art_43, art_47, art_48, art_72, art_73, annex_IV]
        scope: systems that are high-risk under Article 6(1) and Annex I
      - from: 2026-08-02
        basis: art_113__subpara_2
        editions: [2024-06-13]
        units: [art_6__para_2, art_6__para_3, art_6__para_4, art_7, art_26__para_11, art_27, annex_III]
        scope: systems that are high-risk under Article 6(2) and Annex III
      - from: 2027-08-02
        basis: art_113__subpara_3__point_c
        editions: [2024-06-13]
        units: [art_6__para_1, art_25__para_3, annex_I]
        scope: systems that are high-risk under Article 6(1) and Annex I

      # As amended by Regulation (EU) 2026/1744.
      - from: 2026-12-02
        basis: art_113__subpara_3__point_a
        editions: [2026-07-27]
        units: [art_5__para_1__point_ba, art_5__para_1__point_bb, art_5__para_1a, art_5__para_1b]
      - from: 2025-08-02
        basis: art_113__subpara_3__point_b
        editions: [2026-07-27]
        units: [annex_XIV]
      - from: 2027-12-02
        basis: art_113__subpara_3__point_c__point_i
        editions: [2026-07-27]
        units: [chp_III__sec_1, chp_III__sec_2, chp_III__sec_3, annex_IV]
        scope: systems that are high-risk under Article 6(2) and Annex III
      - from: 2028-08-02
        basis: art_113__subpara_3__point_c__point_ii
        editions: [2026-07-27]
        units: [chp_III__sec_1, chp_III__sec_2, chp_III__sec_3, annex_IV]
        scope: systems that are high-risk under Article 6(1) and Annex I
      - from: 2027-12-02
        basis: art_113__subpara_3__point_c__point_i
        editions: [2026-07-27]
        units: [art_6__para_2, art_6__para_3, art_6__para_4, art_7, art_26__para_11, art_27, annex_III]
        scope: systems that are high-risk under Article 6(2) and Annex III
      - from: 2028-08-02
        basis: art_113__subpara_3__point_c__point_ii
        editions: [2026-07-27]
        units: [art_6__para_1, art_6__para_1c, art_25__para_3, annex_I]
        scope: systems that are high-risk under Article 6(1) and Annex I
      - from: 2026-08-02
        basis: art_113__subpara_2
        editions: [2026-07-27]
        units: [art_43, art_47, art_48, art_49, art_72, art_73, art_86]
        scope: the general date, which the amendment left in place here; the rules that classify a system as high-risk start on 2027-12-02 (Annex III) and 2028-08-02 (Annex I)
      - from: 2026-07-27
        basis: art_113__subpara_3__point_d
        editions: [2026-07-27]
        units: [art_102, art_103, art_104, art_105, art_106, art_107, art_108, art_109, art_110]
