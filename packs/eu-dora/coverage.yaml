format: 1
scope: [art_2, art_5..art_14, art_16..art_19, art_23..art_30]
not_modelled:
  - units:
      - art_11__para_11
      - art_16__para_3
      - art_18__para_3
      - art_18__para_4
      - art_26__para_11
      - art_28__para_9
      - art_28__para_10
      - art_30__para_5
    reason: a mandate for the European Supervisory Authorities and the Commission to make standards or guidelines
  - units: [art_19__para_1__subpara_2, art_26__para_9, art_26__para_10]
    reason: about which national authority is responsible
  - units: [art_19__para_6, art_19__para_7, art_19__para_8]
    reason: addressed to the authorities, which pass incident reports on
  - units: [art_26__para_7__subpara_2]
    reason: keeps responsibility for a test's impact with the entity, and requires no act of it
  - units: [art_26__para_8__subpara_3]
    reason: addressed to the authorities, which choose who must carry out threat-led testing
  - units: [art_19__para_2__subpara_2, art_19__para_2__subpara_3]
    reason: only says where else a voluntary notification of a cyber threat may go
