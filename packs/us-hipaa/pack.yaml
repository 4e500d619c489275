format: 1
id: us-hipaa
version: '2026.12'
title: HIPAA Security, Breach Notification and Privacy Rules
jurisdiction: US
nature: law
sources_checked: 2026-07-01
limitations:
  - The rules, labels and summaries are model-written and have not been reviewed by counsel.
  - >-
    Duties are modelled for subparts C (security) and D (breach notification) of 45 CFR part 164. Subpart E (privacy) is
    text only, and binds all the same.
  - >-
    Being a covered entity or business associate is your statement: the definitions (§ 160.103) are not held. Nor are
    penalties and preemption (part 160), subpart A, part 162, the statutes, HHS guidance, proposed rules or state law.
  - >-
    The text is the unofficial eCFR's of 2026-07-01, and is not quoted for earlier days. Its source credits show subparts
    C and D last amended in 2013, so their rules answer from 2013-09-23, that amendment's compliance date, which the held
    text does not state.
  - >-
    Subpart E still prints the 2024 amendments on reproductive health care. Most were vacated in Purl v. HHS (N.D. Tex.,
    2025-06-18), as law firms report; the order was not read, and no other judgment was looked for.
works:
  - iri: /us/cfr/t45/pt164
    designation: 45 CFR part 164
    short_title: 45 CFR
    aliases:
      - HIPAA
      - HIPAA Rules
      - HIPAA Security Rule
      - HIPAA Breach Notification Rule
      - HIPAA Privacy Rule
      - Security Rule
      - Breach Notification Rule
      - Privacy Rule
    editions:
      - date: 2026-07-01
        language: en
        sources:
          - source: https://www.ecfr.gov/api/versioner/v1/full/2026-07-01/title-45.xml?part=164&subpart=C
            sha256: 9041a339ad1eaec5626b6c7fff5bebbc625dd8757eefe009e3e986c3c5e5a6f0
          - source: https://www.ecfr.gov/api/versioner/v1/full/2026-07-01/title-45.xml?part=164&subpart=D
            sha256: 3ea6f9e9836e0b7f8a6e300089312460abeeb53c4c20b39f1718b35f34c96949
          - source: https://www.ecfr.gov/api/versioner/v1/full/2026-07-01/title-45.xml?part=164&subpart=E
            sha256: 68e0a1f098347fbd987f4f6433dd28a3c0986193b044b99906e86403c1c84b29
        url: https://www.ecfr.gov/on/2026-07-01/title-45/part-164
        warning: >-
          The text includes the 2024 amendments on reproductive health care, such as §§ 164.502(a)(5)(iii) and 164.509,
          most of which a court vacated on 2025-06-18 (Purl v. HHS).
