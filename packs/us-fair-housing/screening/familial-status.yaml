format: 1

sets:
  children:
    [child, children, kid, kiddo, kiddie, =minors, baby, infant, toddler, newborn, teen, teenager, youngster,
     little =ones, preschooler, grandkid, grandchild, grandchildren, offspring, tot, tyke, juvenile,
     underage <person>, preteen, adolescent, schoolchildren, (young|small) =ones, dependent, rugrat, young family,
     school age, nino, nina, hijo, bebe, menores, little =feet, =brats, young =uns, stepchildren,
     (son|daughter) under,
     '(anyone|anybody|person|people|occupant|resident|those) (under|below|younger than) (the? age of?)? (18|eighteen)',
     a =minor ($|child|should|will|must|may|need|in|living|under)]
  families: [=families, family $, (large|big|growing) family, =parents, =familias]
  single-parent: [(single|unwed|solo|unmarried) (mom|mother|dad|father|parent), madre soltera]
  pregnant:
    ['pregnant <person>?', pregnancy, (expectant|expecting) (mother|mom|parent|couple), expecting (a (baby|child)|$),
     (planning|plan) (to have|on having|to start|on starting|a) ~1 (children|kid|baby|family), embarazada,
     (baby|child) on the way, =mothers to be, =moms to be]
  childless: [childless, (child|kid|children) (free|less), childfree, kidless, empty nester, dink]
  adults: [=adults, adult $, ^ adult, (mature|adult|grown up) (<person>|living), grown ups, grownup, =adultos]
  small-household:
    [=singles, single (person|professional|adult|individual|occupant|tenant), couple $, =couples, ^ couple,
     (a|young|professional|working|retired|quiet|mature|older) =couple, (young|working) professional, =professionals,
     retiree, =solteros, persona sola]
  senior-age: ['55', '62', fifty five, sixty two]
  senior-words:
    [<senior-age> (plus|and (over|older|up|better|above)|or (over|older|better|above)|years (of age|and|or)),
     (age|aged|over) <senior-age>, senior (community|living|housing|apartment|building|park), retirement community,
     housing for older persons]
  young-age: ['18', '19', '20', '21', '25', '30', '35', '40', '45', '16', '12', twelve, sixteen, eighteen, twenty, twenty one, twenty five, thirty]

harmless:
  childrens-places:
    unless:
      - <children> (play|playground|playroom|pool|park|museum|hospital|club|room|area|care|zone|activity|program|center|library|splash|lock|gate|support|proof|menu|grand|bedroom|toy|bike|gear|furniture|sitter)
      - (children|child|kid) s <word>
      - (<children>|allowed|permitted) (in|at|on|inside|near|to use) the? <amenity>
      - (unsupervised|unattended|unaccompanied) <children>
      - <children> ~6 (unsupervised|unattended|unaccompanied|without (adult|supervision|an adult|a parent))
      - dependent (on|upon)
  adult-amenities:
    unless:
      - (=adults|adult) only (<amenity>|swim|lap|hour|lounge|area|sundeck)
      - <amenity> (is|are)? for? (=adults|adult) only
      - (=couple|couples) (of|block|minute|mile|day|week|month|step)
      - all =adults
      - (18|eighteen) ~~6 (apply|application|sign|screened|background|credit check|be listed)
      - only =adults (need|have|are required|must)? to? (sign|pay|apply for|be screened|are screened|fill)
      - (check|screening|fee|report) ~2 (apply|applies|required|run|charged|is|are) (to|for|on|of) =adults only
      - (check|screening|fee|report) ~2 only (to|for|on|of|applies to) =adults
      - (sign|use|swim) ~~6 (unless|<provided>) <tenant-is> an? <adults>

