format: 1
id: eu-gdpr
version: '2026.12'
title: General Data Protection Regulation
jurisdiction: EU
nature: law
sources_checked: 2026-07-27
limitations:
  - The rules, summaries and dates are model-written and have not been reviewed by counsel.
  - National laws are not held. They can add duties, restrict rights (Articles 23 and 85 to 91), and change a child's age of consent or the fines on public bodies.
  - Adequacy decisions, standard contractual clauses, regulators' lists and guidelines, and case law are not held.
  - Scope is decided for the organisation as a whole, not for each processing operation.
  - An establishment in the EEA counts from 2018-07-20, and one in the UK until the end of 2020, under agreements that are not held. The UK GDPR is not covered.
  - The English consolidation, dated 2016-05-04, includes the corrigendum of 2018-05-23, and the rules follow it. The recitals and the French text are as first published. Only the Official Journal is authentic.
works:
  - iri: http://data.europa.eu/eli/reg/2016/679/oj
    designation: Regulation (EU) 2016/679
    short_title: { en: GDPR, fr: RGPD }
    aliases:
      - General Data Protection Regulation
      - EU GDPR
      - Règlement général sur la protection des données
      - DSGVO
      - DS-GVO
    in_force:
      from: 2016-05-24
      basis: art_99__para_1
      counted: twentieth day after publication on 2016-05-04
    editions:
      - date: 2016-04-27
        language: en
        source: https://publications.europa.eu/resource/celex/32016R0679
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32016R0679
        warning: This is the text as first published, without the corrigendum of 2018-05-23.
      - date: 2016-05-04
        language: en
        source: https://publications.europa.eu/resource/celex/02016R0679-20160504
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:02016R0679-20160504
      - date: 2016-04-27
        language: fr
        source: https://publications.europa.eu/resource/celex/32016R0679
        url: https://eur-lex.europa.eu/legal-content/FR/TXT/?uri=CELEX:32016R0679
        warning: This French text is uncorrected. It lacks the corrigendum of 2018-05-23, which in English changes Article 37(1)(c) among others, and any later one.
    application:
      - from: 2018-05-25
        basis: art_99__para_2
      - from: 2016-05-24
        basis: art_99__para_1
        counted: twentieth day after publication on 2016-05-04
        units: [art_99]
        scope: the article that sets the dates, which operates from entry into force
