format: 1
id: us-hipaa
version: '2026.12'
title: HIPAA Security, Breach Notification and Privacy Rules
jurisdiction: US
nature: law
sources_checked: 2026-07-01
limitations:
  - >-
    Only subparts C, D and E of 45 CFR part 164 are held. Its subpart A and parts 160 and 162 are not, so neither are the
    definitions of covered entity, business associate and protected health information, preemption, or penalties.
  - >-
    The text is the eCFR's for one day, 2026-07-01. Earlier wordings, proposed rules and compliance dates are not
    modelled. The eCFR is not the official edition of the CFR.
  - >-
    The eCFR still prints the amendments of 2024 on reproductive health care, among them §§ 164.502(a)(5)(iii) and
    164.509. Most were vacated in Purl v. HHS (N.D. Tex., 2025-06-18), as law firms report; the order was not read. They
    are shown as printed. No other judgment was looked for.
  - The statutes (HIPAA, HITECH), 42 CFR part 2, HHS guidance and state law are not held.
  - The summaries and vocabulary are model-written and have not been reviewed by counsel.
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
