format: 1

sets:
  one-sex:
    [female, male, =woman, =women, =man, =men, lady, gentleman, gentlemen, =girl, =girls, =guys, =guy, =boys, gal,
     =bachelors, mujer, mujeres, hombre, dama, caballero, senorita, chica, varones, gent, =fellas,
     (fairer|fair|gentler) sex, businessman, businessmen, businesswoman, businesswomen, dude, bloke, lad]
  shared-home:
    [roommate, roomie, room mate, housemate, flatmate, to share, share (a|my|our|the|with),
     (shared|sharing) ~1 (home|house|apartment|apt|room|bath|bathroom|kitchen|living|unit|condo|space),
     room (for rent|available|in), (private|furnished|spare) room, dorm, dormitory, companera, companero, compartir,
     cuarto, habitacion]

harmless:
  not-a-tenant:
    unless:
      - <one-sex> (cave|made|dog|cat|pet|gym|locker|restroom|college|hospital|clinic|club|salon|scout|and girls|door)
      - (=men|male|=man|=boys) (and|or)? (=women|female|=woman|=girls)
      - (=women|female|=woman) (and|or)? (=men|male|=man)
      - (=women|lady) only (gym|fitness|sauna|spa|class)
      - maintenance (=man|=men|=guy|=guys)
      - you =guys
      - lady (lake|bird|of)
      - for the (=guys|=girls|=boys) $
      - (sorry|hey|hi|hello|thanks) =guys
      - (the|our) <word>? (lady|=man|=woman|=guy|gentleman) (next door|upstairs|downstairs|who (lives|owns))
      - gentleman (farm|farmer)
      - (gym|shelter|college|school|clinic|salon|club|spa|restroom|locker room|closet) ~2 for <one-sex>
      - (=women|=men) , (=women|=men) , (=families|=couples|=singles|and)
      - (=women|=men) and everyone

