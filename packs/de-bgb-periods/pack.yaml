format: 1
id: de-bgb-periods
version: '2026.12'
title: German Civil Code, periods and dates (BGB §§ 186 to 193)
jurisdiction: DE
nature: law
sources_checked: 2025-02-06
limitations:
  - >-
    The whole Code is held as it stood on 2025-02-06, and no earlier text is. Only §§ 186 to 193 have policies and summaries.
  - >-
    Deadlines before 2025-02-06 are counted by the same rules. That §§ 186 to 193 read the same then was not checked
    against an earlier text.
  - These sections are rules of interpretation (§ 186). A statute, court order or contract may count otherwise.
  - >-
    § 193 applies where a declaration is to be made or a performance rendered, with the holidays of that place.
    The policies cannot tell whether it does. That it does not shorten a notice period is case law, which was not read.
  - >-
    Hours and working days are not counted, because these sections do not say how. Send half a year as 6 months,
    a quarter as 3 months and half a month as 15 days (§ 189). Periods that need not run continuously (§ 191) have no due date.
  - >-
    The calendar `DE` holds the nationwide holidays and warns of the others; `DE-BY` and the like hold one state's.
    They cover 2016 to 2035, and were written by a model and compared with an independent library, not with the states' acts.
works:
  - iri: https://www.gesetze-im-internet.de/bgb
    designation: Bürgerliches Gesetzbuch
    short_title: BGB
    aliases: [German Civil Code]
    editions:
      - date: 2025-02-06
        language: de
        source: https://www.gesetze-im-internet.de/bgb/xml.zip
        current: true
        url: https://www.gesetze-im-internet.de/bgb/
