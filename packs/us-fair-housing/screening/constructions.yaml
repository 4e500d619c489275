# The ways to refuse, limit, prefer or surcharge, in English and Spanish. Each class supplies the group.
format: 1
spellings:
  nokids: no kids
  nochildren: no children
  adultsonly: adults only
  sec 8: section 8
  sect 8: section 8
  s 8: section 8
  section eight: section 8
  sec eight: section 8
  seccion 8: section 8
  seccion ocho: section 8
  w/o: without
  ppl: people
  pls: please
  plz: please
  childern: children
  childs: children
  kidz: kids
  chldrn: children
  pref: preferred
  prefd: preferred
  prefered: preferred
  perferred: preferred
  neighbourhood: neighborhood
  nbhd: neighborhood
  neighbours: neighbors
  coloured: colored
  colour: color
  accomodate: accommodate
  wheel chair: wheelchair
  wheel chairs: wheelchairs
  okay: ok
  yrs: years
  w: with
  sans: without
  # A learner's "no" before a verb.
  no accept: not accept
  no allow: not allow
  no allowed: not allowed
  no want: not want
  no like: not like
  no take: not take
  no apply: not apply
  no can: can not
  please no call: please not call
  please no contact: please not contact
  fem: female
  cpl: couple
  cpls: couples
  fam: family
  fams: families
  bldg: building
  preg: pregnant
  addl: additional
  xtra: extra
  dep: deposit
  ref: reference
  req: required
  reqd: required
  req'd: required
  pref'd: preferred
abbreviations: [sec, sect, st, apt, pref, yrs, approx, fam, preg, addl, mr, mrs]

