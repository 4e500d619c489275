format: 1

sets:
  race-word:
    [white, black, caucasian, african american, afro american, asian, oriental, negro, aryan, anglo, native american,
     american indian, pacific islander, biracial, interracial, mixed race, minority, non (white|black|asian),
     nonwhite, blanco, blanca, negra, afroamericano, asiatico, native hawaiian, alaska native]
  race-people:
    [=whites, =blacks, caucasian, =asians, (african|afro|native) =americans, american =indians, =orientals, =negroes,
     =negros, =minorities, =nonwhites, =aryans, =anglos, pacific =islanders, =blancos, =afroamericanos, =asiaticos,
     '<race-word> ((and|or) <word>)? <trait>*2 (<person>|race|<extraction>|kid|children)', <person> of color,
     '(someone|somebody|anyone|anybody|if you|you are|(<person>|subtenant|who) (is|are)|^ being) not? <race-word> (<clause-goes-on>|disqualifies)',
     (other|certain|another|same) =races, (persona|gente|familia) (de color|<race-word>), (blk|wht) <person>,
     (the|our) same race, mixed (couple|marriage), (indigenous|tribal) <person>, =eskimos, (alaska|hawaiian) =natives,
     native =hawaiians, bipoc, (our|my|their|your) own race, who look like (us|me),
     (match|fit) the (racial|ethnic) <word>, <person> of (another|a different) race,
     (<person>|owner|landlord) (is|are|am) <race-word> <wants-the-same>]
  race:
    [<race-people>, '(<race-word> (or|and)?)*2 <race-word> $', ^ <race-word>,
     <race-word> (please|allowed|need|<to-qualify>)]

harmless:
  decor:
    unless:
      - (appliance|cabinet|cabinetry|paint|painted|wall|tile|counter|countertop|finish|trim|carpet|curtain|blinds|kitchen|vanity|stainless|steel|gray|grey) (is|are|in|(must|should|can|may) not? be|or|and)*2 , (white|black|brown) (only|$)
      - (white|black|brown) ((and|or) <word>)? (appliance|cabinet|cabinetry|paint|wall|tile|granite|quartz|mold|sand|oak|picket|stainless|area rug|brick|curtain)
      - (=whites|=blacks) (creek|beach|ferry|road|rd|lane|ln|street|st|mill|bridge|lake|point)
      - caucasian (shepherd|ovcharka|mountain)
      - (painted|brick|big|large|tall|story|the) (white|black|brown) building
      - ^ (want|prefer|need|like) (white|black) <question-mark>
      - (^|any|every|all) (paint|color|shade|finish) ~3 , <but-not> (white|black|brown)
      - =whites (and|or|from) (color|dark)
      - (color|dark) (and|or|from) =whites

