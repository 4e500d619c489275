format: 1
scope: [art_2..art_4, art_20, art_21, art_23, art_26..art_28, art_29__para_4, art_34, annex_I, annex_II]
not_modelled:
  - units: [art_2__para_1__subpara_2]
    reason: switches off the Recommendation's rule on public ownership, which the size test therefore leaves out
  - units: [art_2__para_9]
    reason: applied as a condition of the rules that cite Article 2(7) and (8)
  - units: [art_2__para_11, art_2__para_13]
    reason: limits on the information that is supplied to or exchanged between authorities
  - units: [art_2__para_14]
    reason: leaves personal data to the GDPR and the ePrivacy Directive
  - units: [art_3__para_3, art_3__para_5, art_3__para_6, art_23__para_1__subpara_2, art_23__para_1__subpara_3, art_23__para_5, art_23__para_6, art_23__para_8, art_23__para_9, art_23__para_10, art_26__para_5, art_27__para_4]
    reason: addressed to Member States, their authorities or ENISA
  - units: [art_3__para_4__subpara_3, art_4__para_3, art_21__para_5, art_23__para_11]
    reason: addressed to the Commission
  - units: [art_4__para_2]
    reason: the test of equivalence for sector-specific acts; only DORA, which declares itself one, is modelled
  - units: [art_20__para_1__subpara_2, art_26__para_4]
    reason: preserves liability under other rules, and sets no duty
  - units: [art_21__para_1__subpara_2]
    reason: the standard by which the measures of Article 21(1) are judged, summarised in that duty
  - units: [art_3__para_4__subpara_4, art_27__para_5]
    reason: the channel for registration, which national law sets up
  - units: [art_34__para_1, art_34__para_2, art_34__para_3, art_34__para_6, art_34__para_8]
    reason: how authorities and courts set and impose fines and periodic payments