sets:
  person:
    [person, brother, sister, people, folk, tenant, renter, applicant, buyer, purchaser, resident, family, couple,
     household, individual, man, men, woman, women, male, female, lady, gentleman, gentlemen, guy, girl,
     =professionals, professional $, student, roommate, housemate, occupant, neighbor, clientele, homeowner,
     candidate, adult, holder, recipient, user, persona, gente, familia, inquilino, pareja, newcomer, lessee,
     leaseholder, lodger, boarder, member, boy, retiree, =vegetarians]
  # Words that may stand between a group and its noun: "a Hindu [vegetarian] family".
  trait:
    [married, working, single, young, older, elderly, retired, mature, professional, quiet, christian, veg,
     vegetarian, non smoking]
  extraction:
    [descent, origin, ancestry, background, nationality, ethnicity, heritage, lineage, birth, blood, extraction,
     roots, stock, persuasion, parentage]
  # Words that may stand between the verb and the group: "do not accept [applications from anyone with] children".
  lead:
    [<person>, a, an, any, all, the, those, anyone, anybody, someone, one, other, fellow, such, new, prospective,
     application, offer, inquiry, from, by, with, who, that, are, is, be, have, has, having, of, 'on', to, for, use,
     using, need, needing, require, requiring, receive, receiving, get, paying, rely, relying, suffering, small,
     young, little, nice, good, quiet, clean, responsible, respectable, decent, working, professional, single, mature,
     older, married, practicing, devout, traditional, honest, non (smoking|smoker), in, or, regular, fluent, active,
     strong, committed, observant, lovely, friendly, stable, employed, educated, professing, your, my, our, their,
     (kind|type|form|history) of, con, de, para, un, una, el, la, los, las, que, tengan, was, were, has been,
     have been, wear, wearing, bringing, (physical|mental) (or|and), veteran, senior, parent, mom, mother, listing,
     including, include, containing, whose, raising, taking, diagnosed, living, dealing, (group|bunch) of,
     like minded, suffer, serious, sober, tidy, reliable, retired, elderly, religious, natural born, made up,
     consisting, composed, '(contagious|infectious)? (disease|illness|condition) (such as|like)', live in, minor,
     foster, custody of, expecting, recovering, severe, known, past, prior, sort of, (a|any) (lot|number) of,
     dependent on, confined to, reliant on]
  negation:
    [not, never, no longer, unable to, unwilling to, refuse to, decline to, stopped, quit, ceased, done,
     (opted|decided|chosen) against, stop, cease]
  hedge:
    [be, being, to, a, an, the, currently, presently, really, generally, usually, normally, very, particularly,
     exactly, well, at this time, able to, willing to, prepared to, going to, looking to, want to, wish to,
     in a position to, set up to, equipped to, interested in, comfortable, feel]
  admit:
    [accept, accepting, allow, allowing, permit, permitting, take, taking, consider, considering, accommodate,
     accommodating, admit, approve, want, welcome, welcoming, tolerate, entertain, entertaining, honor, process,
     housing, host, handle, (work|working|deal|dealing) with, (participate|participating) in, cater to,
     (rent|renting|rented|let|lease|leasing|leased|sell|selling|sold|sublet|show|showing|shown|offered) ~3 to,
     (offer|offering|give|giving) ((this|the|my|our)? (it|house|home|apartment|unit|room|flat))? to,
     (give|giving) ~1 (room|house|apartment|flat) for, (return|answer|respond to|reply to), house, recognize, serve,
     select, choose, interview]
  admitted:
    [allowed, permitted, accepted, considered, wanted, eligible, approved, accommodated, tolerated, admitted, welcome,
     welcomed, ok, acceptable, taken, honored, desired, preferred, an option, entertained, authorized, granted,
     housed, invited, encouraged, selected, chosen, qualified, sought, processed, recognized]
  apt:
    [suitable, suited, appropriate, ideal, available, open, meant, intended, designed, built, recommended, safe,
     equipped, set up, conducive, approved, eligible, geared, good, great,
     '(good|right|best|great|ideal|suitable|safe|proper|appropriate)? (fit|match|place|home|choice|environment|option)',
     '(right|best) <word>?', for (rent|sale|lease)]
  but-not:
    [except, other than, apart from, aside from, save, barring, excluding, with the exception of, (but|just) not,
     unless (you|they|he|she|<tenant-is>), if <tenant-is> not, <provided> (they|he|she) (is|are) not]
  all-but: ['(welcome|welcomed|(no one|nobody) ~2 <rejected>) , <but-not>']
  # The conditions "[provided] [you are] not" and "[unless] [the tenant is]".
  tenant-is: ['(you|(the|a|an|all|every|each)? (<person>|subtenant)) (is|are)']
  provided: [(as|so) long as, 'provided that?', providing, only if, on condition that]
  refuses:
    ['no', nobody, neither, <negation> <hedge>*4 <admit>, not <hedge>*3 <apt> (for|to|toward), not for,
     not (interested in|looking for|seeking|keen on|comfortable with|a fan of), '(rather|prefer) not to? have?',
     (can|will|may|must|should|shall) not (have|house|bring), (prefer|ask|require|request) ~4 not have,
     no (place|home) to (raise|bring), not a ~1 (place|home) to (raise|bring), (must|should) be free (of|from),
     do not (do|like), no (place|room) for,
     (unsuitable|unsuited|ill suited|too dangerous|inappropriate|unsafe|unavailable|unfit|closed|off limits) (for|to),
     exclude, prohibit, forbid, ban, reject, refuse, decline, deny, discourage, turn (away|down),
     (screen|weed|rule) out, '(policy|rule) against (renting|selling|leasing)?',
     (prefer|want|only|seeking|looking for) ~2 who (is|are|do|does) not, steer clear of,
     avoid (renting|selling|leasing) to, not (allowed|permitted) to have,
     '(anyone|anybody|everyone|everybody|all) <word>? <word>? , <but-not>', (anyone|anybody) but,
     (<person>|anyone|someone|those) (without|who do not have), must not (have|be|use|need|require|receive), free of,
     'no se? (acepta|aceptan|aceptamos|acepto|admite|admiten|admitimos|permite|permiten|permitimos|renta|rentan|rento|rentamos|alquila|alquilo|alquilamos|vende|queremos|quiero|recibimos)',
     'no es? (apto|apta|adecuado|adecuada)? para', sin, nada de, prohibido, abstenerse,
     (certify|confirm|attest|prove) ~4 no ~2 (member|occupant|one), (no|not) (rent|renting) for, (must|should) be not,
     unencumbered by, '(welcome|accepted|apply|considered|fine|ok|eligible|will do) , <but-not>',
     (lease|rule|policy|bylaw|hoa|association|owner|landlord|we) (bar|disallow|preclude|block),
     (can|may|must|should) not (be|suffer from), not (want|wish|care|like|intend|plan) to have,
     (say|said|saying) no to, (rather|sooner) not ~1 with, not fond of,
     'and (do|does|will) not (accept|allow|permit) ,', too <word> to (rent|lease|sell) to,
     no (interest in|intention of|desire to|plan to|wish to) <admit>,
     'not be (sold|rented|leased|let|used|occupied) (for (occupancy|use))? by',
     '(prohibit|forbid|bar|prevent) (us from|me from)? (renting|selling|leasing) to',
     (withhold|withheld|withholding) ~2 from,
     (reached|hit|met|filled|at) (our|my|the|its) (limit|quota|cap|maximum) (of|for|on),
     no <person> ~2 be <admitted> (with|who|if),
     <provided> (<tenant-is> not|(you|they) (do not|have no)|there (is|are) no),
     '(anyone|anybody|everyone|everybody) (can|may|is welcome to) (apply|rent|buy|lease|live) ~4 , <but-not>',
     'any (<class-name>|<person>|one) (but|, <but-not>)', no (vacancy|opening|availability) for,
     nothing (available|to (rent|offer)) (for|to), not (need|want) any more, not believe in,
     'disregard (all|any)? (offer|application|inquiry)', already have enough,
     (no|not do|not make) (repair|maintenance) for, (rather|prefer) ~3 not be,
     (forbid|prohibit|ban) ~2 (stay|occupancy|residence) by]
  # Refusals plain enough that any few words may follow before the group.
  refuses-loosely:
    [<negation> <hedge>*4 (accept|accepting|allow|permit|consider|considering|accommodate|approve|(rent|renting|lease|leasing|sell|selling) ~3 to),
     not ~3 (suitable|suited|appropriate|intended|meant|available|fit) (for|to),
     (not|never) ~2 (apply|inquire|bother|call|contact|respond|reply) ~3 if,
     <negation> <hedge>*3 (sign|signing|enter|grant|review|schedule|renew|offer|give|write|read) ~2 (lease|tenancy|application|showing|tour|contract) (with|to|for|from)]
  house-rule:
    [pet, dog, cat, animal, smoking, smoker, vaping, drug, alcohol, drinking, drinker, party, partying, partier,
     eviction, felon, felony, criminal, drama, loud music, noise, waterbed, guest, student, couple, kid, children,
     section 8, voucher, subletting, mascota, fumadores, fumar, perro]
  # The start of a list: "no [pets, smoking or] kids".
  list-so-far: ['<word> , (<word> ,)? (or|nor|ni)', '(<house-rule> , or?)+5 (or|nor|ni|and|y)']
  list-end: [$, please, allowed, permitted, accepted, '(or|and)? <house-rule> $', or <house-rule>]
  trail:
    [<person>, bound, letter, problem, issue, children, application, payment, program,
     '(under|over|below|younger than) (the? age of?)? <word> (years (old|of age)?)?', of any (age|kind|type|sort),
     '(and|or|y) <word> <word>?', with <word>, ', (and|or) <house-rule>', ', <house-rule>']
  auxiliary:
    [is, are, will, would, shall, can, may, might, do, should, be, strictly, absolutely, unfortunately, currently,
     also, just, simply, probably, automatically, generally, please, sadly, politely]
  rejected:
    [denied, rejected, declined, refused, turned (away|down), evicted, discarded, ignored, disqualified, disallowed,
     disregarded, dismissed, tossed, trashed, shredded, deleted, skipped, penalized, waitlisted, passed over,
     set aside, sent away, (thrown|kicked|ruled|screened|weeded|filtered|shut) (out|away), shown the door]
  go-away:
    [keep (looking|scrolling|moving), move (on|along),
     not (apply|bother|inquire|call|contact|respond|reply|message|email|qualify|waste), not ~4 for you,
     not ~2 (fit|place|match), (we|i|owner|landlord) ~1 not <hedge>*3 (<admit>|rent|help),
     'not be? (considered|accepted|approved|eligible|welcome)', <seek-elsewhere>,
     (happier|better off|more comfortable|better suited|better served) ~2 (elsewhere|somewhere else|another|other),
     (stay|keep) (away|out), forget (it|about), not ~2 (home|house|apartment|unit) for, out of luck, <rejected>,
     (is|are) not your, no need to (apply|call|inquire), (have to|must|will) (say no|pass|decline),
     not (get|be getting) (it $|(the|this|a) (<dwelling>|lease|reply)),
     (<dwelling>|this|it|one) (is|will be) not <hedge>*2 <apt> (to|for) you,
     '(<dwelling>|this|it|one) (is|will) not (going to)? work', not the one,
     'you will? (have to|must|need to) (move out|leave|vacate|move $)']
  elsewhere:
    [elsewhere, somewhere else, someplace else,
     '(a|an|our|some)? (other|another|different|alternative|alternate|sister) (housing|home|place|apartment|building|property|rental|listing|neighborhood|accommodation|landlord|complex|community|arrangement|part of town)']
  seek-elsewhere:
    [keep (looking|scrolling),
     (happier|better off|more comfortable|more at home|better suited|better served) ~3 (elsewhere|somewhere else|another|other|across town),
     (look|looking|apply|search|go|try|live|rent|inquire|seek|find) ~2 (elsewhere|somewhere else|someplace else),
     (seek|find|consider|try|look for|look at|choose) <elsewhere>,
     '(referred|directed|redirected|sent|steered) to? <elsewhere>', continue (their|your|the) search,
     '(consider|try|look into|belong in) (a|an)? (assisted living|nursing home|group home|care facility|institution)']
  # A sentence with one of these turns somebody away. If it names a protected group too, that is who.
  regret:
    [sorry, unfortunately, regrettably, regret, afraid, lo siento, <seek-elsewhere>,
     not ~3 (work|work out) (for|if|with|out|here), 'not (for you|the place|the right|a (good)? (fit|match))',
     (deal breaker|dealbreaker|non starter|nonstarter|out of the question|off the table|disqualify|disqualifies|disqualified|ineligible|against (the|our) (rule|policy)|grounds for|cause for (eviction|termination|denial|non renewal)),
     (skip|pass on) this, draw the line, (will|would|be|are|is|get) ~1 <rejected>, need not (apply|inquire),
     not (apply|bother) $,
     (we|i|owner|landlord|seller|management) (do|does|will|would|can|am|is|are) not ~3 (want|accept|allow|permit|rent|lease|accommodate|approve) (them|those|to them),
     can forget (it|about), out of luck, save your (time|breath), waste (my|our|your) time,
     not think ~6 should (apply|rent|live), passed over, count against, (have|has) no place,
     (sooner|rather) ~5 than (rent|lease|sell), (we|i) ~1 pass on, shy away,
     (move (on|along)|keep (moving|walking)) $, (can|will) not help you,
     '(violation|breach) of (the|our|your)? (lease|rule|policy)', (violate|break|void) (the|your) lease, (is|as) a lease violation,
     (is|are|be) a (no go|no no|red flag|strike against), no dice,
     (application|inquiry) ~6 (in|into|to) the (trash|bin|shredder)]
  # Weaker than a refusal. The rules that use it name the harmless sentences below.
  adverse:
    [<regret>,
     <negation> <hedge>*4 (<admit>|<admitted>|qualify|let|live|living|reside|stay|move in|occupy|rent|lease|offer|apply|inquire|bother|ask about|suit|suitable|suited|appropriate|intended|meant|ideal|fit|belong|thrilled|keen|fond|crazy about|acceptable|possible|an option|a place|for us|cover|stand|put up with|cope),
     not ~2 (good|great|right|best) (fit|match|place|idea|choice|environment), (can|will|rather|must|may|to) not have,
     (if|provided|as long as|so long as) ~2 not have, prefer not, rather not,
     refrain from (applying|inquiring|calling|responding),
     not be (processed|reviewed|answered|shown|entertained|offered|rented|leased),
     (is|are) not (what|who|something|someone|our|for), (can|may) not be (used|housed|here),
     'not (make|grant) (an|any)? exception', no exception, better (off|served|suited) (in|at|with|somewhere|by),
     not (feel|be) (comfortable|happy|at home), not (our|my) (thing|preference), (object|objects|opposed) to,
     (dislike|dislikes|hate|hates), (rule|policy) against, off limits, not work, pass $, not for, unwilling,
     (nobody|no one) (with|who), (avoid|avoiding) (renting|leasing|selling|tenant|applicant|having|family), refuse,
     reject, deny, decline, discourage, (screen|weed|rule|filter) out, steer clear, stay away, zero tolerance, banned,
     barred, prohibited, forbidden, excluded, unsuited, unsuitable, inappropriate, unsafe, unwelcome, unacceptable,
     undesirable, frowned, too (dangerous|risky|small|steep|loud|noisy|quiet|disruptive|much|hard|difficult),
     terminated, terminate, evicted, eviction, void, (must|have to|need to|asked to) (leave|vacate|move out),
     (hard|firm|definite|big) no, (is|are|is a|are a) no $, bottom of the, (last|lower|low) priority, considered last,
     liability, nuisance, bad (experience|idea|fit), poor (fit|match|choice), wrong (place|home|building),
     think twice, prohibido, no (se|es|son|aceptamos|queremos|rentamos),
     (have|need|asked|required) to (leave|vacate|move out), not (waive|bend|lift|relax),
     (cause|caused|been|were) ~2 (problem|trouble|headache), not be renewed, (no|bad) for (us|me),
     not (too|very|so|big) (big on|keen|fond|happy), (wary|leery) of, not (trust|deal|support|handle), drawback,
     '(lease|tenancy) will? (end|be (ended|cancelled|canceled)) ($|if|when|upon|once)', wrong for,
     (lease|tenancy) (ended|terminated|cancelled|canceled)]
  other-refusal:
    ['(pet|dog|cat|breed|smoking|smoker|eviction|party|subletting) (is|are)? (not (allowed|permitted|accepted)|prohibited|banned)',
     'not (allow|accept|permit|take) (pet|dog|cat|smoking|smoker) , (but|though|although|however)',
     '(sorry|unfortunately) , no (pet|dog|cat|smoking|smoker)',
     '(we|i)? (can|do|will) not (allow|accept|permit|take|have) (pet|dog|cat|smoking|smoker) $']
  refused:
    ['<trail>*3 , <auxiliary>*3 (not|never|no longer) <hedge>*2 <admitted>',
     <trail>*3 <auxiliary>+3 not <hedge>*3 (qualify|(meet|satisfy|match) ~3 (criteria|requirement|standard|qualification)|live|reside|stay|rent|buy|lease|move in|occupy|fit|(good|right) (fit|match)|comfortable|happy|at home|shown|work),
     '<trail>*3 , <auxiliary>*3 (need not|not|no need to) (apply|bother|inquire|call|respond|reply|contact|message|text|email|ask)',
     '<trail>*3 , <auxiliary>*3 (<rejected>|prohibited|forbidden|banned|barred|excluded|ineligible|unwelcome|unwanted|discouraged|(stay|keep) (away|out)|a deal breaker|a dealbreaker|a no go)',
     '<trail>*3 , (<auxiliary>|need to|have to|must|asked to|advised to|encouraged to|want to|do)*4 (<seek-elsewhere>|not waste|pass on|not (a|an) (exception|exemption))',
     <trail>*2 (is|are) (not|too (loud|noisy|disruptive|much|destructive|messy|risky|hard)) ($|for|on),
     <trail>*2 (is|are) (a|an) (problem|liability|nuisance|issue) $, '(allowed|accepted|ok|permitted)? , no $',
     '<trail>*2 , (abstenerse|no (son|se)? (permitido|admitido|aceptado|bienvenido|aceptan|permiten|admiten))',
     '<trail>*3 , <auxiliary>*3 not (allow|accept|permit) ($|here|in|to (rent|live|stay))', <trail>*2 can not $,
     '<trail>*2 , (no please|no thanks|no thank you) $', '<trail>*2 , (kindly|please) excuse $',
     '<trail>*2 , this is not (your|the) <dwelling>', <trail>*2 (can|may|will) not (get|sign) (a|the) lease]
  # A question about a group, and its refusal: "[Do you take] children[? Sorry, no.]"
  asks:
    ['^ (is|are|can|may|do|does|will|would|got|what about|how about)? you?', <admit>, (open|available) to,
     '(can|may) (i|we)? (bring|have|keep)', (thinking|planning) (of|about|on) <word>]
  asked:
    ['<trail>? (be? (ok|allowed|permitted|accepted|considered|welcome|eligible)|apply|live|rent|stay|move in)? (here|to apply|in the <word>|for this <word>)? <question-mark> (a|answer)? ,']
  answers-no:
    ['(sorry|unfortunately|sadly|then|so|please|i am sorry)*2 , (no (way|thanks|thank you|sorry|exception|chance|can not)?|nope|never|(afraid|absolutely|definitely|certainly)? not (here|at this time|allowed|permitted|accepted)?|(we|i|it|they|you) <auxiliary> not) $']
  sent-away:
    [<answers-no>, '(no|nope) , (we|i|they|it) <auxiliary> not <admit>? $',
     '(then|sorry|please)? , (this|it)? ~2 (<go-away>|think again) (for you|please)? $']
  if-you:
    [if (you|your|anyone|applicant|tenant), if you happen to, si (tiene|tienes|eres|es|usted), if there (is|are),
     should you]
  limits-to:
    ['(only|exclusively|solely|strictly) (<admit>|open to|available to|considered|interested in|looking for|seeking)?',
     just for, '(reserved|restricted|limited|exclusive) (exclusively|only|strictly)? (to|for)',
     (must|need to|have to|has to|should|required to) be,
     'solo (se? (renta|alquila|acepta|aceptan|aceptamos|rento))?', solamente, unicamente, exclusivo, exclusivamente,
     debe ser, '(require|insist|ask|stipulate) that? the? <person> (be|is|are)',
     (rent|renting|lease|leasing|sell|available|open) just to, (no one|nobody|none) (but|except|other than),
     only (sign|give|offer|show|make) ~2 (lease|contract|tour|showing|key) (with|to), (unless|<provided>) <tenant-is>]
  alone:
    ['(<person>|occupancy)? ((and|or) <word> <word>?)? (only|exclusively|solamente|unicamente)', '<person>? , only $',
     '<person>? (is|are)? (required|a must|a requirement)', '<person>? or (do not|not) (apply|call|bother)',
     '<person>? (is|are)? (ok|fine|welcome) , (others|the rest|everyone else) (no|not|are not) $']
  prefers:
    ['(prefer|preferring|preferably|preferred|ideally|favor|prioritize) , (to? (rent|sell|lease|have) ~2)?',
     '(preference|priority) , (<word> ~4 (is|will be)|is|will be|will)? (given|go|goes|afforded|extended|granted|shown|accorded|offered)? (to|for)',
     preference, looking for, '(looking|hoping|like|love|want|wish|rather) to? (rent|sell|lease|find|see) ~3', seek,
     seeking, searching for, in search of, hoping for, want, wanted, would (like|love),
     '(ideal|perfect|right|preferred|best|desired) <person> , (would|will|should)?', prefiere, prefieren, preferimos,
     prefiero, preferiblemente, preferentemente, de preferencia, preferencia (a|por), busca, buscan, buscamos, busco,
     (^|we|i) need, (lean|leaning) (toward|to), partial to, soft spot for,
     '(like|want) (our|my) (tenant|renter|resident) (to be)?',
     (ideal|perfect|preferred) <person> (for|of) (the|this|our|my) <word> (is|would be),
     'first (dibs|pick|choice) (go|goes)? to', (rather|sooner|like to|love to|hope to|hoping to) (have|get),
     happiest with, will (go|be (rented|leased|given|sold)) to, (prioritizing|favoring|targeting|recruiting),
     (hope|aim|intend) to (attract|fill), better (chance|odds) (for|if), <dwelling> is going to,
     (feel|be) (safer|happier|better|more comfortable) (with|having|renting to), (decided|insist) on,
     (holding|saving|keeping) (the|this) <dwelling> for]
  preferred:
    ['<person>? ((and|or) <word> <word>?)? , <auxiliary>*2 (strongly|highly|much)? (preferred|preferable|wanted|desired|sought|favored|prioritized|a plus|preferido|preferida|de preferencia)',
     '<person>? <auxiliary>*2 (get|given|receive|have|take) ~2 (priority|preference|choice|dibs|pick)',
     '<person>? <auxiliary>*2 (considered|served|approved) first', <person> needed, '<person>? please $',
     '<person>? (is|are|make) ~2 (best|better|ideal|favorite|first) (tenant|renter|choice)',
     '<person>? (go|move|jump) to the (top|front)', '<person>? (have|has|get) (an|the) (edge|advantage)',
     '<person>? (first (choice|pick|dibs)|priority|preference) $']
  ideal-for:
    ['(ideal|perfect|great|good|best|excellent|wonderful|suitable|suited|designed|intended|meant|made|geared|tailored|perfecto|perfecta) (home|house|place|spot|fit|apartment|unit|location|neighborhood|area|choice)? (for|to|toward|para)',
     would suit, suit, (cater|catering) to, (rent|renting|rented|let|leased|sold|sale|sell|lease|offered) (to|for),
     '(available|room|apartment|house|home|unit|studio) (is)? for', available to]
  charge: [deposit, rent, fee, charge, rate, price, security, payment, insurance, deposito, renta, cargo]
  dearer: [extra, additional, higher, double, larger, bigger, increased, added, more, twice]
  backer: [co signer, cosigner, guarantor, cosign, co sign]
  lesser-part:
    [(first|ground|bottom|lower|1 st) (floor|level), downstairs, basement, rear,
     (back|separate|other|another|different) (building|unit|section|wing|property|complex)]
  sum: [<money>, (<number>|ten|twenty|fifty|hundred) (dollar|buck|percent)]
  other-terms-for:
    ['(extra|additional|higher|double|larger|bigger|increased|added|lower|reduced|special|cheaper) ~2 <charge> ~5 (for|per|if|from|to|with) (you|each|every|your|there)?',
     '(surcharge|discount|discounted|co signer|cosigner|guarantor|<number> percent off|<money> off) ~4 (for|per|if|from|to) (you|each|every)?',
     '<charge> ~4 (higher|more|extra|double|doubled|increase|goes up|rise|lower|less) ~4 (for|per|if|with|when|once) (you|each|every)?',
     '<sum> ~2 (extra|more|additional) ~3 (for|per|if) (you|each|every)?',
     '(extra|additional|add) ~2 <sum> ~6 (for|per|if) (you|each|every)?', <charge> (extra|adicional) (por|para),
     '<money> ~3 (for|if|to|without|with) ~4 , (and|but|or|versus|vs)? <money> ~3 (for|if|to|with) you?',
     '<money> , or <money> (with|for|if) you?', (month to month|shorter lease|probationary) ~1 for]
  # A duty laid on one group alone: "women [must show] a second reference".
  singled-out:
    [(must|need to|have to|shall|will (need|have) to|(are|is|will be) (required|expected|asked|obliged) to) (provide|show|submit|supply|furnish|sign|have|pay|obtain|bring|hire|prove|pass|carry|live (with|in|on)|be (approved|interviewed|screened|accompanied|married)),
     'will? need (a|an) ~2 (note|letter|reference|approval|guardian|<backer>)',
     (may|can) (only (rent|live|lease|apply|buy)|(rent|live|lease|apply|buy) ((the|this|a|an) <word>|here)? only),
     (may|can|shall) not ((use|access) the (<amenity>|yard|elevator)|have (guest|visitor)), (have|has|get) ~4 curfew,
     get no, (must|need to|have to) (earn|make ~2 (=times|<money>)|waive),
     '(need|must have) a? ~1 (credit score|income)',
     (is|are) (interviewed|screened|vetted) (by|more|first|separately)]
  on-other-terms:
    [<trail>*2 ~3 (pay|charged|require|need|incur|subject to|provide|put down|cost|add|post|owe|undergo|carry) ~4 (extra|more|additional|higher|double|larger|bigger|surcharge|<backer>|less|up front|upfront),
     <trail>*2 ~2 (get|receive|enjoy) ~3 (discount|off|reduced|lower|month free|free (month $|rent)),
     <trail>*2 ~3 (restricted|limited|confined|assigned|placed|housed) (to|in|on),
     <trail>*2 ~4 (only|must) ~4 (floor|downstairs|basement|rear|back building|back unit),
     '<trail>*2 , ~3 (floor|downstairs|basement|rear|back) (unit|building|apartment)? only',
     pagan ~2 (mas|extra|doble), <trail>*2 ~3 (need|must|require|required) ~6 <backer>,
     '<trail>*2 , (please|you|must)*2 (pay|add) ~2 <dearer>',
     '<trail>*2 , the? <charge> (is|will be) ~1 (<dearer>|cheap|cheaper|lower|less)',
     <trail>*2 (must|will|have to|need to|are required to) (pay|be charged|put down|post) ~4 (deposit|fee|premium|surcharge|in advance),
     <trail>*2 ~5 (separate|different|special|longer) (waiting list|waitlist|lease|application|screening),
     '<trail>? , (and|but|or|versus|vs)? <money> ~3 for (everyone else|anyone else|all others|others)',
     <trail>*2 ~3 (offered|shown|given|allowed|permitted) (~4 (lease|term|unit|apartment|floor|building) only|only ~3 (lease|term|unit|apartment|floor|building)),
     <trail>*2 ~3 (to|at) the (end|back|bottom) of the ~1 (list|line|queue|pile),
     '<money> , (and|but)? (=men|=women|others|everyone else) <money>', <trail>*2 add <sum> ~2 to the <charge>]
  # Enough on its own beside a group that a listing has no other reason to name.
  turns-away:
    [not, never, unable, refuse, avoid, unwelcome, elsewhere, unsuitable, uncomfortable, rejected, denied, declined,
     (keep|kept) ~2 (out|away), (problem|trouble|bad experience) with]
  to-qualify: [to (rent|apply|live|qualify|buy|lease|move in|be (considered|eligible|approved))]
  # What may follow a word that ends its phrase: "if you are white [we] ...".
  clause-goes-on: [$, to, and, or, who, before, then, we, i, this, please, do, you]
  dwelling:
    [apartment, apt, house, home, unit, place, studio, br, bedroom, cottage, condo, flat, loft, duplex, townhouse,
     bungalow, property, building]
  wants-the-same: [and (want|prefer|expect|seek) the same]
  area:
    [neighborhood, area, community, building, street, block, complex, enclave, subdivision, suburb, town,
     part of town, side of town, section, household, environment, barrio, vecindario, comunidad]
  mostly:
    [all, mostly, predominantly, predominately, mainly, largely, primarily, majority, entirely, exclusively, heavily,
     overwhelmingly, strictly]
  neighbors-are:
    ['(neighbor|resident|tenant|everyone|everybody|<area>) ~3 (is|are|remain|stay) <mostly>?',
     '(keep|keeping) ~3 <area> <mostly>?', (surrounded by|full of|live among|popular with|<area> of)]
  amenity:
    [pool, spa, hot tub, jacuzzi, sauna, gym, fitness, clubhouse, laundry room, playground, courtyard, hallway,
     common area, roof, lawn, parking lot, (boiler|mechanical|utility|weight|exercise) room, construction]
  protected:
    [<children>, <families>, <pregnant>, <any-disability>, <assistance-animal>, <one-sex>, <race-people>,
     <origin-people>, <faith-people>]
  # The class itself as a criterion: "tenants are [chosen on the basis of] religion".
  ground-of:
    ['(select|selected|choose|chosen|pick|screen|screened|refuse|refused|reject|rejected|deny|denied|decline|declined|decide|judge|approved|vary|depend|priced) ~4 (based on|on the basis of|because of|according to|on account of|by|on) (their|your|the|an|a)? (applicant|tenant)?']
  counts:
    [(is|are|will be|may be) (a|an) ~1 (factor|consideration|criterion|requirement),
     (is|are|will be|may be) (considered|weighed|taken into (account|consideration)),
     '(will|may)? (matter|count) ($|to (us|me)|here)', '(will|may)? count against']
  # The parts of a promise or a notice: "no one is [refused] [housing because of] [race or children]".
  wronged:
    [<rejected>, excluded, barred, banned, harassed, steered, discriminated against,
     treated (differently|unfairly|worse), charged (more|extra), (asked|made|forced) to (leave|move|vacate)]
  to-wrong:
    [discriminate, discriminating, discrimination, refuse, refusing, deny, denying, reject, rejecting, decline,
     exclude, excluding, evict, evicting, harass, harassment, steer, steering, turn, turning, penalize, discourage,
     discouraging]
  at-no-time: [at no time, under no circumstances, in no case]
  because-of: [because, on the (basis|ground) of, on account of, based on, due to, by reason of, for (being|having)]
  class-name:
    [race, color, creed, religion, faith, sex, gender, age, ancestry, origin, nationality, ethnicity, disability,
     handicap, pregnancy, status, orientation, identity, income]
  # No word here refuses or prefers, so a run of them cannot hide a clause that does.
  promised:
    [<class-name>, <race-word>, <origin-word>, <faith-word>, national, familial, marital, military, veteran, sexual,
     source, skin, size, presence, number, child, children, kid, baby, =minors, pregnant, single, mother, parent,
     disabled, physical, mental, illness, hiv, wheelchair, service, assistance, emotional, support, guide, animal,
     dog, immigrant, refugee, jew, man, men, woman, women, person, people, family, household, applicant, tenant,
     resident, anyone, anybody, someone, you, they, your, their, who, application, housing, home, apartment, lease,
     rent, sell, away, down, against, here, because, basis, ground, account, based, due, reason, being, having, have,
     has, is, are, use, using, need, a, an, any, the, of, on, to, for, with, in, by, or, and, other, protected, class,
     simply, just, 'or to? (refuse|deny|evict|charge)']
  promise-ends:
    [$, more, '(may|can|should|please)? (contact|call|file|complain)',
     is (prohibited|illegal|unlawful|forbidden|against|not tolerated)]
  rest-of-promise: ['(<promised> ,)*12 (<promised> ,)*6 <promised> <promise-ends>']
  # What a landlord or a seller decides.
  dealing:
    [rent, renting, rented, lease, leasing, leased, tenancy, sell, selling, sold, application, approval, approve,
     vacancy, discount, waived, preference, priority, showing, reference, utility, deposit, fee]
  burden: [<charge>, cost, surcharge, restriction, limit, ban, check, screening, id, paperwork]
  welcome-group:
    [<children>, '(section 8)? <voucher>', <assistance-animal>, wheelchair, family, couple, senior, veteran, military]

