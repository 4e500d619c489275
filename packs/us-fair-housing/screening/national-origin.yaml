format: 1

sets:
  origin-word:
    [hispanic, latino, latina, latinx, chicano, mexican, puerto rican, cuban, dominican, haitian, jamaican,
     guatemalan, honduran, salvadoran, venezuelan, colombian, brazilian, (central|south|latin) american, american,
     canadian, european, irish, italian, polish, german, french, greek, russian, ukrainian, hungarian, romanian,
     albanian, armenian, british, african, nigerian, somali, ethiopian, arab, arabic, middle eastern, iranian,
     persian, iraqi, syrian, afghan, turkish, egyptian, israeli, palestinian, lebanese, indian, pakistani,
     bangladeshi, nepali, desi, punjabi, gujarati, chinese, japanese, korean, vietnamese, filipino, thai, hmong,
     cambodian, spanish, portuguese, foreign, foreign born, ethnic, bengali, telugu, tamil, marathi, malayali,
     sri lankan, burmese, laotian, indonesian, malaysian, taiwanese, mongolian, tibetan, samoan, tongan, kurdish,
     yemeni, saudi, jordanian, moroccan, algerian, sudanese, eritrean, kenyan, ghanaian, congolese, liberian, bosnian,
     serbian, croatian, bulgarian, czech, slavic, scandinavian, swedish, norwegian, scottish, australian, uzbek,
     peruvian, ecuadorian, nicaraguan, bolivian, chilean, argentinian, guyanese, trinidadian, caribbean, romani,
     gypsy, west indian, kazakh, lithuanian, belarusian, cameroonian, senegalese, ugandan, libyan, tunisian,
     panamanian]
  country:
    [mexico, china, india, '(east|west|north|south|southeast|eastern|western|southern|central)? (africa|asia|europe)',
     the middle east, (central|south|latin) america, haiti, cuba,
     venezuela, guatemala, honduras, el salvador, puerto rico, russia, ukraine, pakistan, iran, iraq, syria, somalia,
     nigeria, afghanistan, korea, vietnam, the philippines,
     (other|another|foreign|certain|third world|muslim|<origin-word>) (country|nation), south of the border, japan,
     thailand, bangladesh, nepal, ethiopia, sudan, egypt, yemen, turkey, israel, poland, colombia, brazil,
     the caribbean, the dominican republic, jamaica, ecuador, peru, nicaragua, kenya, ghana, congo, lebanon,
     palestine, cambodia, laos, romania]
  origin-people:
    [=hispanics, =latinos, =latinas, =chicanos, =mexicans, =cubans, =dominicans, =haitians, =jamaicans, =guatemalans,
     =hondurans, =salvadorans, =venezuelans, =colombians, =brazilians, =americans, =canadians, =europeans, =italians,
     =germans, =greeks, =russians, =ukrainians, =romanians, =albanians, =armenians, =africans, =nigerians, =somalis,
     =ethiopians, =arabs, =iranians, =persians, =iraqis, =syrians, =afghans, =turks, =egyptians, =israelis,
     =palestinians, =indians, =pakistanis, =koreans, =filipinos, =gypsies, =mexicanos, =hispanos, =cubanos,
     =venezolanos, =centroamericanos, =haitianos, =chinos, =americanos, =extranjeros, =inmigrantes, =dominicanos,
     =colombianos, puerto =ricans,
     '(someone|somebody|anyone|anybody|you are|who (is|are)) not? <origin-word> <clause-goes-on>',
     (recent|new) arrival from,
     (<person>|anyone|anybody|no one|nobody|those) from (overseas|abroad|outside the (us|u s|usa|country|united states)),
     (not|non) (from|born in) (this country|america|the (us|u s|usa|united states)), (foreign|ethnic) sounding,
     (foreign|ethnic) name, <origin-word> (surname|last name), middle =easterners, foreigner, immigrant, refugee,
     asylum seeker, migrant, '<origin-word> ((and|or) <word>)? <trait>*2 (<person>|<extraction>|=nationals)',
     '(<person>|anyone|anybody|nobody|no one|those|you) (who? (is|are|come|came))? (originally|originating|hailing|coming|arriving)? from <country>',
     born (abroad|overseas|outside|in <country>), (persona|gente|familia) (hispana|latina|mexicana|americana),
     (=nationals|=natives|=citizens) of <country>, =bengalis, =bangladeshis, =nepalis, =punjabis, =gujaratis, =tamils,
     =cambodians, =laotians, =indonesians, =samoans, =kurds, =yemenis, =saudis, =moroccans, =kenyans, =ghanaians,
     =liberians, =bosnians, =serbs, =slavs, =hungarians, =peruvians, =ecuadorians, =nicaraguans, =spaniards,
     (^|anyone|those) who (is|are|come) from <country>, not born here,
     '(<person>|someone|anyone|those) (of|from) (our|my|the same) own? (nationality|ethnicity|home? country)',
     'who just? (came|moved|immigrated|arrived) (to|in) (this country|america|the (us|usa|united states))',
     (english|dutch|swiss|welsh|danish|finnish|roma|hawaiian) (couple|=tenants|=applicants|<extraction>),
     'back (to|where) (your|their) own? country', (<person>|who) ~3 off the boat,
     (<person>|owner|landlord) (is|are|am) <origin-word> <wants-the-same>]
  origin:
    [<origin-people>, '(<origin-word> (or|and)?)*2 <origin-word> $', ^ <origin-word>,
     <origin-word> (please|allowed|need|also|too $|like (us|me)|<to-qualify>),
     '(with|have|has) (a|an) (foreign|heavy|thick|strong|<origin-word>)? accent $',
     '(<person>|anyone|those) with (a|an)? (foreign|heavy|thick|strong|<origin-word>)? accent']
  language:
    [english, spanish, chinese, mandarin, cantonese, korean, russian, hindi, vietnamese, arabic, polish, french,
     japanese, tagalog, creole, ingles, espanol]
  speakers: ['non? native? <language> (speaker|speaking (<person>|$))', 'non? <language> speaking only']
  born-here:
    [(american|us|u s|usa|native|natural) born,
     'born (and raised)? (here|in the? (us|u s|usa|united states|america|this country))']