rules:
  - id: sex-refusal
    category: sex
    explanation: 'A home may not be refused to one sex, unless living areas are shared: then give `shared_living`.'
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <one-sex>
      - <refuses> <list-so-far> <lead>*3 {<one-sex>}
      - <refuses> , (<house-rule> ,)+4 {<one-sex>} <list-end>
      - <refuses-loosely> ~5 <one-sex>
      - (<one-sex>|(men|women) (application|offer)) <refused>
      - <if-you> ~3 <one-sex> ~~8 <go-away>
      - <asks> <lead>*4 <one-sex> <asked> {<sent-away>}
      - (we|i) ~2 keep <one-sex> out of (this|the|our|my) (building|complex|community|property)
    unless_sentence: [<shared-home>]
    harmless: [not-a-tenant]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    exemptions: &shared-exemption
      - when: { shared_living: true }
        severity: none
        because: >-
          An advertisement for shared living space may name one sex (Cal. Gov. Code § 12927(c)(2)(B); N.Y. Exec. Law §
          296(5)(a)(4)(ii); elsewhere, former 24 CFR § 109.20(b)(5)).
    flags:
      - No men.
      - We do not rent to single women.
      - Males need not apply.
      - Anybody may rent the cottage except men.
      - We have stopped renting to women.
      - Women cannot sign the lease without a co-signer.
    passes:
      - No man cave is complete without it.
      - No men, female roommate wanted.
      - { text: No men., context: { shared_living: true } }

  - id: sex-discouraged
    category: sex
    explanation: >-
      Warning off one sex is a limit, unless living areas are shared: then give `shared_living`. Remove the sentence.
    replacement: any applicant
    patterns:
      - <adverse> ~4 {<one-sex>}
      - not think <lead>*2 {<one-sex>} ~3 should
      - '{<one-sex>} ~4 <adverse>'
    unless_sentence: [<shared-home>]
    harmless: [not-a-tenant, inclusive-sentence, praise]
    binds: *federal-high
    exemptions: *shared-exemption
    flags:
      - Men have been a bad fit here.
    passes:
      - The man cave is too small for a pool table.
      - { text: Men have been a bad fit here., context: { shared_living: true } }
      - Sorry guys, no pets.

  - id: sex-only
    category: sex
    explanation: >-
      A home may not be offered to one sex alone, unless living areas are shared: then give `shared_living`.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <one-sex>
      - <one-sex> <alone>
      - all (female|male|=women|=men) (building|complex|property)
      - (=man|=men|male|=woman|=women|female) free (zone|building|complex|property|house|home)
      - <dwelling> is (just|meant)? for a? <one-sex> $
    unless_sentence: [<shared-home>]
    harmless: [not-a-tenant]
    binds: *federal-high
    exemptions: *shared-exemption
    flags:
      - Females only.
      - Tenant must be male.
      - Solo mujeres.
    passes:
      - Women-only gym nearby.
      - Room in a shared house, females only.
      - { text: Females only., context: { shared_living: true } }

  - id: sex-preference
    category: sex
    explanation: >-
      An advertisement may not prefer one sex, unless living areas are shared: then give `shared_living`.
    replacement: open to all qualified applicants
    patterns:
      - <prefers> <lead>*5 <one-sex>
      - <one-sex> <preferred>
      - (gender|sex) (preference|preferred|wanted|required) , <one-sex>
      - <ideal-for> <lead>*4 <one-sex>
      - being a? <one-sex> (is (a|an) ~1 (must|plus|requirement|advantage|bonus)|is (required|preferred|essential)|help)
    unless_sentence: [<shared-home>]
    harmless: [not-a-tenant]
    binds: *federal-high
    exemptions: *shared-exemption
    flags:
      - Female tenant preferred.
      - Looking for a quiet gentleman.
      - Ideal for a single woman.
      - We would feel safer with a female tenant.
    passes:
      - Ideal for men and women alike.
      - Female roommate wanted.
      - { text: Female tenant preferred., context: { shared_living: true } }

  - id: sex-as-criterion
    category: sex
    explanation: >-
      Naming applicants by sex tells readers who is wanted, unless living areas are shared: then give `shared_living`.
    replacement: qualified applicants
    patterns:
      - (male|female|lady|=woman|=women|gentleman) (applicant|=renters|buyer|candidate)
      - <dealing> ~5 (to|for|from|(signed|submitted|made) by) (single|young|older|all)? {(=women|=men|=ladies|=gentlemen|=males|=females|(male|female) <person>|a (=woman|=man|=lady|=male|=female) $)}
    unless_sentence: [<shared-home>]
    harmless: [not-a-tenant, inclusive-sentence, equal-treatment]
    binds: *federal-high
    exemptions: *shared-exemption
    flags:
      - Female applicants move to the front of the line.
      - The deposit is waived for ladies.
    passes:
      - Male and female applicants get the same terms.
      - The deposit is the same for men as for women.

  - id: sex-terms
    category: sex
    explanation: Rent, deposits and conditions may not differ by sex.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <one-sex>
      - <one-sex> <on-other-terms>
      - (we|i|owner|landlord|management) ~1 charge <lead>*4 <one-sex> ~2 (<dearer>|less|lower|smaller)
      - (put|place|assign|keep|restrict|confine) <lead>*4 <one-sex> (in|on|to) ~1 <lesser-part>
      - (=women|=men|=males|=females|=woman|=man|=ladies|(male|female|=women) <person>) <singled-out>
      - only the (husband|wife) (may|can) (sign|apply)
      - (wife|husband|<one-sex>) (income|earnings|salary|wage|credit) ~2 not be? (count|counted|considered|accepted)
      - (husband|father|male) ~2 (consent|permission|signature|approval) ~1 (required|needed)
    harmless: [not-a-tenant, no-charge]
    binds: *federal-high
    flags:
      - Men pay a higher deposit.
      - Reduced rent for women.
      - I charge men a bigger deposit.
      - Women must show a second reference.
      - Men $900, women $800.
      - A wife's salary is not counted.
    passes:
      - Extra fee for male dogs.
      - Women must see this closet!

  - id: sex-shared-living
    category: sex
    explanation: >-
      Naming a sex is allowed only where living areas are shared. The wording suggests that they are: confirm it with
      `shared_living`.
    replacement: open to all qualified applicants
    patterns:
      - (<refuses>|<limits-to>|<prefers>|<ideal-for>) <lead>*5 <one-sex>
      - <one-sex> (<alone>|<preferred>|<refused>)
      - <one-sex> (roommate|roomie|housemate|flatmate|to share)
    harmless: [not-a-tenant]
    binds: &federal-medium
      US: { authority: fha-3604c, severity: medium }
      TX: { authority: tx-301-022, severity: medium }
      CA: { authority: ca-12955c-federal, severity: medium }
      FL: { authority: fl-760-23, severity: medium }
      AZ: { authority: az-41-1491-15, severity: medium }
      NY: { authority: ny-296-5-federal, severity: medium }
      NC: { authority: nc-41a-4, severity: medium }
    exemptions: *shared-exemption
    high_when: { shared_living: false }
    flags:
      - { text: Female roommate wanted., context: { shared_living: false }, severity: high }
      - Female roommate wanted.
      - Room in a shared house, men only.
    passes:
      - Roommate wanted for a sunny flat.
      - { text: Female roommate wanted., context: { shared_living: true } }

  - id: sexual-conditions
    category: sex
    explanation: >-
      Tying housing to sexual favors or to a tenant's looks is discrimination because of sex, in shared homes too.
    replacement: the same terms apply to every applicant
    patterns:
      - (rent|room|housing|stay) ~5 (exchange|return|trade) for ~2 (sex|sexual|intimacy|companionship|favor|cuddle|massage)
      - (attractive|pretty|sexy|cute|hot|good looking) (young|single)? (female|=woman|=women|=girl|=girls|lady)
      - (roommate|tenant) with benefits $
      - sexual (favor|service|arrangement)
    harmless: [not-a-tenant]
    binds: *federal-high
    flags:
      - Free rent in exchange for companionship.
      - Discount for an attractive young woman.
    passes:
      - Attractive kitchen.
      - Reduced rent in exchange for yard work.
