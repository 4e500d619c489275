format: 1

sets:
  disabled:
    [=disabled, disability, handicapped, handicap, handicaps, cripple, crippled, =invalids, infirm,
     (physically|mentally|visually|hearing|mobility|developmentally|cognitively|intellectually) (disabled|impaired|challenged|handicapped),
     impaired,
     (physical|mobility|hearing|visual|vision|medical|health|cognitive|developmental) (disability|impairment|issue|problem|limitation|condition|challenge|need|delay|disorder),
     (learning|intellectual) (disability|disorder|difficulty), paraplegic, quadriplegic, amputee, bedridden,
     wheelchair bound, (limited|reduced|poor) mobility, special needs, =blind, deaf, hard of hearing,
     (trouble|difficulty) (walking|with stairs), discapacitado, discapacitada, discapacidad, minusvalido, invalido,
     ciego, sordo, (physical|mental) (or|and) (physical|mental) (impairment|disability|condition|illness), impairment,
     =disable <person>, differently abled, handicapable,
     '(need|needing|require|requiring) (a|any)? (special accommodation|ramp|grab bar|(help|assistance) (walking|bathing|with daily))',
     who can not (hear|see|walk), paralyzed, housebound, homebound, (sight|speech) impaired,
     (hearing|vision|sight) loss, (bad|poor) (health|eyesight),
     (need|needing|require|requiring) (help|assistance) with daily <word>]
  mobility-aid:
    [wheelchair, =walkers, (a|use) (walker|cane), =canes, crutches, (mobility|motorized) (scooter|aid|device),
     oxygen (tank|machine|concentrator), silla de ruedas, (need|require|use|using) oxygen, power chair, prosthetic, white cane, hearing aid]
  mental-condition:
    [mentally (ill|unstable|retarded),
     mental (illness|disorder|patient|problem|issue|disability|condition|case|health), psychiatric,
     (psych|emotional|psychological) (patient|med|medication|history|issue|problem|disorder), retarded, schizophrenic,
     schizophrenia, bipolar, autistic, autism, depression, ptsd, dementia, alzheimer, down syndrome, =crazies,
     crazy people, antidepressant, enfermo mental, (enfermedad|problema) mental,
     (see|seeing) a (psychiatrist|psychologist|therapist), ocd, adhd, asperger, anxiety disorder, brain injury,
     (mentally|emotionally) disturbed, (insane|psychotic|suicidal) <person>, antipsychotic, mood stabilizer,
     (nervous|mental) breakdown, personality disorder, (been|ever) (institutionalized|committed), on the spectrum,
     (mentally|intellectually) (slow|deficient|incompetent), memory (loss|problem|issue), tourette,
     mental (hospital|institution|ward) $, psych ward, (simple|feeble) minded, =psychos, =lunatics,
     (medication|medicated|treated|treatment) for (anxiety|a mental), hear =voices $]
  illness:
    [hiv, =aids, (chronic|serious|terminal) (illness|disease|condition), (chronically|terminally) ill,
     '(sick|frail|sickly) (or <word>)? (people|person|tenant|resident|applicant)', on (oxygen|dialysis), cancer,
     epilepsy, epileptic, seizure, diabetic, hepatitis, '(recovering|former|recovered|ex) (drug)? (addict|alcoholic)',
     (in|from) (recovery|rehab|aa),
     'history of (drug|alcohol)? (addiction|alcoholism|substance abuse|rehab|treatment)', methadone, sober living,
     group home, =alcoholics, vih, sida, diabetes, parkinson, multiple sclerosis, cerebral palsy, muscular dystrophy,
     '(addict|alcoholic) , (even|including) (recovered|recovering|former|sober)',
     (stroke|heart|cancer|dialysis|transplant|hospice) (victim|patient|survivor)]
  assistance-animal:
    [(service|assistance|assistive|support|emotional support|therapy|guide|seeing eye|comfort|companion) (animal|dog|pet|cat),
     esa, (animal|perro) de (servicio|apoyo|asistencia), perro guia]
  helper:
    [(live in|home health|in home) (caregiver|aide|carer|nurse|attendant|care|help), caregiver, carer, nursing care,
     medical equipment, assistance with daily, caretaker]
  health-check:
    [(physical|medical|psychological|psychiatric|mental health) (exam|examination|evaluation|screening|assessment),
     physical $, clean bill of health]
  any-disability: [<disabled>, <mobility-aid>, <mental-condition>, <illness>]
  able-bodied:
    [able bodied, ablebodied, '(mentally and)? physically (and mentally)? (fit|able|capable|healthy|sound)',
     ambulatory, fully mobile, non (=disabled|handicapped), 'healthy (and? active)? <person>', healthy ($|and),
     'in (good|excellent|perfect) (physical)? health', (sighted|hearing) <person>, fully independent,
     (neurotypical|mentally (healthy|sound|stable|competent)) <person>,
     (full|normal|unimpaired) (sight|eyesight|hearing|vision|mobility), sane,
     'in (sound|good) (physical|mental) ((and|or) <word>)? (condition|shape|health)']

