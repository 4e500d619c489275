# Model-written from the Act.
format: 1
en:
  synonyms:
    - legal: familial status
      lay: [families with children, family with kids, no children, no kids, adults only, pregnant tenant]
    - legal: sale or rental
      lay: [landlord, letting, lease, home seller]
    - legal: dwelling
      lay: [apartment, rental home, condo]
    - legal: renter
      lay: [tenant]
    - legal: handicap
      lay: [disability, disabled]
    - legal: advertisement
      lay: [property listing, rental listing, rental ad, housing ad]
    - legal: housing for older persons
      lay: [senior housing, retirement community, age-restricted community]
    - legal: residential real estate-related transaction
      lay: [mortgage, home loan]
    - legal: Secretary of Housing and Urban Development
      lay: [HUD]
  summaries:
    sec_3601: The national policy of fair housing.
    sec_3602: The meanings of the Fair Housing Act's terms.
    sec_3602__subsec_h: What counts as a disability in housing.
    sec_3602__subsec_k: 'What familial status means: children under 18 who live with a parent or guardian, and pregnancy.'
    sec_3603: Which homes the ban on housing discrimination reaches.
    sec_3603__subsec_b: >-
      Exemptions for a small landlord: a house sold or let by its owner, and an owner-occupied building for up to four
      families. Neither covers advertising.
    sec_3604: What a landlord, seller or agent may not do when selling or renting a home.
    sec_3604__subsec_a: >-
      A landlord or seller may not refuse a tenant or buyer for race, colour, religion, sex or national origin, or
      refuse families with children.
    sec_3604__subsec_b: No worse rent, deposit, terms or services for a tenant or buyer of a protected class.
    sec_3604__subsec_c: 'Discriminatory advertising: a property listing may not state a preference for or against a protected class.'
    sec_3604__subsec_d: Falsely telling someone of a protected class that a home is already taken.
    sec_3604__subsec_e: 'Blockbusting: urging owners to sell because a protected class is moving into the neighbourhood.'
    sec_3604__subsec_f: Housing discrimination against a tenant or buyer with a disability.
    sec_3604__subsec_f__para_3__subpara_A: A landlord must let a disabled tenant adapt the home at the tenant's cost.
    sec_3604__subsec_f__para_3__subpara_B: A landlord must make reasonable exceptions to rules for a disabled tenant.
    sec_3604__subsec_f__para_3__subpara_C: Wheelchair access in new apartment buildings.
    sec_3605: Discrimination in mortgage lending, brokering and home appraisals.
    sec_3606: Discrimination in access to a multiple-listing service or a brokers' organisation.
    sec_3607: Exemptions for religious bodies, private clubs and senior housing.
    sec_3607__subsec_b__para_1: Occupancy limits stay valid, and senior housing may exclude children.
    sec_3607__subsec_b__para_2: What qualifies as senior housing, for residents aged 55 or 62 and over.
    sec_3608: How HUD administers fair housing law.
    sec_3608a: Data on race and ethnicity in the Department of Agriculture's housing programmes.
    sec_3609: HUD's education and conciliation work on fair housing.
    sec_3610: Complaining to HUD of housing discrimination, and what HUD then does.
    sec_3610__subsec_a__para_1__subpara_A: 'How long there is to complain to HUD of housing discrimination: one year.'
    sec_3611: Subpoenas and witnesses in a fair housing case.
    sec_3612: Hearings on a charge of housing discrimination.
    sec_3612__subsec_g__para_3: Damages and civil penalties that an administrative judge may order for housing discrimination.
    sec_3613: Suing for housing discrimination.
    sec_3613__subsec_a__para_1: 'How long there is to sue for housing discrimination: two years.'
    sec_3613__subsec_c: What a court may award a victim of housing discrimination.
    sec_3614: Suits by the Attorney General over a pattern of housing discrimination.
    sec_3614-1: A lender's own tests of its fair housing compliance.
    sec_3614a: HUD's power to make fair housing rules.
    sec_3615: How the Fair Housing Act stands to state and local law.
    sec_3616: HUD's cooperation with state and local fair housing agencies.
    sec_3616a: Funding for fair housing initiatives.
    sec_3617: Threats or retaliation against someone who uses fair housing rights.
    sec_3618: Money for carrying out the Fair Housing Act.
    sec_3619: The rest of the Fair Housing Act stands if a part is invalid.
    sec_3631: The crime of using force or threats to keep someone from housing.
