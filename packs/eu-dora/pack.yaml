format: 1
id: eu-dora
version: '2026.12'
title: Digital Operational Resilience Act
jurisdiction: EU
nature: law
sources_checked: 2026-07-27
limitations:
  - The rules, summaries and dates are model-written and have not been reviewed by counsel.
  - The technical standards and delegated acts are not held. They set the time limits and thresholds for incident reports, the register templates and the details of risk management and testing.
  - Penalties are set by national law, which is not held; nor is Directive (EU) 2022/2556.
  - Only financial entities' duties under Articles 5 to 14, 16 to 19 and 23 to 30 are modelled, to be applied in proportion (Article 4). What DORA asks of ICT providers, the oversight of critical ones (Articles 31 to 44) and Article 45 are not.
  - The sector `insurance_intermediary` includes reinsurance brokers, and businesses that sell insurance on the side.
  - Open points are read thus. Either turnover or balance sheet meets a size ceiling. A firm of two kinds gets the simplified framework only if both qualify. That framework does not lift Articles 24 and 25 (but see recital 43). A firm established both in and outside the Union is covered.
  - Only the English text as first published is held, without any corrigendum or amendment. Mandates with earlier deadlines of their own carry the general application date.
works:
  - iri: http://data.europa.eu/eli/reg/2022/2554/oj
    designation: Regulation (EU) 2022/2554
    short_title: DORA
    aliases: [Digital Operational Resilience Act, DORA Regulation, EU DORA]
    in_force:
      from: 2023-01-16
      basis: art_64
      counted: twentieth day after publication on 2022-12-27
    editions:
      - date: 2022-12-14
        language: en
        source: https://publications.europa.eu/resource/celex/32022R2554
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32022R2554
    application:
      - from: 2025-01-17
        basis: art_64__subpara_2
      - from: 2023-01-16
        basis: art_64
        counted: twentieth day after publication on 2022-12-27
        units: [art_64]
        scope: the article that sets the dates, which operates from entry into force
