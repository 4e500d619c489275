format: 1
id: kz-labour-code
version: '2026.01'
title: Labour Code of the Republic of Kazakhstan (working time, breaks and leave)
jurisdiction: KZ
nature: law
sources_checked: 2026-01-20
limitations:
  - The rules, labels and summaries are model-written from the Russian edition of 2026-01-20, and not reviewed by counsel.
  - The duties bind a profile that is established in KZ; list KZ for a registered branch too. Treaties that change the Code's reach are not held.
  - >-
    The only text is the Russian PDF of 2026-01-20, which is the date in the publisher's file name. For an earlier day
    answers cite and link, but do not quote.
  - >-
    A rule starts on the day from which the Code's notes show its article unchanged: 2016-01-01, 2023-07-01, or
    2026-01-20 where a note gives no day. That is not when the provision began. Earlier wordings are not held, and a duty
    that is not shown as applying on an earlier day may well have applied. The one exception is the Code's reach
    (Article 8(2)), which is applied from 2016-01-01 although that article was amended in 2020 and 2021.
  - >-
    Only Articles 68 to 97 and the meal break of Article 135(6) have rules. Special rules for rotation work, aviation,
    seafarers, state service and other professions (Articles 134 to 146-1, and other laws) are not applied, nor are
    better terms in a contract, except a longer basic leave that the case states.
  - >-
    The official list of heavy and hazardous jobs is not held. Whether a job is on it is an input, and the extra leave
    computed is the Code's floor of six days, which the list may raise.
  - >-
    Left undecided because the Code gives no figure: the week of a child under 14; a day over eight hours under flexitime
    or averaging; a day under Article 71(6); monthly overtime above 12 hours outside an ordinary week; yearly overtime
    above 120 hours without averaging; an accounting period that follows one piece of work. A four-day week is held to
    the eight-hour day, since Article 71(3) states no other.
  - >-
    Left out because they leave the matter to agreement or to the employer: Articles 68(2) and (4), 70(1), 71(1) to (3)
    and (5), 72(1) and (3), 73(1) and (2), 73-1(3), 74 except (4), 75(1) and (5), 79(3), 81(2), 82(1), 89(2) and (3),
    92(1), 93(1) and (1-1), 96(1), 97(1) and (2).
  - >-
    Left out because they define, classify or refer, with no figure to test: Articles 70(2), 75(2) and (4), 79(2) and (4),
    80, 82(4), 84(1), (3), (4), (4-1) and (6), 87 except (5)(5) and (6), and 91. For supplied staff (Articles 69(2) and
    89(1)), give the host's workplace assessment.
  - >-
    Amounts of pay are not computed (Articles 69(4), 75(9), 82(5), 85(2), 95(3) and 96(2)). The days off of Articles 84(5)
    and 85(3) belong to the calendar. The grounds of Articles 77(2) and 86 are inputs, presumed absent.
works:
  - iri: /akn/kz/act/2015-11-23/414-V
    designation: Labour Code of the Republic of Kazakhstan No. 414-V
    short_title: Labour Code KZ
    aliases:
      - Трудовой кодекс Республики Казахстан
      - Трудовой кодекс РК
      - ТК РК
      - Labour Code of Kazakhstan
      - Labor Code of Kazakhstan
      - Kazakhstan Labour Code
    in_force: { from: 2016-01-01, basis: art_204__para_1 }
    editions:
      - date: 2026-01-20
        language: ru
        source: https://adilet.zan.kz/rus/docs/K1500000414
        manual_download: true
        sha256: 50261ac10fa1213cf5b60ededdd9306642e34ca2193aadd7736331c8448fc83a
        url: https://adilet.zan.kz/rus/docs/K1500000414
