# The Act names neither NIS2 nor DORA. Articles 17(4), 26(5) and 73(9) speak only of financial or equivalent Union law.
format: 1
relationships:
  - kind: overlap
    basis: art_2__para_7
    units: []
    pack: eu-gdpr
    other_units: []
    summary: The GDPR applies alongside the AI Act, which leaves it untouched apart from its rules on correcting bias and on sandboxes.
  - kind: reference
    basis: art_3__point_52
    units: [art_6__para_3__subpara_3]
    pack: eu-gdpr
    other_units: [art_4__point_4]
    summary: Profiling, which keeps an Annex III system high-risk whatever its task, has its GDPR meaning.
  - kind: overlap
    basis: art_5__para_1__subpara_2
    units: [art_5__para_1__point_h, art_26__para_10]
    pack: eu-gdpr
    other_units: [art_9]
    summary: Outside law enforcement, the GDPR's limits on biometric data still govern remote identification.
  - kind: reference
    basis: art_26__para_9
    units: [art_13, art_26__para_9]
    pack: eu-gdpr
    other_units: [art_35]
    summary: A deployer feeds the provider's information into its data protection impact assessment.
  - kind: overlap
    basis: art_27__para_4
    units: [art_27]
    pack: eu-gdpr
    other_units: [art_35]
    summary: A fundamental rights impact assessment can build on a data protection impact assessment that covers the same ground, and is still required.
  - kind: reference
    basis: art_50__para_3
    units: [art_50__para_3]
    pack: eu-gdpr
    other_units: []
    summary: Deployers of emotion recognition or biometric categorisation must handle the personal data as the GDPR requires.
