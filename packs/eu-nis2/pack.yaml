format: 1
id: eu-nis2
version: '2026.12'
title: NIS 2 Directive
jurisdiction: EU
nature: law
sources_checked: 2026-07-27
limitations:
  - The duties, rules and summaries are model-written and have not been reviewed by counsel.
  - NIS2 binds organisations through national law, which is not held; it may be stricter, cover more entities, allow higher fines or have started after 2024-10-18.
  - Commission implementing acts are not held, including those that detail the measures and say when an incident is significant for digital and trust service providers.
  - The size ceilings come from Recommendation 2003/361/EC, which is not held. Give figures that include linked and partner enterprises; its rule on two consecutive years is not applied.
  - Sector tags are taken at their word. Software sold as a service can be `cloud_computing`, and running customers' IT `managed_services`. Only EU Member States count as the Union.
  - Only the English text is held. Its consolidation, dated 2022-12-27, includes the corrigendum of 2023-12-22 and has no legal effect; the recitals are as first published.
works:
  - iri: http://data.europa.eu/eli/dir/2022/2555/oj
    designation: Directive (EU) 2022/2555
    short_title: NIS2
    aliases: [NIS 2, NIS-2, NIS II, NIS2 Directive, NIS 2 Directive]
    in_force:
      from: 2023-01-16
      basis: art_45
      counted: twentieth day after publication on 2022-12-27
    editions:
      - date: 2022-12-14
        language: en
        source: https://publications.europa.eu/resource/celex/32022L2555
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32022L2555
        warning: This is the text as first published, without the corrigendum of 2023-12-22.
      - date: 2022-12-27
        language: en
        source: https://publications.europa.eu/resource/celex/02022L2555-20221227
        url: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:02022L2555-20221227
    application:
      - from: 2024-10-18
        basis: art_41__para_1__subpara_2
        scope: the day from which Member States must apply their transposing laws; organisations are bound through those laws, which may have started later
      - from: 2023-01-16
        basis: art_45
        counted: twentieth day after publication on 2022-12-27
        units: [art_14, art_15, art_16, art_18, art_22, art_38, art_39, art_40, art_41, art_45, art_46]
        scope: provisions for Union bodies and on transposition itself, which need no national law and run from entry into force
      - from: 2024-10-18
        basis: art_42
        units: [art_42]
      - from: 2024-10-18
        basis: art_43
        units: [art_43]
      - from: 2024-10-18
        basis: art_44
        units: [art_44, annex_III]
