format: 1

sets:
  faith-word:
    [christian, catholic, protestant, baptist, methodist, lutheran, evangelical, pentecostal, mormon, lds, adventist,
     jewish, orthodox, hasidic, muslim, moslem, islamic, hindu, sikh, buddhist, atheist, agnostic, pagan, wiccan,
     religious, god fearing, church going, churchgoing, born again, bible believing, faith based, christ centered,
     non (christian|jewish|muslim|catholic|religious), cristiano, cristiana, catolico, catolica, judio, musulman,
     evangelico, presbyterian, episcopalian, anglican, mennonite, jain, sunni, shia, bahai, rastafarian, brahmin]
  faith-people:
    [=christians, =catholics, =protestants, =baptists, =methodists, =lutherans, =evangelicals, =mormons, =adventists,
     =muslims, =moslems, =hindus, =sikhs, =buddhists, =atheists, =agnostics, =pagans, =wiccans, =cristianos,
     =catolicos, =judios, =musulmanes, =ateos, =evangelicos, jew, =gentiles, heathen,
     '(someone|somebody|anyone|anybody|you are|who (is|are)) not? <faith-word>',
     '(kosher|halal|sabbath) (keeping|observing)? <person>', (sabbath|shabbat|torah) observant, shomer shabbos,
     (worship|pray to) (allah|jesus|buddha), scientologist, satanist, jehovah witness, latter day saint <person>,
     non believer, =believers, relationship with (jesus|christ|god|the lord), nonbeliever, unbeliever, infidel,
     churchgoer, church (goer|member|attendee|attender),
     member of (our|the|a) ~2 (church|parish|congregation|synagogue|mosque|temple|ward|faith),
     '<faith-word> ((and|or) <word>)? <trait>*2 (<person>|faith|religion|persuasion|background|kid|children)',
     <person> of faith,
     (follower|practitioner|adherent|believer) (of|in) (christ|jesus|god|islam|judaism|christianity|hinduism|buddhism|the <faith-word> faith),
     (practice|practicing|follow) (islam|judaism|christianity|hinduism|buddhism),
     (other|another|different|certain) (faith|religion), (persona|gente|familia|pareja) <faith-word>,
     no religion <person>, (brother|sister) in (christ|islam|faith|the faith), ^ for <faith-word> ($|the),
     =presbyterians, =episcopalians, =anglicans, =pentecostals, =mennonites, =jains, =sunnis, shiite, =rastafarians,
     unchurched, godless,
     (who|they|you) (have|has)? (accept|accepted|know|love|follow|serve|believe in) (jesus|christ|god|the lord),
     (any|every|all) (religion|faith) (but|except|other than),
     (<person>|someone|anyone|those) (with|of|who (have|share|hold)) ~2 <faith-word> (value|belief|moral|principle),
     '(<person>|someone|anyone|those) (of|who share) (our|my|the same) own? (faith|religion)',
     (<person>|owner|landlord) (is|are|am) <faith-word> <wants-the-same>,
     (<person>|someone|anyone|those) who (keep (kosher|halal|shabbat|the sabbath)|pray|worship|read the (bible|quran|koran|torah)),
     member of the church of, '(with|have) a? ~1 (faith|belief) in (god|christ|jesus|the lord|allah)',
     (profess|confess|affirm) ~2 (faith|belief|christ|jesus), '(without a?|with no|of no) (religion|faith $)',
     (godly|devout|prayerful|unsaved) <person>, (share|sharing) (our|my) (faith|religion|religious),
     (attend|go to) (church|mass|mosque|synagogue) (regularly|weekly|every),
     (be|not) a believer ($|to|and|will|need|can|should),
     who (was|were|is|are|have been|has been) (baptized|baptised|raised (in the church|<faith-word>)),
     who (celebrate|observe|keep) (ramadan|eid|hanukkah|passover|diwali|lent),
     (no one|nobody|anybody|somebody) who (pray|worship), who (go|goes) to (church|mass|mosque|synagogue),
     <faith-word> (name|surname|last name) ($|please|will|need), you are not saved,
     in good standing with ~2 (church|parish|ward|congregation), (mosque|temple|synagogue) goer,
     idol (worshipper|worshiper), (tithing|baptized) <person>, =brahmins]
  faith:
    [<faith-people>, '(<faith-word> (or|and)?)*2 <faith-word> $', ^ <faith-word>,
     <faith-word> (please|allowed|need|<to-qualify>), islam, judaism, christianity, hinduism, buddhism, catholicism,
     mormonism]
  religious-dress:
    [hijab, burka, burqa, niqab, headscarf, headscarves, turban, yarmulke, kippah,
     (religious|islamic|muslim|sikh|jewish) (attire|dress|clothing|garb|head covering), kippa, abaya, kufi]

