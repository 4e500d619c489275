format: 1
id: uk-dpa-2018
version: '2026.12'
title: Data Protection Act 2018
jurisdiction: GB
nature: law
sources_checked: 2026-04-07
limitations:
  - The UK GDPR, which holds most duties of ordinary controllers, is not held. Nor are the regulations and codes made under this Act.
  - >-
    Three of the publisher's many versions are held. Between them, an answer gives the earlier text. Where the
    later one's notes date a change, the answer warns of an amendment, gives a repeal, or says that an inserted text is not held.
    A change that was itself replaced in between leaves no trace.
  - >-
    Days of commencement come from section 212 and the publisher's commencement notes; the commencement regulations were
    not read. A provision that had not commenced is `not_yet_applicable`. Powers to make regulations, which section
    212(2)(f) commenced on 2018-05-23, are not told apart.
  - >-
    The publisher marks Sch. 6 para. 62 and Sch. 19 paras. 76 and 201 as never commenced, and has no commencement note for
    Sch. 19 paras. 211 and 227. The text as enacted gives them the general day all the same.
  - >-
    Warnings of unapplied changes and of words in force for some purposes only need the fetched text. Unapplied changes are
    those listed on the day of the download, whatever the edition's date.
  - The summaries, vocabulary and days of commencement are model-written and have not been reviewed by counsel.
works:
  - iri: http://www.legislation.gov.uk/id/ukpga/2018/12
    designation: Data Protection Act 2018
    short_title: DPA 2018
    aliases: [DPA18, UK DPA, UK DPA 2018, UK Data Protection Act, 2018 c. 12]
    in_force: { from: 2018-05-23, basis: sec_212__subsec_2, counted: the day on which the Act was passed }
    editions:
      - date: 2018-05-23
        language: en
        source: https://www.legislation.gov.uk/ukpga/2018/12/enacted/data.xml
        url: https://www.legislation.gov.uk/ukpga/2018/12/enacted
        warning: >-
          This is DPA 2018 as enacted, without the amendments made before 2023-01-01, above all those of 2020-12-31 for
          the UK GDPR.
      - date: 2023-01-01
        language: en
        source: https://www.legislation.gov.uk/ukpga/2018/12/2023-01-01/data.xml
        url: https://www.legislation.gov.uk/ukpga/2018/12/2023-01-01
        warning: >-
          This is DPA 2018 as it stood on 2023-01-01. It was amended from 2023-01-25 onwards, and the next text held is
          that of 2026-04-07.
      - date: 2026-04-07
        language: en
        source: https://www.legislation.gov.uk/ukpga/2018/12/2026-04-07/data.xml
        url: https://www.legislation.gov.uk/ukpga/2018/12/2026-04-07
    application:
      - { from: 2018-05-25, basis: sec_212__subsec_1, counted: 'S.I. 2018/625, reg. 2' }
      - from: 2018-05-23
        basis: sec_212__subsec_2
        counted: the day on which the Act was passed
        units:
          [sec_1, sec_3, sec_182, sec_204, sec_205, sec_206, sec_209, sec_210, sec_212, sec_213__subsec_2, sec_214, sec_215]
      - from: 2018-07-23
        basis: sec_212__subsec_3
        counted: the end of two months beginning on 2018-05-23
        units: [sec_124, sec_177, sec_178, sec_179, annex_17]
      - from: 2018-07-23
        basis: sec_212__subsec_1
        counted: S.I. 2018/625, reg. 3
        units: [sec_123, sec_188, sec_189, sec_190, sec_191, sec_192, sec_193, sec_194, sec_195]
      - from: 2018-07-23
        basis: sec_212__subsec_3
        counted: the end of two months beginning on 2018-05-23; S.I. 2018/625, reg. 3
        units: [sec_125, sec_126, sec_127]
        scope: for the purposes specified there, which are all that the publisher's notes record
      - from: 2019-09-16
        basis: sec_212__subsec_1
        counted: S.I. 2019/1188, reg. 2
        units: [sec_93, sec_102, sec_103, sec_104, sec_105, sec_108]
