format: 1
relationships:
  - kind: precedence
    basis: art_1__para_2
    units: [art_5, art_6, art_16, art_17, art_19, art_24, art_28]
    pack: eu-nis2
    other_units: [art_4, art_21, art_23]
    prevails: this
    summary: For a financial entity that is also essential or important, DORA is the sector-specific act that Article 4 of NIS2 lets displace its duties of risk management and incident reporting.
  - kind: overlap
    basis: art_19__para_1__subpara_6
    units: [art_19]
    pack: eu-nis2
    other_units: []
    summary: A Member State may require financial entities to send their DORA incident reports to the NIS2 authorities or CSIRTs as well.
  - kind: reference
    basis: art_3__point_2
    units: [art_3__point_2, art_3__point_4]
    pack: eu-nis2
    other_units: [art_6__point_1, art_6__point_2]
    summary: DORA takes from NIS2 its definitions of a network and information system and of its security.
  - kind: reference
    basis: art_45__para_1__point_c
    units: [art_45]
    pack: eu-gdpr
    other_units: []
    summary: Arrangements for sharing cyber threat intelligence must protect personal data as the GDPR requires.
  - kind: reference
    basis: art_56__para_1
    units: [art_56]
    pack: eu-gdpr
    other_units: []
    summary: Supervisors that process personal data under DORA do so under the GDPR, or under its counterpart for Union bodies.