harmless:
  # Saying what a building has or lacks turns nobody away.
  access-features:
    unless:
      - (wheelchair|handicap|handicapped|=disabled|disability) (access|accessible|accessibility|ramp|lift|parking|space|spot|unit|feature|entrance|bathroom|shower|friendly|adapted|placard|vehicle|car|income|benefit|check|payment)
      - =blind (spot|corner|driveway)
      - (mental health|cancer|autism|psychiatric) (center|clinic|hospital|institute|service)
      - dog =walkers
      - (elevator|alarm|fireplace|buzzer|intercom|stove|detector|sprinkler|camera|lock|feature|system) (is|are|was|has been|(can|may|must) not be) ~1 =disabled
      - seizure of
      - great depression
      - (door|doorway|hall|hallway|bathroom|elevator) (is|are) too (small|narrow) for a? <mobility-aid>
      - (<any-disability>) ~3 (and|who) can not (call|reply|respond|email|text|apply online)
  # A rule of conduct, or one against fraud, refuses no animal that is needed.
  animal-conduct:
    unless:
      - (fake|fraudulent|forged|bogus) <assistance-animal>
      - <assistance-animal> ~6 (swim|unattended|off leash|unleashed|roam|bark|disturb)

rules:
  - id: disability-refusal
    category: disability
    explanation: >-
      An advertisement may not turn people away because of a disability. Describe the building and let them decide.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <disabled>
      - <refuses> <list-so-far> <lead>*3 {<disabled>}
      - <refuses> , (<house-rule> ,)+4 {<disabled>} <list-end>
      - <refuses-loosely> ~5 <disabled>
      - <disabled> <refused>
      - <if-you> ~3 <disabled> ~~8 <go-away>
      - <asks> <lead>*4 <any-disability> <asked> {<sent-away>}
      - (we|i) ~2 keep <any-disability> out of (this|the|our|my) (building|complex|community|property)
      - <all-but> <lead>*5 {<any-disability>}
    harmless: [welcomed, access-features]
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    flags:
      - No disabled tenants.
      - Not suitable for the handicapped.
      - Deaf applicants will not be considered.
      - Disabled? Don't apply.
      - No accept disable person.
      - Students welcome unless you are handicapped.
      - The board withholds consent from any buyer with a disability.
    passes:
      - No handicap parking.
      - No blinds included.
      - We do not discriminate on the basis of disability.
      - Discrimination against people with disabilities is prohibited.
      - Callers who are deaf and cannot call may use the relay.

  - id: disability-discouraged
    category: disability
    explanation: >-
      Telling people with a disability, however politely, that a home will not do for them is a limit. State the facts
      of access instead.
    replacement: any access needs
    patterns:
      - <adverse> ~~10 {<any-disability>}
      - '{<any-disability>} ~~10 <adverse>'
    unless_sentence: [(ask for|request) (a|an) ~1 (review|appeal|accommodation|exception)]
    harmless: [welcomed, access-features, inclusive-sentence, praise, something-else-refused]
    binds: *federal-high
    flags:
      - Unfortunately the unit would be hard for someone with a disability.
    passes:
      - Unfortunately there is no wheelchair ramp.
      - Sorry, the elevator is disabled this week.
      - Tenants who become disabled are never asked to leave.
      - If a disability accommodation is denied, you may complain to HUD.

  - id: mobility-aid-refusal
    category: disability
    explanation: Refusing wheelchairs or walking aids refuses the people who use them.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <mobility-aid>
      - <refuses> <list-so-far> <lead>*3 {<mobility-aid>}
      - <refuses> , (<house-rule> ,)+4 {<mobility-aid>} <list-end>
      - <refuses-loosely> ~5 <mobility-aid>
      - <mobility-aid> <refused>
      - <if-you> ~3 <mobility-aid> ~~8 <go-away>
      - (may|must|shall) not (use|keep) <lead>? <mobility-aid>
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - No wheelchairs.
      - We cannot accommodate wheelchair users.
    passes:
      - No steps, wheelchair accessible.
      - No wheelchair ramp.
      - Not wheelchair accessible.

  - id: mental-disability-refusal
    category: disability
    explanation: Mental and developmental conditions are disabilities under the Act (42 U.S.C. § 3602(h)).
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <mental-condition>
      - <refuses> <list-so-far> <lead>*3 {<mental-condition>}
      - <refuses> , (<house-rule> ,)+4 {<mental-condition>} <list-end>
      - <refuses-loosely> ~5 <mental-condition>
      - <mental-condition> <refused>
      - <if-you> ~3 <mental-condition> ~~8 <go-away>
      - must be (mentally|emotionally|psychologically) (stable|sound|healthy|fit|competent|well)
      - (must be|only ~3) of sound mind
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - No mentally ill.
      - No one with a history of mental illness.
      - Must be mentally stable.
    passes:
      - Not far from the mental health clinic.

  - id: illness-or-recovery-refusal
    category: disability
    explanation: >-
      Serious illness and past addiction can be disabilities. Only current illegal drug use is left out (42 U.S.C. §
      3602(h)).
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <illness>
      - <refuses> <list-so-far> <lead>*3 {<illness>}
      - <refuses> , (<house-rule> ,)+4 {<illness>} <list-end>
      - <refuses-loosely> ~5 <illness>
      - <illness> <refused>
      - <if-you> ~3 <illness> ~~8 <go-away>
      - (must be|must test) hiv negative
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - No one with HIV.
      - Recovering addicts need not apply.
    passes:
      - No illegal drugs.
      - Near the cancer center.

  - id: able-bodied-only
    category: disability
    explanation: Requiring or preferring fit or healthy occupants excludes people with disabilities.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <able-bodied>
      - <able-bodied> <alone>
      - (must|need to|have to|should) be ~~6 (ambulatory|able bodied|fully mobile|steady on)
      - <prefers> <lead>*5 <able-bodied>
      - <able-bodied> <preferred>
      - <ideal-for> <lead>*3 (able bodied|physically fit)
      - (<area>|<dwelling>) is for (active ,)? <able-bodied>
      - non ambulatory <refused>
      - <refuses> <lead>*3 non ambulatory
    unless: [(pet|dog|cat|animal) must be]
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - Able-bodied tenants only.
      - Must be in good health.
      - No lease unless you are able-bodied.
    passes:
      - Healthy living starts in our gym.
      - Pets must be healthy and vaccinated.

  - id: physical-ability-test
    category: disability
    explanation: >-
      Making an ability a condition excludes people with disabilities. State the fact, such as the number of stairs.
    replacement: ask us about access
    patterns:
      - (must|need to|have to|has to|should|required to) be (physically)? (able to|capable of) (climb|climbing|(manage|handle|use|navigate|take) ~3 (stair|step))
      - (must|need to|have to|has to|should|required to) be (physically)? (able to|capable of) (walk|walking|stand|get around|move around|evacuate)
      - (must|need to|have to|has to|should|required to) ~9 (unaided|unassisted|(stair|step) (by yourself|by themselves|on (your|their) own)|without (assistance|help|aid|a (cane|walker|wheelchair)))
      - (must|need to|should) be able to (see|hear) ($|and|well|the alarm)
      - (only|<refuses>) <lead>*3 (can|can not|unable to|able to|not able to) (walk|climb|(manage|use|handle|take|do) ~2 stair)
      - (can not|unable to) (walk|climb|manage) ~~7 <go-away>
      - only ~4 can (walk|get around|move around) ~2 (unaided|unassisted|without)
      - debe poder (caminar|subir)
    unless: [walk (through|in|your|the dog|dog|to|far), not ~1 (have|need) to, (never|no) (have|need) to, only have to]
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - Must be able to walk unaided.
      - Tenant must be able to climb stairs.
    passes:
      - Walk to shops.
      - Third floor, reached by stairs.
      - You must walk through this home!

  - id: independent-living-test
    category: disability
    explanation: Requiring that people live without help screens them by disability.
    replacement: open to all qualified applicants
    patterns:
      - (must|need to|have to|should|required to|only) ~5 (live|living|function) (independently|on (their|your) own|without (assistance|help|support))
      - (must|need to|should) ~4 (care for|take care of|look after) (themselves|yourself|himself|herself|oneself)
      - must be (capable of independent living|fully independent|self sufficient)
      - <refuses> <lead>*4 (<helper>|aide)
      - <helper> <refused>
    unless: [no <helper> (needed|required|necessary|on site|suite|quarters), no caretaker]
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - Residents must be able to live independently.
      - No live-in caregivers.
    passes:
      - Independent living with optional meals.

  - id: disability-terms
    category: disability
    explanation: Rent, deposits and conditions may not differ because of a disability.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <any-disability>
      - <any-disability> <on-other-terms>
      - (we|i|owner|landlord|management) ~1 charge <lead>*4 (<disabled>|<mobility-aid>) ~2 <dearer>
      - (put|place|assign|keep|restrict|confine|limit) <lead>*4 (<disabled>|<mobility-aid>) (in|on|to) ~1 <lesser-part>
      - (<any-disability> <person>|(<person>|anyone|those) (with|in|using) a? <any-disability>) <singled-out>
    unless:
      [(discount|discounted|reduced|lower|off) ~5 <any-disability>,
       <any-disability> ~3 (get|receive|enjoy) ~3 (discount|off|reduced|lower|free)]
    unless_sentence:
      [(must|shall|will) be (given|offered|provided|told), accommodation, request, placard, (need|have to) only,
       documentation, verification]
    harmless: [welcomed, access-features, no-charge]
    binds: *federal-high
    flags:
      - Wheelchair users pay an extra deposit.
      - Higher rent for disabled tenants.
      - Tenants in wheelchairs may not use the gym.
    passes:
      - No extra charge for disabled parking.
      - Discount for disabled veterans.
      - Applicants with a disability must show the same papers.

  - id: medical-inquiry
    category: disability
    explanation: Demanding health information from applicants signals a limit by disability.
    replacement: contact us to apply
    patterns:
      - (must|required to|need to|have to) (disclose|provide|submit|list|pass|see|show|review) ~3 (medical (record|history|exam|condition)|disability|mental health|psychiatric|medication)
      - (doctor|physician) (note|letter|certificate) ~5 (healthy|fit|good health)
      - (medical (record|exam|clearance|history)|proof of good health) (is|are)? required
      - (applicant|tenant|you) will be (asked about|screened for|tested for) ~1 <any-disability>
      - (must|require|required to|need to|have to) (pass|undergo|have|provide|show)? (a|an) <health-check>
      - <health-check> (is|are)? (required|mandatory)
    unless_sentence: [accommodation, not ~2 (required|need|have) to]
    unless: [(roof|inspection|inspector|home|house|pet|dog|cat) ~~5 <health-check>, no <health-check>]
    harmless: [welcomed, access-features]
    binds: *federal-high
    flags:
      - Applicants must disclose any disability.
      - Tenants must undergo a psychiatric evaluation.
    passes:
      - Close to the medical center.
      - The roof has a clean bill of health.

  - id: assistance-animal-refusal
    category: disability
    explanation: >-
      A ban that reaches assistance animals refuses in advance an accommodation that a disability may require.
    replacement: requests for accommodation are considered individually
    patterns:
      - <refuses> <lead>*5 <assistance-animal>
      - <refuses> <list-so-far> <lead>*3 {<assistance-animal>}
      - <refuses> , (<house-rule> ,)+4 {<assistance-animal>} <list-end>
      - <refuses-loosely> ~5 <assistance-animal>
      - <assistance-animal> <refused>
      - <if-you> ~3 <assistance-animal> ~~8 <go-away>
      - (no|not|zero) ~~6 (including|include|even|not even|that means|that goes for|ni siquiera) (for|to|your|so called|a|an)*2 <assistance-animal>
      - no (exception|exemption) , ~2 <assistance-animal>
      - no (pet|animal|dog) ~~4 <assistance-animal> (included|or otherwise|or not)
      - no (pet|animal|dog) (policy|rule) ~1 (apply|applies|extend) to ~1 <assistance-animal>
      - no (pet|animal|dog) ~~4 (service|support|esa) or (otherwise|not)
      - <refuses> (service|therapy|emotional support) (or|and) <assistance-animal>
      - <asks> <lead>*4 <assistance-animal> <asked> {<sent-away>}
      - leave ~1 <assistance-animal> (at home|behind|elsewhere)
      - <assistance-animal> or not , {no (pet|animal|dog)}
      - <assistance-animal> (fall under|(is|are) (covered by|subject to|included in)) ~1 no (pet|animal|dog)
      - <assistance-animal> (must|have to|has to) (stay|remain|live|be kept) (outside|outdoors)
      - no (exception|exemption) ~~6 even with a? (doctor|therapist|esa) (note|letter)
    unless:
      ['not considered (a|to be)? pet', (fee|deposit|rent|restriction|limit|policy) ~4 not ~2 (apply|include|charged),
       no ~2 (fee|deposit|rent|charge|restriction|limit), <assistance-animal> (fee|deposit),
       <assistance-animal> (is|are) excluded from,
       'no (pet|dog|cat|animal) ~~2 <assistance-animal> (is|are)? excluded', (this|that|which) does not include]
    harmless: [welcomed, animal-conduct]
    binds:
      US: { authority: fha-3604f, severity: high }
    flags:
      - No service animals.
      - No pets, including emotional support animals.
      - ESAs are not accepted.
      - Service dog or not, no dogs.
    passes:
      - No pets except service animals.
      - No pets, service animals welcome.
      - Service animals are not considered pets.
      - Service animals are not allowed to swim in the pool.

  - id: assistance-animal-discouraged
    category: disability
    explanation: >-
      Warning off people who have an assistance animal signals that the accommodation will be refused. Remove the
      sentence.
    replacement: animals
    patterns:
      - <adverse> ~~9 {<assistance-animal>}
      - '{<assistance-animal>} ~~9 <adverse>'
    unless_sentence:
      ['no (pet|dog|cat|animal) ~~2 <assistance-animal> (is|are)? excluded',
       'not (considered|classified as|counted as|treated as)? a? pet', not (apply|include|required|count|incur|need),
       (excluded|exempt) from, reasonable accommodation, documentation, verification,
       '(^|but|however) (only)? <assistance-animal> (only|may|can be|will be (allowed|accepted|considered))']
    harmless: [welcomed, inclusive-sentence, praise, something-else-refused, animal-conduct]
    binds:
      US: { authority: fha-3604f, severity: high }
    flags:
      - Guide dogs count as pets and are banned.
    passes:
      - Assistance animals are not pets.
      - Breed limits do not apply to service animals.

  - id: assistance-animal-fee
    category: disability
    explanation: Charging for an assistance animal puts a price on an accommodation for a disability.
    replacement: requests for accommodation are considered individually
    patterns:
      - <other-terms-for> <lead>*4 <assistance-animal>
      - <assistance-animal> <on-other-terms>
      - (<charge>) ~2 (apply|applies|required|charged) (to|for) ~3 <assistance-animal>
      - <assistance-animal> ~3 (subject to|require|pay|charged|incur) ~5 <charge>
      - <money> ~3 (for|per) <lead>? <assistance-animal>
      - <assistance-animal> , (is|are|cost)? <money>
      - <charge> ~~6 (including|even for|even) <assistance-animal>
      - <assistance-animal> (is|are|will be)? (treated|counted|count|charged) as (a|any|other|regular)*2 pet
    unless: [not (apply|required|charged|subject)]
    harmless: [no-charge]
    binds:
      US: { authority: fha-3604f, severity: high }
    flags:
      - Pet deposit applies to service animals.
      - $300 fee for emotional support animals.
    passes:
      - No deposit is required for service animals.
      - Pet fees do not apply to assistance animals.

  - id: accommodation-refusal
    category: disability
    explanation: Reasonable accommodations and modifications for a disability may not be refused out of hand.
    replacement: reasonable accommodations are considered on request
    patterns:
      - (no|<negation> <hedge>*3 (make|do|allow|permit|provide|grant|consider|offer|install|accept|honor)) any? (reasonable|disability|ada|accessibility|handicap) (accommodation|modification)
      - (no|<negation> <hedge>*3 (make|allow|permit|provide|grant|consider)) any? (accommodation|modification|exception|change|alteration|adjustment) ~4 for ~2 (<disabled>|wheelchair)
      - <negation> <hedge>*3 (allow|permit|put in|install|let) ~3 (grab bar|ramp)
      - no (grab bar|ramp) ~4 (allowed|permitted|may be installed)
      - (grab bar|ramp) <refused>
      - (reasonable|disability|ada|accessibility) (accommodation|modification) request? <refused>
    harmless: [welcomed]
    binds:
      US: { authority: fha-3604f, severity: high }
    flags:
      - We do not make accommodations for disabilities.
      - Grab bars are not permitted.
    passes:
      - Reasonable accommodations on request.
      - No modifications without consent.