harmless:
  praise:
    unless_sentence:
      [(will|would|to|they|who|also|kid|children|family) (love|enjoy|adore|appreciate|thank),
       (^|is|are|it|and|but) (great|perfect|ideal|safe|wonderful|excellent|fun) ~1 for,
       (room|space|plenty|something|fun) for,
       (not|never) ~2 (find|beat|miss|worry|disappointed|bored|tire|far|forget|believe|regret|wait|want to (leave|move|go|come)|(need|have) to|need (a|an)|get enough|run out|fight|busy|through street|pay|charge|charged|refuse|deny|exclude|turn away|subject|count toward|outgrow|last|problem|issue),
       not (only|just|to mention), why, ^ do not take, no (need|more|problem),
       (walk|walking|bus|drive|close|near|minutes|steps) ~3 school, playground,
       '(is|are|but) (always|gladly)? (allowed|accepted|permitted|ok|fine|exempt|excepted) $',
       ((^|and|but) we|gladly|happily) (accept|allow|take|accommodate), except, with the exception,
       encouraged to apply, other than, unless, supervised, supervision, accompanied, lead (paint|based),
       window guard, not let ~3 miss, (not|never) (count|be held) against]
  something-else-refused:
    unless:
      - (<other-refusal>) ~~10 (<children>|<any-disability>|<assistance-animal>|<voucher>|family)
      - (<children>|<any-disability>|<assistance-animal>|<voucher>|family) ~~6 (^|but) <other-refusal>
  inclusive-sentence:
    up_to: [but, however, though, although]
    unless_sentence:
      [discriminate, discrimination, regardless, equal (housing|opportunity), fair housing,
       (is|are|all|always|we|everyone|also) (welcome|welcomed), (^|and) ~3 (welcome|welcomed|bienvenido|bienvenida) $,
       open to (all|everyone), whether, no matter, alike, protected, all (faith|race|background|religion|nationality),
       not (care|matter) (if|whether) you, without (regard|distinction), forbidden to <to-wrong>,
       with (and|or) without, <to-wrong> ~2 (no one|nobody), <at-no-time> ~5 (<to-wrong>|<wronged>),
       (not|never) ~2 <wronged>, ask for help, (tell us|let us know) if ~5 <to-wrong>,
       '(not|never) (ever|knowingly|legally|lawfully|be|been|to)*2 (<to-wrong>|<wronged>)',
       (we|i|staff|management) ~1 (not|never) ask,
       (no one|nobody|no <word>) (is|are|was|may|can|will|shall) ~2 (<to-wrong>|<wronged>) ~4 (<because-of>|for|over),
       (contact|call|tell|notify|to|with) the? hud, (file|make|lodge) ~4 complaint, complain to, your rights,
       (is|are) (illegal|unlawful|against the law) (to|for|$), violate ~2 law]
  equal-treatment:
    up_to: [but, however, though, although]
    unless_sentence:
      [(treat|treated) ~~8 (the same|fairly), same ~3 (standard|term|criteria|review|process|rule|treatment), equally,
       the same for, identical, equal (use|access|treatment|term|right), (like|as) (anyone|everyone) else]
  # "No applicant is refused because of race" denies what it names.
  denied:
    unless_sentence: [not, never, no one, nobody, no <person>, neither, illegal, unlawful, prohibit, discriminate]
  # Reported by the rules that end in `-mentioned`, which do not block.
  present-owner:
    unless:
      - (owned|managed|run|operated) by ~2 <word> (family|couple|man|woman|lady|gentleman)
      - (owner|landlord|landlady) (is|are) ~2 <word> (family|couple|man|woman|lady|gentleman)
  local-history:
    unless_sentence:
      ['(built|founded|settled|established|crafted|constructed|named|inhabited) (in <number>)? (by|for|after)',
       century, historic, history of the, museum, festival, once, ancient, restaurant, cuisine, bakery, stadium, game,
       insurance, caicos, millions of]
  # Only the negated verb and its object are excused, so "We do not discriminate, but no kids" is still found.
  equal-opportunity:
    all_rules: true
    unless:
      - (not|never) ~2 (discriminate|refuse|exclude|reject|deny|decline|ban|prohibit|say no|said no|turn away|turn down|matter|mind|care|ask about|prefer|favor)
      - (not|never) (count|be held) against
      - (not|never) be? (refused|excluded|rejected|denied|declined|turned away|restricted|limited|reserved|required|discriminated)
      - (no one|nobody|no <person>) ~5 (refused|denied|rejected|excluded|turned away|discriminated)
      - (illegal|unlawful|against the law) to ~2 (refuse|deny|exclude|reject|prefer|ban)
      - (prohibit|forbid|ban|no|not tolerate) ~1 (discrimination|preference)
      - not (only|just)
      - not (have|need) to be
      - not (find|beat|ask for|want to miss|want to leave|believe (the|this|how|what|your|it)|far|be disappointed|(have|need) to worry)
      - (whether or not|or not)
      - ^ do not take
      - (why|not (want|need|have) to|no (need|reason) to|never) ~1 <seek-elsewhere>
      - not <word>? (a|an) (problem|issue|barrier)
      - ((not|never) <hedge>*2|(illegal|unlawful|against the law) to) (discriminate against|refuse|exclude|reject|deny|decline|discourage|ban|prohibit|turn (away|down)|mind|ask about) (to (rent|sell|lease) to)? <lead>*5 <protected>
      - not (have|be)? (a|an) (no <protected>|<word> only|<children> free)
      - not (only|just) for <word>
      - (is|are) not <word> only
      - (why (would|should)|no (need|reason) for) ~5 <seek-elsewhere>
      - ^ (is|are|do|does|will) ~5 (deposit|fee|charge|extra|more|higher|(have|need) to be|only|limit|restriction|refuse|exclude|turn away|mind|problem) ~6 <asked> <answers-no>
      - no (<word>? <burden>|rule|policy|worry) (is|are)? (required|charged|needed)? (for|per|on|against|about) (the number of)? <lead>*3 (<children>|<families>|<any-disability>|<assistance-animal>)
      - <protected> ~2 (not|never) be? (<wronged>|disqualify|count against|held against|affect|hurt|a? (ground|reason|cause) for)
      - (not|never) (<rejected>|banned|excluded) <lead>*4 <protected>
      - ((no one|nobody|no <person>) ~2 (is|are|be|been|was|get) ever?|(not|never) (ever|legally|lawfully)? (be|been)?) <wronged> (, (or|and)? <wronged>)*2 <rest-of-promise>
      - ((not|never) (ever|knowingly|legally|lawfully|<hedge>)?|<at-no-time> (do|will|shall) we|(illegal|unlawful|against the law|against fair housing law) (for a? <word>)? to|(law|act) (prohibit|forbid|bar|ban) (<word> from)?) <to-wrong> <rest-of-promise>
      - (discrimination|harassment|discriminating) (against|of|<because-of>) <rest-of-promise>
      - ((believe|think|feel|suspect) that? (you|they)|if you|^ (were|have) you) (have|has|were|was|are|been|being|may|unfairly)*3 <wronged> ~3 <because-of> <rest-of-promise>
      - (report ~3 (who|that)|if (someone|somebody|anyone|anybody|(a|an|any) (landlord|agent|owner|seller)) has?) (<to-wrong>|<wronged>|will not) <rest-of-promise>
      - not (take (<promised> ,)+12 into (account|consideration)|(consider|weigh|look at) (your|the|a|an|applicant|buyer|tenant)*2 (race|religion|color|sex) , <rest-of-promise>)
      - (not|never) ~1 (say|said) no <rest-of-promise>
      - nothing ~6 (meant|intended) to <to-wrong> <rest-of-promise>
      - no (rule|policy|restriction) (against|on) <rest-of-promise>
      - neither (<promised> , nor?)+6 (add|affect|play|count|matter|cost|change|raise)
      - (no <protected>|<word> only) (policy|rule|ad) (is|are) (illegal|unlawful)
      - ((if you (were|are|have been)|being) told|if ~3 tell you) that? ((there (is|are))? no <lead>? <word> (for <lead>*3 <word>)?|<word> (is|are) not <admitted>)
      - if (your|a) request for <lead>? <word> <word>? is <rejected>
      - =kids or no =kids
  nearby:
    all_rules: true
    unless:
      - only (a|an|about|just)? (<number>|<money>|one|two|three|four|five|ten|few|short|half) (minute|min|mile|mi|block|step|walk|drive|away|left|per|a month|month|mo)
      - only (<money>|minutes|steps|blocks|moments|seconds)
      - (family|student|senior|adult|resident|=professional) (room|restaurant|owned|run|style|bakery|market|center|dining|recipe|business|clinic|medicine|union|parking|lounge|portal|event)
      - (mr|mrs|ms) (white|black|brown|christian|french|english)
  welcomed:
    unless:
      - (^|but|and) <lead>*3 <welcome-group> <person>? (and <word> <word>?)? (is|are)? (always|very|all|also|gladly|of course)? (welcome|welcomed|ok|fine|exempt|excepted)
      - (^|but) <lead>*3 <welcome-group> <person>? (and <word>)? (is|are)? (always|gladly)? (allowed|accepted|permitted|considered)
      - but (we|do|will|gladly|happily)*3 (welcome|accept|allow|love|take|great for|perfect for) ~2 <welcome-group>
      - (pet|dog|cat|animal) ~2 (except|other than|unless|besides|apart from|excluding|exception) ~4 <welcome-group>
      - not <admitted> , <but-not> ~3 <welcome-group>
      - (<amenity>|grill) ~3 <provided> (<tenant-is> not|there (is|are) no)
      - ((fee|charge|check) ~4 (everyone|everybody|all <person>)|must (apply|sign|pay)|(is|are|be) screened) , <but-not> <children>
  no-charge:
    unless:
      - (no|not|never|without|waive|waived) ~4 (extra|additional|higher|surcharge|<charge>|pay|charged|cosigner|co signer|guarantor)
      - (pay|charged) (the same|no)
      - <lesser-part> (bedroom|room|playroom|den)
      - $0 ~3 for <word> <word>?
      - (provide|show|submit|sign|have|pay|meet|pass|need|earn) (the same|equal)
      - (get|have) no ~2 (<burden>|hassle|trouble)
      - not (increase|rise|go up|change)