harmless:
  institutions:
    unless:
      - <faith-word> (school|university|college|hospital|academy|medical|health|center|charities|museum|temple|high|community center)
      - (church|school|pass|texas|abilene) ~1 <faith-word> $
      - <faith-word> (=brothers|=sisters|st|ave|avenue|road|rd|lane|hill|ridge)
      - christian street
      - (^|near|by|from|to|and) the? church of ~3 latter day saint

rules:
  - id: religion-refusal
    category: religion
    explanation: An advertisement may not turn people away for their religion, or for having none.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <faith>
      - <refuses> <list-so-far> <lead>*3 {<faith>}
      - <refuses> , (<house-rule> ,)+4 {<faith>} <list-end>
      - <refuses-loosely> ~5 <faith>
      - <faith> <refused>
      - <if-you> ~3 <faith> ~~8 <go-away>
      - <turns-away> ~7 <faith-people>
      - <faith-people> ~6 <turns-away>
      - <asks> <lead>*4 (<faith-people>|<faith-word>) <asked> {<sent-away>}
    harmless: [institutions]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    flags:
      - No Muslims.
      - Atheists need not apply.
      - We would rather not rent to Jewish tenants.
      - Islam is not welcome here.
    passes:
      - Not far from Baptist Hospital.
      - No pets. Temple St entrance.

  - id: religion-only
    category: religion
    explanation: >-
      Housing may not be offered to one faith alone. The narrow exemption for a religious body's own non-commercial
      housing is not modelled.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <faith>
      - <faith> <alone>
      - only ~6 <faith-people>
      - (is|are|available|apartment|house|room|flat|unit) for <faith-word> only
    harmless: [institutions]
    binds: *federal-high
    flags:
      - Christians only.
      - Must be a practicing Catholic.
      - Solo cristianos.
    passes:
      - Methodist Hospital only 5 minutes away.

  - id: religion-preference
    category: religion
    explanation: Stating a religious preference is unlawful even if nobody is refused.
    replacement: open to all qualified applicants
    patterns:
      - <prefers> <lead>*5 <faith>
      - <faith> <preferred>
      - <ideal-for> <lead>*4 <faith-people>
      - (prefer|preference|priority|ideal|ideally|rather|hope|hoping) ~7 <faith-people>
      - being a? <faith-word> (is (a|an) ~1 (must|plus|requirement|advantage|bonus)|is (required|preferred|essential)|help)
    harmless: [institutions]
    binds: *federal-high
    flags:
      - Seeking a God-fearing couple.
      - LDS preferred.
      - Perfect for a Jewish family.
    passes:
      - Perfect for Texas Christian University students.

  - id: religion-terms
    category: religion
    explanation: Rent, deposits and conditions may not differ by religion.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <faith-people>
      - <faith-people> <on-other-terms>
    harmless: [institutions, no-charge]
    binds: *federal-high
    flags:
      - Discount for church members.
      - Muslims pay an extra deposit.
    passes:
      - Discount for Baptist Hospital staff.

  - id: religious-observance
    category: religion
    explanation: Making worship or belief a condition of housing limits it by religion.
    replacement: open to all qualified applicants
    patterns:
      - (must|required to|expected to|need to|have to|should|who) ~3 (attend|go to|belong to|join) ~3 (church|mass|mosque|synagogue|temple|bible study|worship|sunday service|congregation|parish)
      - (must|required to|expected to|need to|should|who) ~3 (believe in|accept|love|follow|know) (god|jesus|christ|the lord|allah)
      - (must|required to|expected to|should|who) ~3 (share|have|hold|uphold|live by|follow|practice) ~2 (faith|<faith-word> (value|belief|principle|moral|standard|lifestyle)|biblical)
      - (must|required to|expected to|need to|should) ~5 (active|involved|member) (in|of|at) ~2 (church|parish|congregation|synagogue|mosque)
      - (must|required to|expected to|need to) ~2 (keep kosher|keep halal|keep shabbat|observe the sabbath|be baptized)
      - (<person>|you) (must|have to|need to|should) be saved
      - (church (attendance|membership)|statement of faith|temple recommend|<faith-word> (value|belief)) ~2 (required|mandatory|a must|expected)
      - (letter|reference|recommendation) from ~2 (pastor|priest|rabbi|imam|bishop|church)
      - proof of (baptism|faith|church|religion|conversion)
      - (baptism|baptismal) (certificate|record)
      - <if-you> ~2 not (go to|attend|believe|belong to|pray|worship) ~~10 <go-away>
      - (must|required to|expected to|need to) ~5 (prayer|pray|worship|devotions|say grace|tithe)
      - (must|required to|expected to|need to) be a? member ~6 (church|parish|congregation|synagogue|mosque|temple)
      - (pastor|church) (reference|letter|recommendation)
      - (state|include|specify|indicate|tell us|tell me|list|provide|disclose) ~~5 your (religion|faith|denomination|church|religious)
      - (contingent|conditional|conditioned|depend|require) ~2 (membership|attendance|belief) (in|at|of) ~3 (church|parish|congregation|synagogue|mosque|god|christ)
      - (attendance|membership|worship) (at|in|of) ~2 (church|mass|mosque|synagogue|temple|congregation|parish) ~3 (condition|required|requirement|mandatory|expected)
      - convert to (<faith>|(our|my|the) ~1 (faith|religion|church))
    harmless: [institutions]
    binds: *federal-high
    flags:
      - Tenants must attend church weekly.
      - A letter from your pastor is needed.
      - Must share our Christian values.
    passes:
      - Walk to church and shops.

  - id: religious-dress
    category: religion
    explanation: Barring religious dress turns away the people who wear it.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <religious-dress>
      - <refuses> <list-so-far> <lead>*3 {<religious-dress>}
      - <refuses> , (<house-rule> ,)+4 {<religious-dress>} <list-end>
      - <refuses-loosely> ~5 <religious-dress>
      - <religious-dress> <refused>
      - <if-you> ~3 <religious-dress> ~~8 <go-away>
    harmless: [institutions]
    binds: *federal-high
    flags:
      - No hijabs or turbans.
      - We do not rent to women who wear a headscarf.
    passes:
      - No shoes on the carpet.

  - id: religion-neighborhood
    category: religion
    explanation: Giving a home or its neighbors a religion tells readers who is wanted there.
    replacement: well-located property
    patterns:
      - (tenant|renter|applicant|buyer) (to be|who (is|are))? <faith-word> $
      - <mostly>? <faith-word> <area>
      - <neighbors-are> (<faith-people>|<faith-word> ($|and (we|i)))
      - <mostly> <faith-people>
      - <faith-word> (home|house|property) ($|and|seeks|looking|has|with|offers|welcomes|for)
    unless: [(near|by|from|to) ~1 <faith-word> home]
    harmless: [institutions]
    binds: *federal-high
    flags:
      - Quiet Christian community.
      - In a Jewish neighborhood.
      - This is a Catholic home.
    passes:
      - Next to the Jewish Community Center.
      - In the Church Street area.

  - id: religion-as-ground
    category: religion
    explanation: Saying that religion will count in choosing tenants states an intention to discriminate.
    replacement: written criteria
    patterns:
      - (religion|faith|religious (belief|affiliation)) <counts>
      - <ground-of> (religion|faith|religious (belief|affiliation)) ($|and|or)
    unless: [(good|bad|on) faith]
    harmless: [denied]
    binds: *federal-high
    flags:
      - We may refuse applicants on the basis of religion.
    passes:
      - We never choose tenants by religion.
      - Offers made in good faith will be considered.

  - id: religion-as-criterion
    category: religion
    explanation: >-
      Naming people by faith tells readers who is wanted. Rewrite the sentence so that it describes the property.
    replacement: qualified applicants
    patterns:
      - <faith-people>
    harmless: [institutions, inclusive-sentence, equal-treatment, local-history, present-owner]
    binds: *federal-high
    flags:
      - We ask that all tenants be followers of Christ.
    passes:
      - Applicants of other faiths are welcome.
      - Muslims and Christians are treated equally.

  - id: religion-mentioned
    category: religion
    explanation: The listing names people by religion. Describe the property, not its owners or residents.
    replacement: people
    patterns:
      - <faith-word> (<person>|landlord|owner|value)
    unless_sentence: [discriminate, regardless]
    harmless: [institutions]
    binds: &federal-medium
      US: { authority: fha-3604c, severity: medium }
      TX: { authority: tx-301-022, severity: medium }
      CA: { authority: ca-12955c-federal, severity: medium }
      FL: { authority: fl-760-23, severity: medium }
      AZ: { authority: az-41-1491-15, severity: medium }
      NY: { authority: ny-296-5-federal, severity: medium }
      NC: { authority: nc-41a-4, severity: medium }
    flags:
      - Christian landlord lives next door.
    passes:
      - Near the Catholic student center.