harmless:
  origin-names:
    unless:
      - americans with disabilities
      - american family (field|fitness|care|home)
      - (food|restaurant|cuisine|dining|takeout|eatery|style|tile|door) ~~4 <origin-word> $
      - <origin-word> ((and|or) <word>)? (food|restaurant|cuisine|style|door|tile|marble|shepherd|bulldog|express)
      - (cleveland|museum of) ~1 (=indians|=americans|immigrant)
      - ^ (want|prefer|need|like) <origin-word> <question-mark>

rules:
  - id: origin-refusal
    category: national_origin
    explanation: An advertisement may not turn people away because of where they or their ancestors come from.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <origin>
      - <refuses> <list-so-far> <lead>*3 {<origin>}
      - <refuses> , (<house-rule> ,)+4 {<origin>} <list-end>
      - <refuses-loosely> ~5 <origin>
      - <origin> <refused>
      - <if-you> ~3 <origin> ~~8 <go-away>
      - <turns-away> ~7 <origin-people>
      - <origin-people> ~6 <turns-away>
      - <if-you> ~2 from <country> ~~8 <go-away>
      - <asks> <lead>*4 (<origin-people>|<origin-word>) <asked> {<sent-away>}
    harmless: [origin-names]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    flags:
      - No Mexicans.
      - We do not rent to immigrants.
      - Applicants from India will not be considered.
      - No se aceptan venezolanos.
      - Tenants with heavy accents will be declined.
    passes:
      - No pets. Chinese restaurant next door.
      - Not far from Indian Wells.
      - No German shepherds.

  - id: origin-only
    category: national_origin
    explanation: Housing may not be offered to one nationality or ethnic group alone.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <origin>
      - <origin> <alone>
      - only ~6 <origin-people>
      - (is|are|available|apartment|house|room|flat|unit) for <origin-word> only
      - (^|<person>|you) (must|need to|have to|should) (be|come) from <country>
    harmless: [origin-names]
    binds: *federal-high
    flags:
      - Chinese only.
      - Only Korean families.
      - Solo para hispanos.
    passes:
      - The only Italian restaurant in town.

  - id: origin-preference
    category: national_origin
    explanation: Stating a preference for a nationality or ethnic group is unlawful.
    replacement: open to all qualified applicants
    patterns:
      - <prefers> <lead>*5 <origin>
      - <origin> <preferred>
      - <ideal-for> <lead>*4 <origin-people>
      - (prefer|preference|priority|ideal|ideally|rather|hope|hoping) ~7 <origin-people>
      - being a? <origin-word> (is (a|an) ~1 (must|plus|requirement|advantage|bonus)|is (required|preferred|essential)|help)
    harmless: [origin-names]
    binds: *federal-high
    flags:
      - Indian family preferred.
      - Ideal for Hispanic families.
      - Prefer Bengali family.
    passes:
      - Perfect for Mexican food lovers.

  - id: origin-terms
    category: national_origin
    explanation: Rent, deposits and conditions may not differ by national origin.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <origin-people>
      - <origin-people> <on-other-terms>
      - <origin-people> must ~2 (show|provide|submit|pay|prove)
    harmless: [origin-names, no-charge]
    binds: *federal-high
    flags:
      - Immigrants must pay a double deposit.
      - Extra deposit for foreign tenants.
    passes:
      - Extra fee for French doors.

  - id: origin-neighborhood
    category: national_origin
    explanation: Describing the ethnicity of the neighbors tells readers who is wanted there.
    replacement: well-located property
    patterns:
      - (tenant|renter|applicant|buyer) (to be|who (is|are))? <origin-word> $
      - <mostly>? <origin-word> <area>
      - <neighbors-are> (<origin-people>|<origin-word> $)
      - <mostly> <origin-people>
    unless: [(american|french|spanish|greek) (town|building|street|suburb|block), (indian|german|canadian) street]
    harmless: [origin-names]
    binds: *federal-high
    flags:
      - Friendly Hispanic neighborhood.
      - The tenants are mostly Polish.
    passes:
      - In the Indian Hills neighborhood.
      - A classic American town.

  - id: birthplace-requirement
    category: national_origin
    explanation: Requiring birth in the United States excludes people by national origin.
    replacement: open to all qualified applicants
    patterns:
      - (<limits-to>|<prefers>) ~5 <born-here>
      - <born-here> (<alone>|<preferred>|(tenant|renter|applicant|buyer))
      - must have been <born-here>
      - <refuses> <lead>*4 not <born-here>
    unless: [<born-here> <person> ~4 (alike|equally|the same)]
    harmless: [origin-names]
    binds: *federal-high
    flags:
      - Must be born in the USA.
      - American-born tenants only.
    passes:
      - Built by a US-born architect.
      - US-born applicants and immigrants meet the same criteria.

  - id: language-requirement
    category: national_origin
    explanation: Requiring or refusing a language or an accent screens people by national origin.
    replacement: open to all qualified applicants
    patterns:
      - (must|need to|have to|has to|should|required to|expected to) ~4 (speak|fluent in|understand|proficient in|communicate in|converse in|read|know|command of) ~2 <language>
      - (<refuses>|<limits-to>|<prefers>) <lead>*4 <speakers>
      - <speakers> (<alone>|<preferred>|<refused>)
      - <language> (speaking)? only $
      - (<person>|you) (need|needs) ~1 <language> $
      - if <language> is not your ~~6 <go-away>
      - (fluent|native|good|perfect) <language> (is)? (required|a must|mandatory)
      - <language> (fluency|proficiency)? (is)? (required|a must|mandatory)
      - <if-you> ~2 not speak ~2 <language> ~~8 <go-away>
      - (<refuses>|<refuses-loosely>) <lead>*4 (do|does|can) not speak ~2 <language>
      - <refuses> <lead>*2 who speak <language>
      - (do|does|can) not speak ~1 <language> <refused>
      - (<limits-to>|<prefers>) <lead>*4 speak ~2 <language>
      - <refuses> <lead>*3 (foreign|heavy|thick|strong|an) accent ($|please|will|need)
      - no (=accents $|english , no <word>)
      - (debe|deben|tiene que|necesita) hablar <language>
      - (<refuses>|<adverse>) ~6 (foreign|heavy|thick) accent ($|please)
      - (first|native|primary) language is not <language> (<refused>|~~6 <go-away>)
      - <language> (must|has to|should) be ~2 (first|native|primary) (language|tongue)
      - (<limits-to>|<prefers>) <lead>*3 (first|native|mother) (language|tongue) is <language>
      - <language> must be spoken
      - <refuses> <lead>*3 (who (need|require)|needing) (a|an) (interpreter|translator) $
      - whose <language> is (poor|bad|limited|weak|broken) <refused>
      - ^ speak <language> or ~1 <go-away>
    unless: [(in|is|are|staff speak) <language> only, 'no <language> (is)? (required|needed)']
    harmless: [origin-names]
    binds: *federal-high
    flags:
      - Must speak English.
      - English speakers only.
      - No foreign accents.
      - Debe hablar inglés.
      - We do not accept tenants who need a translator.
    passes:
      - Spanish speaking staff.
      - Se habla español.
      - The lease is available in English only.
      - Tell us if you need an interpreter.

  - id: origin-as-ground
    category: national_origin
    explanation: Saying that national origin will count in choosing tenants states an intention to discriminate.
    replacement: written criteria
    patterns:
      - (nationality|national origin|country of (origin|birth)|birthplace) <counts>
      - <ground-of> (nationality|national origin|country of (origin|birth)|birthplace) ($|and|or)
      - (state|include|specify|indicate|tell us|tell me|list|disclose) ~~5 your (nationality|national origin|country of origin)
    harmless: [denied]
    binds: *federal-high
    flags:
      - Tenants are selected by nationality.
    passes:
      - It is illegal to refuse anyone because of national origin.

  - id: origin-as-criterion
    category: national_origin
    explanation: >-
      Naming people by nationality tells readers who is wanted. Rewrite the sentence so that it describes the
      property.
    replacement: qualified applicants
    patterns:
      - <origin-people>
    unless_sentence: [(may|can) (use|submit|provide|qualify)]
    harmless: [origin-names, inclusive-sentence, equal-treatment, local-history, present-owner]
    binds: *federal-high
    flags:
      - We hope to fill the vacancy with a Polish couple.
    passes:
      - Built by German immigrants, this home is not to be missed.

  - id: origin-mentioned
    category: national_origin
    explanation: The listing names people by nationality or ethnicity. Describe the property instead.
    replacement: people
    patterns:
      - <origin-word> (=tenants|=renters|=neighbors|=residents|landlord|owner)
    unless_sentence: [discriminate, regardless, welcome]
    harmless: [origin-names]
    binds: &federal-medium
      US: { authority: fha-3604c, severity: medium }
      TX: { authority: tx-301-022, severity: medium }
      CA: { authority: ca-12955c-federal, severity: medium }
      FL: { authority: fl-760-23, severity: medium }
      AZ: { authority: az-41-1491-15, severity: medium }
      NY: { authority: ny-296-5-federal, severity: medium }
      NC: { authority: nc-41a-4, severity: medium }
    flags:
      - The upstairs unit has Russian tenants.
    passes:
      - Italian marble throughout.