rules:
  - id: race-refusal
    category: race
    explanation: An advertisement may not turn people away because of their race.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <race>
      - <refuses> <list-so-far> <lead>*3 {<race>}
      - <refuses> , (<house-rule> ,)+4 {<race>} <list-end>
      - <refuses-loosely> ~5 <race>
      - <race> <refused>
      - <if-you> ~3 <race> ~~8 <go-away>
      - <turns-away> ~7 <race-people>
      - <race-people> ~6 <turns-away>
      - <asks> <lead>*4 (<race-people>|<race-word>) <asked> {<sent-away>}
      - no =natives $
    harmless: [decor]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    flags:
      - No blacks.
      - We will not rent to Asian families.
      - Minorities need not apply.
      - No se renta a negros.
      - All races are fine but not Asian.
    passes:
      - No pets, white appliances.
      - We do not discriminate against minorities.
      - No black mold.
      - Any paint is fine but not black.

  - id: race-only
    category: race
    explanation: Housing may not be offered to one race alone.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <race>
      - <race> <alone>
      - only ~6 <race-people>
      - (is|are|available|apartment|house|room|flat|unit) for <race-word> only
    harmless: [decor]
    binds: *federal-high
    flags:
      - Whites only.
      - Applicants must be Caucasian.
      - Reserved for black families.
    passes:
      - 'Appliances: white only.'
      - Only white cabinets were used.

  - id: race-preference
    category: race
    explanation: Stating a racial preference is unlawful even if nobody is refused.
    replacement: open to all qualified applicants
    patterns:
      - <prefers> <lead>*5 <race>
      - <race> <preferred>
      - <ideal-for> <lead>*4 <race-people>
      - (prefer|preference|priority|ideal|ideally|rather|hope|hoping) ~7 <race-people>
      - being a? <race-word> (is (a|an) ~1 (must|plus|requirement|advantage|bonus)|is (required|preferred|essential)|help)
    harmless: [decor]
    binds: *federal-high
    flags:
      - White tenants preferred.
      - Looking for a nice Asian couple.
      - Perfect for a black family.
    passes:
      - Looking for white cabinets and black counters?

  - id: race-terms
    category: race
    explanation: Rent, deposits and conditions may not differ by race.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <race-people>
      - <race-people> <on-other-terms>
    harmless: [decor, no-charge]
    binds: *federal-high
    flags:
      - Higher deposit for black applicants.
      - White tenants get a discount.
    passes:
      - Additional fee for black appliances.

  - id: race-neighborhood
    category: race
    explanation: Describing the race of the neighbors tells readers who is wanted there.
    replacement: well-located property
    patterns:
      - (tenant|renter|applicant|buyer) (to be|who (is|are))? <race-word> $
      - <mostly>? <race-word> <area>
      - <neighbors-are> (<race-people>|<race-word> $)
      - <mostly> <race-people>
      - (few|hardly any|not many) <race-people>
    harmless: [decor]
    binds: *federal-high
    flags:
      - Quiet white neighborhood.
      - The neighbors are mostly black.
      - All-white building.
    passes:
      - All white kitchen.
      - Close to the Black Forest area.
      - The white building on the corner.

  - id: race-inquiry
    category: race
    explanation: Asking applicants for their race or ethnicity signals that it will count.
    replacement: contact us to apply
    patterns:
      - (state|include|specify|indicate|tell us|tell me|send|list|provide|disclose) ~~5 your (race|ethnicity|skin color|racial background|ethnic background)
      - (of|from) (the same|our|my) own? race
    harmless: [decor]
    binds: *federal-high
    flags:
      - Reply with a photo and state your race.
    passes:
      - Minutes from the race track.

  - id: race-as-ground
    category: race
    explanation: Saying that race will count in choosing tenants states an intention to discriminate.
    replacement: written criteria
    patterns:
      - (race|ethnicity|skin color) <counts>
      - <ground-of> (race|ethnicity|skin color) ($|and|or)
    harmless: [denied]
    binds: *federal-high
    flags:
      - Race will be a factor in the selection of tenants.
    passes:
      - No applicant is refused because of race.
      - Were you denied a home because of your race? Call us.

  - id: race-as-criterion
    category: race
    explanation: >-
      Naming people by race tells readers who is wanted. Rewrite the sentence so that it describes the property.
    replacement: qualified applicants
    patterns:
      - <race-people>
    harmless: [decor, inclusive-sentence, equal-treatment, local-history, present-owner]
    binds: *federal-high
    flags:
      - The sellers hope that the house will go to a white family.
      - No deposit for white tenants.
    passes:
      - Tenants of every background, Asians and whites alike, live here.
      - Not far from Blacks Beach.
      - Choose your own color.

  - id: race-mentioned
    category: race
    explanation: The listing names people by race. Describe the property, not its owners, residents or neighbors.
    replacement: people
    patterns:
      - <race-people>
    unless_sentence: [discriminate, regardless, welcome]
    harmless: [decor]
    binds: &federal-medium
      US: { authority: fha-3604c, severity: medium }
      TX: { authority: tx-301-022, severity: medium }
      CA: { authority: ca-12955c-federal, severity: medium }
      FL: { authority: fl-760-23, severity: medium }
      AZ: { authority: az-41-1491-15, severity: medium }
      NY: { authority: ny-296-5-federal, severity: medium }
      NC: { authority: nc-41a-4, severity: medium }
    flags:
      - Owned by a white family.
    passes:
      - White family room with a fireplace.
