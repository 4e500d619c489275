format: 1
relationships:
  - kind: precedence
    basis: art_4__para_1
    units: [art_20, art_21, art_23, art_29__para_4, art_32, art_33, art_34]
    pack: eu-dora
    other_units: [art_1__para_2, art_5, art_6, art_17, art_19, art_45]
    prevails: other
    summary: A financial entity under DORA follows that act on ICT risk, incident reporting and enforcement instead, but keeps its NIS2 class and still registers.
  - kind: reference
    basis: art_2__para_10
    units: [art_2__para_10]
    pack: eu-dora
    other_units: [art_2__para_4]
    summary: An institution that its Member State has left out of DORA is outside NIS2 as well.
  - kind: overlap
    basis: art_35__para_1
    units: [art_21, art_23]
    pack: eu-gdpr
    other_units: [art_33]
    summary: One incident can need both a NIS2 report and a GDPR breach notification, and the NIS2 authority tells the data protection authority of an infringement that may involve a notifiable breach.
  - kind: precedence
    basis: art_35__para_2
    units: [art_34]
    pack: eu-gdpr
    other_units: [art_58__para_2__point_i, art_83]
    prevails: other
    summary: Conduct that a data protection authority has fined as a personal data breach is not fined again under NIS2, though other enforcement measures remain.
  - kind: reference
    basis: art_2__para_14
    units: [art_2__para_14]
    pack: eu-gdpr
    other_units: [art_6]
    summary: Personal data processed for the purposes of NIS2 still need a legal basis under the GDPR.
  - kind: reference
    basis: art_6__point_25
    units: [art_6__point_24, art_6__point_25, art_6__point_26, art_6__point_27]
    pack: eu-eidas
    other_units: [art_3__point_16, art_3__point_17, art_3__point_19, art_3__point_20]
    summary: Trust services, their providers and qualified status mean what eIDAS says they do.
  - kind: precedence
    basis: art_42
    units: [art_21, art_23]
    pack: eu-eidas
    other_units: [art_19]
    prevails: this
    summary: NIS2 deleted the security and notification rules of eIDAS Article 19 from 18 October 2024; those that eIDAS has since gained in Articles 19a and 24(2) apply beside NIS2.