rules:
  - id: children-refusal
    category: familial_status
    explanation: >-
      An advertisement may not turn away households with children, unless the property is housing for older persons:
      then give `senior_housing`.
    replacement: open to households of every kind
    patterns:
      - <refuses> <lead>*5 <children>
      - <refuses> <list-so-far> <lead>*3 {<children>}
      - <refuses> , (<house-rule> ,)+4 {<children>} <list-end>
      - <refuses-loosely> ~5 <children>
      - <children> <refused>
      - <if-you> ~3 <children> ~~8 <go-away>
      - not (a|an|very|really)? (<children>|family) (friendly|oriented|safe|appropriate|building|complex|community|property)
      - (zero|0) <children>
      - (pet|dog|cat) ~3 , (but|and)? not <children>
      - <children> ~4 (disqualify|disqualifies)
      - leave ~2 <children> (behind|elsewhere)
      - <asks> <lead>*4 (<children>|<families>|<pregnant>|<single-parent>) <asked> {<sent-away>}
      - (ok|yes|fine|welcome|allowed) , but? {<children>} (is|are)? not $
      - (<limits-to>|<prefers>) <lead>*4 <children> (is|are|have) (all)? (grown|moved out|left home|flown|adult)
      - (we|i|voted|decided|want) ~2 keep (<children>|<families>) out ($|of (this|the|our|my) (building|complex|community|property))
      - (<person>|pair) , not <lead>*4 {<children>} $
      - <all-but> <lead>*5 {(<children>|<families>|<pregnant>)}
    unless_sentence: [<senior-words>]
    harmless: [welcomed, childrens-places]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    exemptions: &senior-exemption
      - when: { senior_housing: true }
        severity: none
        because: Housing for older persons may limit age and exclude children (42 U.S.C. § 3607(b)).
    flags:
      - NO  KIDS
      - We are unable to accommodate children.
      - No pets or kids.
      - Not the right fit for families with toddlers.
      - 'Children: no'
      - No se aceptan niños.
      - Are kids okay? Sorry, no.
      - Cats ok, kids not.
      - Sorry, we no accept kids.
      - Children not allow.
      - I will not sign a lease with anyone who has children.
      - No discrimination based on race, but no kids.
      - Equal housing opportunity, but no kids.
      - No one is refused because of race, children not allowed.
      - The flat is yours as long as you do not have kids.
      - No one is turned away except people with babies.
      - We refuse no one for their race, children can not live here.
    passes:
      - No pets, kids welcome.
      - No children's play area.
      - No smoking. Children love the yard.
      - No children in the hot tub.
      - { text: NO  KIDS, context: { senior_housing: true } }
      - Have kids? No problem!
      - We do not have a no-children policy.
      - No need to take the kids anywhere.
      - Have kids? Don't call anyone else!
      - Tell us, and report any agent who refuses to rent to families with children.
      - We may not discourage families with children from applying.
      - We do not take children or pregnancy into account.
      - If you have kids, you will not get a better garden.
      - The fee is $30 for everyone except minors.
      - If you have kids, you will never have to move.

  - id: children-discouraged
    category: familial_status
    explanation: >-
      Telling households with children, however politely, that a home will not do for them is a limit by familial
      status. Remove the sentence.
    replacement: a household of any kind
    patterns:
      - <adverse> ~~10 {<children>}
      - (prefer|preference|priority|only|ideal|ideally|must) ~~8 (no|without|not have) ~2 {<children>}
      - '{<children>} ~~10 <adverse>'
      - <adverse> ~4 {(=families|=parents)}
      - '{(=families|=parents)} ~4 <adverse>'
      - (no|without) ~3 {<children>} $
    unless_sentence: [<senior-words>]
    unless:
      ['(my|our) (own)? <children>', '<children> ~4 (in|at|on|inside|near|to use) the? <amenity>',
       (list|name) (all|every) ~~3 <children>]
    harmless: [welcomed, childrens-places, inclusive-sentence, praise, something-else-refused]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - Sorry, this will not work if you have little ones.
      - Toddlers are a deal breaker.
      - Applications with children listed will be tossed.
      - We obey fair housing law, but toddlers would be a poor fit.
      - The same rules for all, toddlers would be a poor fit.
    passes:
      - Sorry, no pets, but kids are welcome.
      - Sorry, the kids pool is closed.
      - { text: 'Sorry, this will not work if you have little ones.', context: { senior_housing: true } }
      - No extra charge for children.
      - It is illegal to refuse to rent to families with children.
      - We love kids but can't take dogs.
      - The house is too small for our kids.
      - Nobody will be denied a lease on account of religion, disability or having kids.
      - If you feel you were turned down because you have children, call HUD.
      - We refuse nobody for having children.

  - id: families-refusal
    category: familial_status
    explanation: Turning away families, or large ones, is turning away households with children.
    replacement: open to households of every kind
    patterns:
      - <refuses> <lead>*5 <families>
      - <refuses> <list-so-far> <lead>*3 {<families>}
      - <refuses> , (<house-rule> ,)+4 {<families>} <list-end>
      - <refuses-loosely> ~5 <families>
      - <families> <refused>
      - <if-you> ~3 <families> ~~8 <go-away>
    unless: [(single|multi|two|one) family, (friend|visiting) (and|or) family, =parents (signature|guarantee)]
    unless_sentence: [<senior-words>]
    harmless: [welcomed, childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - No families.
      - Not suitable for a large family.
    passes:
      - No family room.
      - Single-family home, no pets.
      - { text: No families., context: { senior_housing: true } }

  - id: single-parent-refusal
    category: familial_status
    explanation: A parent who lives with a child is protected, married or not.
    replacement: open to households of every kind
    patterns:
      - <refuses> <lead>*5 <single-parent>
      - <refuses> <list-so-far> <lead>*3 {<single-parent>}
      - <refuses> , (<house-rule> ,)+4 {<single-parent>} <list-end>
      - <refuses-loosely> ~5 <single-parent>
      - <single-parent> <refused>
      - <if-you> ~3 <single-parent> ~~8 <go-away>
      - <turns-away> ~7 <single-parent>
      - <single-parent> ~6 <turns-away>
    harmless: [welcomed, childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - No single moms.
    passes:
      - Single parents are welcome.
      - { text: No single moms., context: { senior_housing: true } }

  - id: pregnancy-refusal
    category: familial_status
    explanation: Familial status covers pregnancy and seeking custody of a child (42 U.S.C. § 3602(k)).
    replacement: open to households of every kind
    patterns:
      - <refuses> <lead>*5 <pregnant>
      - <refuses> <list-so-far> <lead>*3 {<pregnant>}
      - <refuses> , (<house-rule> ,)+4 {<pregnant>} <list-end>
      - <refuses-loosely> ~5 <pregnant>
      - <pregnant> <refused>
      - <if-you> ~3 <pregnant> ~~8 <go-away>
      - (pregnant|pregnancy|have a baby|has a baby|baby (arrives|is born)) ~~6 (must (move|leave|vacate)|(have|need|asked) to (move|leave|vacate)|terminated|terminate|evicted|end)
      - <adverse> ~~5 (become|get|is|are) {<pregnant>}
      - '{<pregnant>} ~5 <regret>'
    harmless: [welcomed, childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - No pregnant women.
      - Tenants who become pregnant must move out.
      - You'll have to move out if you get pregnant.
      - If you are pregnant, this house is not open to you.
    passes:
      - Near the pregnancy clinic.
      - { text: No pregnant women., context: { senior_housing: true } }
      - A pregnancy will not count against you.

  - id: adults-only
    category: familial_status
    explanation: Limiting housing to adults excludes children. Only housing for older persons may do so.
    replacement: open to households of every kind
    patterns:
      - <limits-to> <lead>*5 <adults>
      - <adults> <alone>
      - (adult|=adults) only <area>
      - all adult <area>
      - only ~6 (entirely|solely|exclusively|wholly) of =adults
      - for (quiet|working|responsible)? (=adults|grown ups|=grownups) $
      - (resident|tenant) (is|are) all =adults ~~6 {(keep|keeping) it that way}
      - only ~4 (everyone|everybody|all <person>) (is|are) (an? <adults>|(over|at least) <young-age>)
    unless_sentence: [<senior-words>]
    harmless: [adult-amenities]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - Adults only.
      - Restricted to mature adults.
      - Solo adultos.
    passes:
      - Adults-only pool and a splash pad.
      - Include income from all adults.
      - 55+ community, adults only.
      - { text: Adults only., context: { senior_housing: true } }
      - Only adults need to sign the lease.
      - The screening fee applies to adults only.

  - id: adults-preferred
    category: familial_status
    explanation: Preferring adults, or people with no children, discourages families.
    replacement: open to households of every kind
    patterns:
      - <prefers> <lead>*5 <adults>
      - <adults> <preferred>
      - <prefers> <lead>*5 <childless>
      - <childless> <preferred>
      - <limits-to> <lead>*5 <childless>
      - <childless> <alone>
      - (<prefers>|<limits-to>) ~6 (without|with no|who (do|does|will) not ~3) <children>
    unless_sentence: [<senior-words>]
    harmless: [adult-amenities]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - Adults preferred.
      - Seeking a childless couple.
      - Empty nesters only.
    passes:
      - Application fee is $30 per adult.
      - { text: Adults preferred., context: { senior_housing: true } }

  - id: child-free-property
    category: familial_status
    explanation: Calling a property free of children states that they are not wanted.
    replacement: quiet
    patterns:
      - (child|kid|children) (free|less)
      - (childfree|childless|kidless)
      - (without|away from|free from|none of) ~3 (noisy|screaming|noise of|sound of) <children>
      - no (noisy|screaming|loud|crying|rowdy) <children>
    unless_sentence: [<senior-words>]
    harmless: [welcomed, childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - A peaceful child-free building.
      - No screaming kids here.
    passes:
      - Kids eat free next door.
      - { text: A peaceful child-free building., context: { senior_housing: true } }

  - id: adult-community
    category: familial_status
    explanation: >-
      "Adult community" and the like exclude children without showing that the property is housing for older persons.
    replacement: residential community
    patterns:
      - (adult|=adults|grown up) (community|building|living|complex|park|section|property|neighborhood|lifestyle|residence|environment)
    unless: [active adult]
    unless_sentence: [<senior-words>]
    harmless: [welcomed, childrens-places]
    binds:
      US: { authority: hud-100-306, severity: high }
    exemptions: &seniorlow-exemption
      - when: { senior_housing: true }
        severity: low
        because: >-
          Housing for older persons may exclude children, but should state its age rule instead (24 CFR § 100.306(b)).
    flags:
      - Quiet adult community.
    passes:
      - Adult education center nearby.
      - Active adult community.
      - Adult living for ages 55 and over.

  - id: minimum-age-of-occupants
    category: familial_status
    explanation: >-
      A minimum age for everyone in the home excludes children. An age for signing the lease is another matter.
    replacement: open to households of every kind
    patterns:
      - (<refuses>|<refuses-loosely>) <lead>*4 (under|below|younger than) (the? age of?)? <young-age>
      - (occupant|resident|everyone|household member|all tenant|all person) ~4 (must|need to|have to|has to) be ~3 <young-age>
      - require ~3 (occupant|resident) (to)? be ~2 <young-age>
      - (<person>|anyone|^) (under|younger than) (the? age of?)? <young-age> s? <refused>
      - <young-age> (plus|and (over|older|up)|or (over|older)) (only|<area>)
      - <limits-to> <lead>*3 (<person>|those) (over|older than|aged|age)? (the? age of?)? <young-age> ($|years|plus|and|or)
      - over <young-age> only
    unless:
      [<young-age> (month|pound|lb|week|day), '<young-age> ~3 (in|at|use) the? <amenity>',
       <young-age> ~4 to (apply|sign), no (applicant|application) ~2 under]
    unless_sentence: [<senior-words>]
    harmless: [welcomed, childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - No one under 18.
      - All occupants must be 21 or older.
      - 18+ only.
    passes:
      - Applicants must be 18 to sign.
      - No pets under 12 months.
      - Occupants over 18 must apply.
      - { text: No one under 18., context: { senior_housing: true } }

  - id: singles-or-couples-only
    category: familial_status
    explanation: Limiting a home to singles, couples or professionals leaves out households with children.
    replacement: open to households of every kind
    patterns:
      - <limits-to> <lead>*5 <small-household>
      - <small-household> <alone>
    unless:
      [single (person|occupant|tenant) only, only ~1 single (person|occupant|tenant), (by|licensed) ~1 =professionals]
    unless_sentence: [<senior-words>]
    harmless: [adult-amenities]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - Singles only.
      - Couples only.
      - Working professionals only.
    passes:
      - Only a couple of blocks to the beach.
      - Single-level living only.
      - { text: Singles only., context: { senior_housing: true } }

  - id: singles-or-couples-preferred
    category: familial_status
    explanation: >-
      Describing the ideal occupant as single, a couple or an empty nester can discourage families. Describe the space
      instead.
    replacement: with a practical layout
    patterns:
      - <prefers> <lead>*5 <small-household>
      - <small-household> <preferred>
      - <ideal-for> <lead>*4 <small-household>
      - <ideal-for> <lead>*4 <childless>
      - <ideal-for> <lead>*4 <adults>
      - bachelor pad
    harmless: [adult-amenities]
    binds: &federal-medium
      US: { authority: fha-3604c, severity: medium }
      TX: { authority: tx-301-022, severity: medium }
      CA: { authority: ca-12955c-federal, severity: medium }
      FL: { authority: fl-760-23, severity: medium }
      AZ: { authority: az-41-1491-15, severity: medium }
      NY: { authority: ny-296-5-federal, severity: medium }
      NC: { authority: nc-41a-4, severity: medium }
    exemptions: *senior-exemption
    flags:
      - Perfect for a young professional.
      - Great for empty nesters.
    passes:
      - Perfect for entertaining.
      - Professional management.
      - { text: Perfect for a young professional., context: { senior_housing: true } }

  - id: children-surcharge
    category: familial_status
    explanation: A household may not be charged more, or held to other terms, because it has children.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <children>
      - <children> <on-other-terms>
      - <sum> ~4 (per|for each|each) additional? (child|kid|minor|baby)
      - (child|kid|children) (surcharge|deposit)
      - (we|i|owner|landlord|management) ~1 charge <lead>*4 (<children>|<families>) ~2 <dearer>
      - (steer|direct|send|refer) <lead>*3 <children> to <elsewhere>
      - (put|place|assign|keep|restrict|confine|limit|house) <lead>*3 (<person> with <lead>? <children>|=families) (in|on|to) ~1 <lesser-part>
      - (<charge>|surcharge) ~3 (for (each|every)|per) additional? (child|kid|minor|baby)
      - (<person>|anyone|those|parent) (with|who have) <lead>*2 <children> <singled-out>
      - <children> (is|are)? (allowed|permitted|welcome|accepted) {(only (in|on) the? <lesser-part>|(in|on) the? <lesser-part> <dwelling>? only)}
    unless_sentence:
      [(must|shall|will) be (given|offered|provided|told), supervise, supervision, accompany, window guard,
       lead (paint|based)]
    unless: [(pass|ticket|admission|membership) ~~8 <children>]
    harmless: [welcomed, childrens-places, no-charge]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - Extra deposit for families with children.
      - $50 a month per child.
      - Families with kids on the first floor only.
      - We put families with children in the back building.
      - Families with kids may rent only in Building B.
      - Rent is $900 for a couple and $1,100 for a couple with a baby.
      - Households with kids are offered short leases only.
      - Kids are allowed in ground floor apartments only.
      - Every child adds $60 to the rent.
    passes:
      - No extra charge for children.
      - $40 per adult.
      - { text: Extra deposit for families with children., context: { senior_housing: true } }
      - Do you charge extra for children? No.
      - Tenants with children must be given window guards.
      - Families with children pay the same deposit.
      - A pool pass is $30 for adults and $10 for kids.

  - id: children-limit
    category: familial_status
    explanation: >-
      A cap on the number or age of children, unlike a reasonable cap on occupants, singles out families.
    replacement: occupancy limits follow the local code
    patterns:
      - (maximum|max|limit|limit ~3 to|limited to|no more than|at most|up to|only) , of? (<number>|one|two|three) <children>
      - (<number>|one|two|three) <children> (maximum|max|only|limit|at most)
      - <children> must be (over|at least|older than|under|<number>)
      - (one|two) <children> (is|are)? (fine|ok) , but ~4 (too many|not|no more)
      - (older|grown|school age) <children> only
      - <children> (over|older than|under) <word> only
      - maximo <word> <children>
    unless: [must be ~4 to use]
    unless_sentence: [playground, splash pad, (kiddie|wading) pool]
    harmless: [childrens-places]
    binds: *federal-high
    exemptions: *senior-exemption
    flags:
      - One child maximum.
      - Children must be over 12.
    passes:
      - Maximum of four occupants.
      - { text: One child maximum., context: { senior_housing: true } }

  - id: children-amenity-rule
    category: familial_status
    explanation: Rules that keep children from shared facilities can be unlawful unless safety requires them.
    replacement: posted safety rules apply
    patterns:
      - no <children> (allowed|permitted)? (in|at|on) the? <amenity>
      - <children> ~4 not (allowed|permitted) (in|at|on|to use) the? <amenity>
      - <children> ~2 not ~2 play (outside|in|on)
      - (adult|=adults) only <amenity>
    binds: *federal-medium
    exemptions: *senior-exemption
    flags:
      - Children are not allowed in the pool.
    passes:
      - Children's pool and playground.
      - { text: Children are not allowed in the pool., context: { senior_housing: true } }

  - id: senior-housing-claim
    category: familial_status
    explanation: >-
      An age limit is lawful only in housing for older persons. The wording claims that exemption: confirm it with
      `senior_housing`.
    replacement: open to households of every kind
    patterns:
      - <senior-age> (plus|and (over|older|up|better|above)|or (over|older|better|above)|years (of age|old|and|or))
      - (must be|age|aged|adult|resident|no one under|nobody under|mayores de) (over|at least)? <senior-age>
      - (senior|senior citizen|elderly|retiree) only
      - only (for|to)? (=seniors|senior citizen|retiree)
      - age (restricted|qualified)
      - active adult
      - (senior|retirement) (community|housing|building|apartment|living)
      - no <children>
      - <children> <refused>
      - =adults only
    unless:
      [<senior-age> plus (tax|fee|utility|deposit|channel|acre|restaurant),
       (route|highway|hwy|interstate|i) <senior-age>]
    harmless: [welcomed, childrens-places, adult-amenities]
    binds: *federal-medium
    exemptions: *senior-exemption
    high_when: { senior_housing: false }
    flags:
      - { text: Seniors only., context: { senior_housing: false }, severity: high }
      - 55+ community.
      - Seniors only.
      - Residents must be 62 or older.
      - A 55+ park, no children.
    passes:
      - Near Route 55.
      - Senior center nearby.
      - $55 plus tax.
      - { text: 55+ community., context: { senior_housing: true } }

  - id: families-preferred
    category: familial_status
    explanation: Favoring families suggests that other households are less welcome. Describe the rooms instead.
    replacement: with room to spread out
    patterns:
      - (perfect|ideal) for a? (young|growing|small)? family
      - =families (only|preferred)
    harmless: [welcomed, childrens-places]
    binds:
      US: { authority: hud-109-20, severity: advisory }
    flags:
      - Perfect for a growing family.
    passes:
      - Large family room.
