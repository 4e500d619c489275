format: 1
en:
  synonyms:
    - legal: personal data
      lay: [PII, personally identifiable information, personal information, personal details, private information, my data, my information, my details, customer data, user data]
    - legal: data subject
      lay: [data owner, affected individual, affected person]
    - legal: online identifier
      lay: [IP address, cookie ID, tracking cookie, device ID, advertising ID, MAC address, browser fingerprint, tracking pixel]
    - legal: location data
      lay: [GPS, geolocation, location tracking, location history]
    - legal: identification number
      lay: [passport number, ID number, customer number]
    - legal: national identification number
      lay: [social security number, SSN, tax number, national ID, national insurance number]
    - legal: identifiable natural person
      lay: [re-identify, reidentification, single out, deanonymise]
    - legal: anonymous information
      lay: [anonymised, anonymized, anonymisation, anonymization, de-identified, aggregated data]
    - legal: pseudonymisation
      lay: [pseudonymization, pseudonymized, pseudonymised, tokenisation, tokenization, hashed, data masking, key-coded]
    - legal: deceased persons
      lay: [dead people, dead person, passed away, dead relative]
    - legal: filing system
      lay: [paper records, paper files, filing cabinet, hard copy, manual records]
    - legal: household activity
      lay: [household exemption, personal use, private use, family photos, address book, domestic purposes]
    - legal: controller
      lay: [data controller, who decides how data is used]
    - legal: processor
      lay: [data processor, SaaS vendor, payroll provider, hosting company, outsourced processing]
    - legal: another processor
      lay: [sub-processor, subprocessor, sub processor]
    - legal: governed by a contract
      lay: [data processing agreement, data processing addendum, processor agreement, vendor agreement, DPA]
    - legal: joint controllers
      lay: [co-controller, joint controllership, shared responsibility for data]
    - legal: documented instructions
      lay: [customer instructions, written instructions]
    - legal: recipients
      lay: [shared with, share my data, sell my data, sold my data, passed on to, who has my data]
    - legal: group of undertakings
      lay: [parent company, subsidiary, sister company, affiliates, corporate group]
    - legal: main establishment
      lay: [headquarters, head office, HQ]
    - legal: territorial scope
      lay: [extraterritorial, non-EU company, US company, American company, based outside the EU, based outside Europe]
    - legal: offering of goods or services
      lay: [EU customers, European customers, sell to Europe, EU users, EU visitors]
    - legal: monitoring of their behaviour
      lay: [online tracking, web analytics, tracking visitors, tracking users]
    - legal: representative in the Union
      lay: [EU rep, EU representative, local representative]
    - legal: lawfulness of processing
      lay: [legal basis, lawful basis, legal grounds, lawful grounds, without my consent, without my permission, without consent]
    - legal: consent
      lay: [permission, opt in, opt-in, tick box, checkbox, cookie banner]
    - legal: clear affirmative action
      lay: [pre-ticked, pre-checked, implied consent, double opt-in]
    - legal: withdraw consent
      lay: [revoke consent, take back consent, change my mind, cancel consent, revoke permission]
    - legal: freely given
      lay: [forced consent, bundled consent, cookie wall, consent or pay, forced to agree]
    - legal: written declaration
      lay: [terms and conditions, small print, fine print, terms of service]
    - legal: data subject has consented
      lay: [proof of consent, consent records, consent log, prove consent]
    - legal: explicit consent
      lay: [express consent, express permission]
    - legal: performance of a contract
      lay: [contractual necessity, fulfil an order, deliver an order, fulfill an order]
    - legal: legal obligation
      lay: [required by law, statutory duty, tax records, accounting records]
    - legal: vital interests
      lay: [life or death, medical emergency, save a life, unconscious]
    - legal: task carried out in the public interest
      lay: [public task, public function, official duties]
    - legal: legitimate interests
      lay: [LIA, balancing test, business interest, business need]
    - legal: purpose limitation
      lay: [repurpose, reuse data, secondary use, different purpose, new purpose, function creep]
    - legal: data minimisation
      lay: [data minimization, too much data, too much information, excessive data, unnecessary data, collect only what is needed]
    - legal: storage limitation
      lay: [data retention, retention period, retention policy, keep my data, keep data forever, how long to keep, how long can we keep]
    - legal: accuracy
      lay: [data quality, outdated data, stale data]
    - legal: accountability
      lay: [prove compliance, show compliance, evidence of compliance]
    - legal: child
      lay: [kid, minor, teenager, teen, underage, pupil, my son, my daughter]
    - legal: parental responsibility
      lay: [parental consent, parent's permission, guardian, age of consent, age verification]
    - legal: information society services
      lay: [online service, social media, social network, mobile app, online game]
    - legal: special categories of personal data
      lay: [sensitive data, sensitive information, sensitive personal data, special category data]
    - legal: data concerning health
      lay: [health data, medical records, medical history, patient data, sick note, sick leave, disability, vaccination status, mental health, pregnancy]
    - legal: biometric data
      lay: [fingerprint, face scan, facial recognition, iris scan, voiceprint]
    - legal: genetic data
      lay: [DNA, genome, genetic test]
    - legal: racial or ethnic origin
      lay: [race, ethnicity, skin colour]
    - legal: religious or philosophical beliefs
      lay: [religion, religious faith]
    - legal: political opinions
      lay: [political views, party membership, voting preference]
    - legal: sexual orientation
      lay: [sexuality, gay, lesbian, LGBT]
    - legal: trade union membership
      lay: [union member, labor union, labour union]
    - legal: criminal convictions and offences
      lay: [criminal record, background check, police record, criminal history]
    - legal: manifestly made public
      lay: [posted publicly, public profile, already public]
    - legal: information to be provided
      lay: [privacy notice, privacy policy, privacy statement, right to be informed, fair processing notice]
    - legal: clear and plain language
      lay: [legalese, jargon, easy to understand, plain English]
    - legal: not been obtained from the data subject
      lay: [data broker, bought list, purchased list, web scraping, scraped data, indirect collection]
    - legal: source the personal data originate
      lay: [where did they get my data, how did they get my number, how did they get my email]
    - legal: right of access
      lay: [DSAR, SAR, subject access request, access request, see my data, what data they hold, what they know about me]
    - legal: copy of the personal data
      lay: [copy of my data, copy of my records, copy of my file]
    - legal: rights of the data subject
      lay: [DSR, data subject request, rights request, privacy request]
    - legal: one month of receipt of the request
      lay: [deadline to respond, time to respond, response time, how long to reply, ignored my request]
    - legal: free of charge
      lay: [charge me, charge a fee, pay for my data, cost of a request]
    - legal: manifestly unfounded or excessive
      lay: [vexatious, repeated requests, abusive request, frivolous request]
    - legal: confirm the identity
      lay: [verify identity, proof of ID, ask for ID, copy of passport]
    - legal: rights and freedoms of others
      lay: [redact, redaction, other people's data]
    - legal: rectification
      lay: [correct my data, fix my data, wrong information, incorrect data, update my details, wrong address, misspelled name]
    - legal: erasure
      lay: [delete, deletion, wipe, remove my data, delete my account, purge]
    - legal: right to be forgotten
      lay: [RTBF, delist, de-index, remove search results, take down my photo, forget me]
    - legal: restriction of processing
      lay: [freeze my data, pause processing, block my data, put on hold]
    - legal: data portability
      lay: [export my data, download my data, move my data, switch provider, transfer my data to another service]
    - legal: machine-readable format
      lay: [CSV, JSON, XML]
    - legal: right to object
      lay: [opt out, opt-out, stop using my data, stop processing]
    - legal: direct marketing
      lay: [spam, newsletter, unsubscribe, marketing emails, promotional emails, cold calls, junk mail, telemarketing, targeted ads, mailing list]
    - legal: profiling
      lay: [behavioural advertising, behavioral advertising, customer scoring, customer segmentation]
    - legal: automated individual decision-making
      lay: [ADM, algorithmic decision, automatic rejection, automatically rejected, decided by a computer, decided by an algorithm]
    - legal: human intervention
      lay: [human review, speak to a human, manual review]
    - legal: logic involved
      lay: [explain the algorithm, how the algorithm works]
    - legal: data protection by design
      lay: [privacy by design, privacy engineering, built-in privacy]
    - legal: data protection by default
      lay: [privacy by default, default settings, privacy settings]
    - legal: records of processing activities
      lay: [ROPA, data inventory, data map, data mapping, processing register]
    - legal: fewer than 250 persons
      lay: [small business exemption, small company exemption, under 250 employees]
    - legal: security of processing
      lay: [data security, keep data safe, protect customer data, secure data, plaintext passwords]
    - legal: technical and organisational measures
      lay: [TOMs, technical and organizational measures, security controls]
    - legal: encryption
      lay: [encrypted, unencrypted, TLS, encrypt at rest]
    - legal: restore the availability
      lay: [backup, data recovery]
    - legal: personal data breach
      lay: [data breach, data leak, leaked, hacked, ransomware, lost laptop, stolen laptop, lost USB stick, stolen data, exposed database, wrong recipient, email to the wrong person]
    - legal: notification of a personal data breach
      lay: [report a breach, breach reporting, breach notification, report a leak, 72-hour rule]
    - legal: communication of a personal data breach
      lay: [notify customers, tell customers, notify users, inform affected people, breach letter]
    - legal: document any personal data breaches
      lay: [breach log, breach register, breach record]
    - legal: data protection impact assessment
      lay: [DPIA, PIA, privacy impact assessment, privacy risk assessment]
    - legal: systematic monitoring of a publicly accessible area
      lay: [CCTV, video surveillance, security camera, surveillance camera]
    - legal: prior consultation
      lay: [ask the regulator first, residual high risk, consult the regulator]
    - legal: data protection officer
      lay: [DPO, privacy officer, data privacy officer]
    - legal: dismissed or penalised
      lay: [fire the DPO, sack the DPO, DPO independence]
    - legal: certification
      lay: [privacy seal, privacy certificate, GDPR certified]
    - legal: codes of conduct
      lay: [industry code, sector code]
    - legal: transfer to a third country
      lay: [international transfer, data export, send data abroad, overseas, offshore, outside the EU, outside the EEA, US servers, data to the United States, data residency, data localisation]
    - legal: adequacy decision
      lay: [adequate country, approved countries, safe countries, Data Privacy Framework, DPF, Privacy Shield]
    - legal: standard data protection clauses
      lay: [SCC, SCCs, standard contractual clauses, model clauses]
    - legal: appropriate safeguards
      lay: [transfer mechanism, transfer impact assessment, TIA, Schrems]
    - legal: binding corporate rules
      lay: [BCR, BCRs, intra-group transfer]
    - legal: derogations for specific situations
      lay: [transfer exceptions, one-off transfer, occasional transfer]
    - legal: judgment of a court or tribunal
      lay: [foreign subpoena, CLOUD Act, foreign court order, foreign government request]
    - legal: supervisory authority
      lay: [data protection authority, DPA, privacy regulator, privacy watchdog, data protection commissioner, CNIL]
    - legal: lead supervisory authority
      lay: [one-stop shop, one stop shop, LSA, lead regulator]
    - legal: European Data Protection Board
      lay: [EDPB, WP29, Article 29 Working Party]
    - legal: lodge a complaint
      lay: [complain, file a complaint, report a company, make a complaint]
    - legal: judicial remedy
      lay: [sue, lawsuit, take to court, legal action, appeal a fine]
    - legal: right to compensation
      lay: [damages, payout, claim money, get compensated]
    - legal: non-material damage
      lay: [distress, emotional harm, anxiety, embarrassment]
    - legal: representation of data subjects
      lay: [class action, collective action, group claim, consumer group]
    - legal: administrative fines
      lay: [GDPR fine, maximum fine, get fined, financial penalty]
    - legal: total worldwide annual turnover
      lay: [global revenue, annual revenue, global turnover]
    - legal: legal claims
      lay: [litigation, legal hold, court case]
    - legal: context of employment
      lay: [employee data, HR data, staff records, personnel file, my employer, my boss, employee monitoring, workplace surveillance]
    - legal: journalistic purposes
      lay: [journalist, newspaper, press exemption, news reporting]
    - legal: scientific or historical research
      lay: [academic study, clinical trial, research project, university research]
    - legal: public access to official documents
      lay: [freedom of information, FOI, FOIA]
    - legal: professional secrecy
      lay: [legal privilege, doctor-patient confidentiality, attorney-client privilege]
    - legal: Directive 2002/58/EC
      lay: [ePrivacy, e-privacy, cookie law, cookie directive]
  summaries:
    art_1: "What the law is for: protecting people's privacy rights when information about them is used, while letting that information flow freely between EU countries."
    art_2: 'Which activities are covered: any computerised handling of personal data, and paper files kept in an organised system. Purely private or family use, police and criminal justice work, and matters outside EU law are left out; EU institutions have their own rules.'
    art_2__para_1: Covers data handled wholly or partly by computer, and also paper records and other manual files that belong, or are meant to belong, to an organised filing system.
    art_2__para_2__point_c: "Household exemption: an individual's purely private or family use, such as a personal address book or family photo album, is not covered."
    art_2__para_2__point_d: Police, prosecutors and similar authorities are outside these rules when they use data to fight crime or carry out sentences.
    art_3: 'Where the law reaches: organisations with an establishment in the EU, wherever their servers are, and foreign companies that offer goods or services to people in the EU or track their behaviour there. The test is location, not citizenship.'
    art_3__para_1: A business with an office, branch or other EU establishment is covered for data use tied to that establishment's activities, even if the data is handled or hosted abroad.
    art_3__para_2: A company based outside Europe, such as a US website, app or online shop, is covered when it offers paid or free goods or services to people located in the EU, or tracks what they do there.
    art_4: Glossary of the key terms, including personal data, processing, controller, processor, consent, profiling, pseudonymisation and breach.
    art_4__point_1: 'What counts as personal data: anything about a living person who can be picked out directly or indirectly, for example by name, email address, phone number, photo, ID number, location, IP address or cookie ID. That person is the data subject.'
    art_4__point_2: 'Processing is almost anything done with personal data, by hand or by computer: collecting, storing, viewing, editing, using, sharing, combining or deleting it.'
    art_4__point_4: Profiling is using software on someone's data to score, analyse or predict things about them, such as job performance, finances, health, interests, habits or whereabouts.
    art_4__point_5: Pseudonymised data has identifiers swapped for codes or tokens, so it cannot be linked to a person without a key that is stored apart and protected. Unlike anonymous data, it can still be linked back.
    art_4__point_7: The controller is the person or organisation that decides, alone or with others, why and how personal data is used.
    art_4__point_8: A processor is a vendor or service provider that handles personal data for a controller, such as a cloud host or payroll bureau.
    art_4__point_10: A third party is anyone apart from the individual, the controller, the processor and the staff authorised to work under them.
    art_4__point_11: Valid consent is a free, specific, informed and clear yes, given by a statement or a positive step such as ticking an opt-in box. Silence or a pre-ticked box is no such step.
    art_4__point_12: 'What counts as a data breach: a security failure through which personal data is destroyed, lost, changed, leaked or seen without permission, whether by accident or attack. Examples are a hack, ransomware, a lost laptop or an email sent to the wrong person.'
    art_4__point_13: Genetic data is information on inherited or acquired genetic traits that says something unique about a person's body or health, such as DNA test results.
    art_4__point_14: Biometric data comes from technical processing of someone's body or behaviour in a way that can uniquely identify them, such as fingerprints or face recognition templates.
    art_4__point_15: Health data is information that reveals someone's physical or mental condition or care, such as medical records, diagnoses or sick notes.
    art_4__point_16: The main establishment is normally the EU headquarters; for a controller, it is another EU office if that office really takes and enforces the decisions about data use.
    art_4__point_23: Processing is cross-border when it involves an organisation's offices in several EU countries, or one office whose data use substantially affects people in several.
    art_5: 'The core principles: use data lawfully, fairly and openly; only for stated purposes; collect no more than needed; keep it accurate; keep it no longer than needed; keep it secure; and be able to prove all this.'
    art_5__para_1__point_a: Data use must be legal, fair and open towards the person, not hidden or misleading.
    art_5__para_1__point_b: 'Purpose limitation: collect data for clear, legitimate, stated reasons and do not reuse it for something incompatible. Safeguarded research, statistics and public-interest archiving are not treated as incompatible.'
    art_5__para_1__point_c: 'Data minimisation: ask for and hold only the information really needed for the purpose, not too much or extra details just in case.'
    art_5__para_1__point_d: Keep records correct and, where needed, current, and take all reasonable steps to fix or delete wrong data promptly.
    art_5__para_1__point_e: 'How long data can be kept: only as long as the purpose needs it in identifiable form, after which it must be deleted or anonymised. No fixed retention period is set; safeguarded research, statistics and public-interest archives may keep it longer.'
    art_5__para_1__point_f: Keep data safe and confidential, guarding it against misuse, unauthorised access, accidental loss and damage.
    art_5__para_2: 'Accountability: the controller answers for following the principles and must be able to prove that it does.'
    art_6: 'Every use of personal data needs one of six legal bases: consent, contract, legal duty, vital interests, public task or legitimate interests. Also sets the test for reusing data for a new purpose.'
    art_6__para_1: When an organisation is allowed to collect, use or share someone's data. Consent is only one of six lawful grounds, so data can be used without permission if a contract, legal duty, life-or-death need, public task or legitimate interest requires it.
    art_6__para_1__point_a: 'Consent as a legal basis: the person has agreed to the use of their data for specific purposes.'
    art_6__para_1__point_b: 'Contract as a legal basis: the data is needed to fulfil an agreement with the person, such as delivering an order or paying wages, or for steps they ask for beforehand, such as a quote.'
    art_6__para_1__point_c: 'Legal duty as a basis: the law obliges the organisation to use the data, as with tax or accounting records.'
    art_6__para_1__point_d: "Vital interests as a basis: the data is needed to protect someone's life, as in a medical emergency."
    art_6__para_1__point_e: 'Public task as a basis: the data is needed for a public-interest job or official powers, as with a council, state school or government agency.'
    art_6__para_1__point_f: "Legitimate interests as a basis: the data is needed for a real interest of the business or someone else, such as fraud prevention or security, and on a balancing test the person's rights, especially a child's, do not outweigh it. Public authorities cannot use it for their official tasks."
    art_6__para_4: 'Reusing data for a new or different purpose without consent or a specific law needs a compatibility check: how the purposes relate, the context, how sensitive the data is, the impact on people, and safeguards such as encryption.'
    art_7: 'Rules for valid consent: the organisation must be able to prove it, ask for it clearly and separately, and let people take it back at any time as easily as they gave it. Making a service depend on unnecessary consent counts against it being free.'
    art_7__para_1: An organisation relying on consent must be able to prove that the person agreed, for example by keeping consent records or logs.
    art_7__para_2: A consent request cannot be buried in terms and conditions or small print; it must stand apart and be easy to understand.
    art_7__para_3: People can change their mind and take back consent whenever they like, must be told so first, and opting out must be no harder than opting in. What was done before stays lawful.
    art_7__para_4: 'Forced or bundled consent: making a service or contract depend on agreeing to data use that it does not need weighs heavily against the consent being free.'
    art_8: "Children's consent for apps, games, social media and other online services offered directly to them: under 16 a parent or guardian must agree, though countries may lower the age as far as 13."
    art_8__para_1: The age of digital consent is 16 for online services offered directly to kids and teenagers; younger ones need a parent's permission. National law may set it lower, down to 13.
    art_8__para_2: The service must try reasonably, given current technology, to check that a parent really gave or approved the consent.
    art_9: Sensitive data (health, race, religion, politics, union membership, genetics, identifying biometrics, sex life and orientation) may not be used unless one of ten exceptions applies, such as explicit consent, employment law or medical care.
    art_9__para_1: 'Lists the sensitive kinds of data whose use is banned by default: ethnicity, political views, faith or beliefs, union membership, DNA, fingerprints or face scans used to identify someone, medical information, and sex life or sexuality.'
    art_9__para_2: The ten exceptions that allow sensitive data to be used, among them explicit consent, employment law, emergencies, data the person made public, legal claims, health care, public health and research.
    art_9__para_2__point_a: Sensitive data may be used with the person's express agreement for stated purposes, unless a law says that consent cannot lift the ban.
    art_9__para_2__point_b: An employer may use sensitive staff data, such as sick leave or disability details, where needed for employment or social security rights and duties and allowed by law or a collective agreement with safeguards.
    art_9__para_2__point_e: Sensitive data may be used where the person has plainly published it themselves.
    art_9__para_2__point_h: Doctors, hospitals and care providers may use patient data for diagnosis, treatment, occupational health and running care services, under law or a health professional's contract, provided a duty of secrecy applies.
    art_10: Criminal records, offences and related background checks may be handled only under official control or where a law with safeguards allows it. Only official authorities may control a full register of convictions.
    art_11: An organisation that has no need to know who people are need not collect extra details just to comply. If it can show it cannot identify someone, rights such as access and deletion fall away unless the person supplies identifying details.
    art_12: 'How to communicate with people and handle their rights requests: use plain language, make it easy, answer within a month and normally charge nothing. Covers extensions, refusals and identity checks.'
    art_12__para_1: Privacy notices and replies must be short, clear, easy to find and free of jargon, especially for children. They are given in writing or electronically, or orally on request once identity is proven.
    art_12__para_3: 'Deadline to respond to an access, deletion, correction or other rights request: promptly and within one month of getting it. Complex or numerous requests allow two more months, if the person is told why during the first month.'
    art_12__para_4: 'A company that refuses or will not act on a request cannot just ignore it: within a month it must say why and explain that the person can complain to the regulator or go to court.'
    art_12__para_5: Rights requests cost nothing. Only for clearly baseless or excessive ones, such as repeated requests, may the organisation charge a reasonable fee or refuse, and it must prove that they are.
    art_12__para_6: An organisation with reasonable doubt about who is making a request may ask for the proof of ID needed to verify the requester.
    art_13: 'What a privacy notice or privacy policy must tell people at the moment their data is collected from them, as on a sign-up form: who you are, why and on what legal basis you use it, who gets it, transfers abroad, how long you keep it and their rights.'
    art_13__para_1: At collection, tell people who the organisation is and how to contact it and its DPO, the purposes and legal basis, any legitimate interests, who the data is shared with and any transfer abroad.
    art_13__para_2: The privacy notice must also give the retention period, people's rights including withdrawing consent and complaining, whether giving the data is compulsory, and any automated decisions with their logic.
    art_13__para_3: Before using collected data for a new purpose, tell the person about that purpose.
    art_14: 'What to tell people when their data was obtained indirectly, for instance bought from a data broker, scraped from the web or passed on by a partner: the usual privacy notice, plus the kinds of data and where it came from.'
    art_14__para_3: When data comes from another source, inform the person within a reasonable time and a month at most, or sooner if you first contact them or first share the data before then.
    art_14__para_5: No notice is needed for indirectly obtained data if the person already knows, telling them is impossible or disproportionately hard (other protections are then required), a law with safeguards provides for it, or professional secrecy applies.
    art_15: 'Subject access request: anyone can ask a company or employer whether it holds data about them, see it and get a copy, and learn why it is used, who it was shared with, how long it is kept and where it came from.'
    art_15__para_1: You can find out what an organisation knows about you, along with its purposes, the recipients, the storage period, the source, your rights and any automated decisions.
    art_15__para_1__point_c: You can ask who your data has been or will be shared with or sold to, including recipients abroad.
    art_15__para_3: You are entitled to a copy of your data, in a common electronic format if you asked electronically. Extra copies may carry a reasonable administrative fee.
    art_15__para_4: Handing over a copy must not harm other people's rights, which may mean redacting details about others.
    art_16: People can have wrong or outdated information about them corrected promptly, such as a misspelt name or old address, and have incomplete records filled in.
    art_17: 'The right to be forgotten: people can have their data or account deleted promptly on listed grounds, such as when it is no longer needed or consent is withdrawn. Deletion can be refused for reasons such as free speech, legal duties or legal claims.'
    art_17__para_1: 'When a company must delete your data: it is no longer needed, you withdrew consent and no other basis exists, you successfully objected, it was used illegally, a law requires deletion, or an online service collected it from you as a child.'
    art_17__para_2: An organisation that published data and must now delete it has to take reasonable steps to tell others, such as search engines and websites, that the person wants links and copies removed.
    art_17__para_3: 'When a deletion request can be refused: so far as the data is needed for free expression, a legal duty such as keeping tax records, a public task, public health, archives, research or statistics that deletion would seriously harm, or legal claims.'
    art_18: People can have use of their data frozen or paused while its accuracy or their objection is checked, when use is illegal but they do not want deletion, or when they need it kept for a legal claim.
    art_18__para_2: Frozen data may be stored, but otherwise used only with consent, for legal claims, to protect someone else's rights or for an important public interest.
    art_19: After correcting, deleting or freezing data, the organisation must pass that on to everyone it shared the data with, unless that is impossible or disproportionately hard, and must name those recipients if the person asks.
    art_20: 'Data portability: people can download or export the data they supplied in a reusable format such as CSV or JSON and take it to another provider, where it is handled by computer on the basis of consent or a contract.'
    art_20__para_2: When switching provider, you can have your data sent straight to the new service if that is technically possible.
    art_21: People can tell an organisation to stop using their data. For marketing the right is absolute; for uses based on legitimate interests or a public task it must stop unless it shows compelling overriding reasons or needs the data for legal claims.
    art_21__para_1: You can object, for reasons particular to you, to data use or profiling based on legitimate interests or a public task. It must then end unless there are compelling overriding grounds or legal claims.
    art_21__para_2: You can opt out of direct marketing at any time, such as promotional emails, newsletters, sales calls and junk mail, and of the profiling behind targeted ads.
    art_21__para_3: Once someone unsubscribes or objects to marketing, their data may not be used for marketing any more, with no exceptions.
    art_22: Protects people from important decisions made purely by computer or algorithm with no human involved, such as an automatic loan refusal or job rejection. They are allowed only where a contract needs them, a law permits them or the person explicitly consents, and with safeguards.
    art_22__para_1: You have a right not to have legal or similarly serious matters, such as credit, insurance or hiring, decided about you by software or profiling alone.
    art_22__para_2: Fully automated decisions are permitted when needed for a contract with the person, allowed by a law with safeguards, or explicitly consented to.
    art_22__para_3: Where an automated decision rests on a contract or consent, the person can ask for human review, give their side and challenge the result.
    art_23: EU or national legislation may limit people's rights and the matching duties where necessary and proportionate for aims such as national security, fighting crime, tax, public health, the courts or protecting others.
    art_24: The controller is responsible for compliance and must put in place, review and be able to show measures that fit the risk, including internal data protection policies where proportionate.
    art_25: 'Privacy by design and by default: build data protection into products, software and processes from the planning stage, and make the standard settings use only the data that is needed.'
    art_25__para_1: When designing and running a system, app or feature, build in safeguards such as pseudonymisation and minimal data collection, weighing technology, cost and risk.
    art_25__para_2: 'Default settings must be privacy-friendly: limit how much is collected, how it is used, how long it is kept and who sees it, and do not make profiles public unless the user chooses to.'
    art_26: Organisations that decide together why and how data is used are joint controllers. They must agree who is responsible for what and share the gist with individuals, who can still use their rights against any of them.
    art_27: A company with no EU establishment that targets or tracks people in the EU must appoint, in writing, an EU representative as local contact for regulators and individuals, in a country where those people are.
    art_27__para_2: No EU representative is needed for public bodies, or where data use is occasional, unlikely to pose a risk and involves no large-scale sensitive or criminal data.
    art_28: 'Outsourcing to vendors such as cloud, SaaS or payroll providers: choose only those that can protect the data, sign a written data processing agreement, and control their use of subcontractors.'
    art_28__para_1: 'Vet suppliers: use only processors that give adequate assurance that they will handle data securely and lawfully.'
    art_28__para_2: A vendor needs the customer's prior written approval to use a sub-processor. Under a general approval it must announce changes so that the customer can object.
    art_28__para_3: 'What a data processing agreement must contain: the scope of the work, acting only on documented instructions, confidentiality, security, sub-processor rules, help with requests and breaches, deletion or return at the end, and audit rights.'
    art_28__para_3__point_g: When the service contract ends, the vendor must delete or hand back the data, as the customer chooses, and wipe copies unless a law requires keeping them.
    art_28__para_3__point_h: The vendor must give the customer evidence of compliance and accept audits and inspections.
    art_28__para_4: The same contract duties must flow down to each sub-processor, and the main vendor stays fully answerable to the customer for its subcontractor's failures.
    art_28__para_10: A vendor that starts deciding for itself why and how to use the data, in breach of the rules, is treated as a controller for that use.
    art_29: Vendors, employees and contractors with access to personal data may use it only as the controller instructs, unless a law requires otherwise.
    art_30: Controllers and processors must keep a written inventory or register of how they use personal data (a ROPA or data map) and show it to the regulator on request. A narrow exemption exists below 250 staff.
    art_30__para_1: "What a controller's data inventory must list: contact details, purposes, kinds of people and data, recipients, transfers abroad and, where possible, deletion times and security measures."
    art_30__para_2: A processor keeps its own register of its customers, the kinds of work done for each, transfers abroad and, where possible, security measures.
    art_30__para_5: Small businesses with under 250 employees are excused from keeping the register, but not if their data use is likely to be risky, is more than occasional, or involves sensitive or criminal data.
    art_31: Controllers, processors and their representatives must cooperate with the data protection regulator when it asks.
    art_32: Controllers and processors must keep personal data secure with safeguards that match the risk, such as encryption, access control, resilient systems, backups and regular testing. No particular technology is prescribed.
    art_32__para_1: Choose security measures by weighing current technology, cost and the risk to people. Protecting passwords, databases and devices may call for encryption, resilience, recovery and testing.
    art_32__para_1__point_a: Encrypting or pseudonymising data is a named security measure, to be used where appropriate to the risk.
    art_32__para_1__point_c: 'Backups and disaster recovery: where appropriate, be able to get data back promptly after an outage or other incident.'
    art_32__para_1__point_d: Where appropriate, check regularly that security works, for example with penetration tests or security audits.
    art_32__para_4: Take steps so that staff with access to personal data use it only as instructed or as the law requires.
    art_33: 'Reporting a data breach, hack or leak to the regulator: the controller must do so promptly, within 72 hours of finding out where feasible, unless a risk to people is unlikely. Vendors must alert their customer, and every breach must be logged.'
    art_33__para_1: 'How long you have to report a personal data breach and who to tell: notify the data protection authority promptly, and where feasible within 72 hours of learning of it. A late report must explain the delay; none is needed if a risk to people is unlikely.'
    art_33__para_2: A vendor or other processor that discovers a breach must report it promptly to its client, the controller.
    art_33__para_3: 'What a breach report must include: what happened, roughly how many people and records are affected, a contact, the likely effects and what is being done about it.'
    art_33__para_4: If not all the facts of a breach are known yet, they can be reported in stages, promptly.
    art_33__para_5: Keep an internal log of every breach, even those not reported, with the facts, the effects and the fix.
    art_34: 'Telling customers, users or staff that their data was leaked, hacked or stolen: required promptly and in plain words when the breach is likely to put them at high risk, with exceptions such as encrypted data.'
    art_34__para_1: Affected individuals must be warned promptly of a breach that is likely to put them at high risk, for example of identity theft or fraud.
    art_34__para_3: Individuals need not be told of a breach if the data was properly protected, for instance made unreadable by encryption, or later steps removed the high risk. If contacting each is disproportionately hard, an equally effective public announcement is made instead.
    art_35: A privacy impact assessment (DPIA) must be done before starting data use that is likely to be high risk, especially with new technology. It describes the project, tests its necessity, assesses the risks and sets out safeguards.
    art_35__para_1: 'When a DPIA is needed: before launching a project or technology whose data use is likely to put people at high risk. One assessment can cover similar operations.'
    art_35__para_3: A DPIA is mandatory for extensive automated profiling behind significant decisions, large-scale use of sensitive or criminal data, and large-scale systematic surveillance of public places, such as CCTV.
    art_35__para_7: 'What a DPIA must contain: a description of the data use and its aims, why it is necessary and proportionate, the risks to people and the measures against them.'
    art_35__para_11: Revisit the impact assessment where necessary, at least when the risk changes.
    art_36: If an impact assessment shows a high risk unless it is mitigated, the controller must consult the regulator before going ahead.
    art_36__para_2: A regulator that thinks the planned data use would break the rules gives written advice within eight weeks, extendable by six; the clock can stop while it awaits information.
    art_37: 'Who needs a data protection officer (DPO): public bodies, and organisations whose main business involves large-scale regular tracking of people or large-scale sensitive data. The DPO may be an employee or outsourced and must be an expert.'
    art_37__para_1: Appointing a DPO is mandatory for public bodies other than courts acting as such, and where core activities involve large-scale, regular and systematic monitoring or large-scale use of specially protected data. Headcount is not the test.
    art_37__para_2: A corporate group can share one DPO, if every office can easily reach them.
    art_37__para_5: 'DPO qualifications: expert knowledge of privacy law and practice and the ability to do the job. No particular certificate is prescribed.'
    art_37__para_6: The DPO can be in-house staff or an external consultant under contract.
    art_37__para_7: Publish how to contact the DPO and give those details to the regulator.
    art_38: The DPO must be involved early, given resources and left independent, reports to top management, and can be contacted by individuals. Other roles are allowed if they create no conflict of interest.
    art_38__para_3: The DPO cannot be told how to do the job, or be fired or punished for doing it, and reports straight to top management.
    art_38__para_6: The DPO may hold another job in the organisation only if it creates no conflict of interest, as could arise for a CEO or head of IT.
    art_39: "What a DPO does: advises the organisation and its staff, monitors compliance including training and audits, advises on impact assessments and acts as the regulator's contact."
    art_40: Trade associations can write industry codes of conduct on applying the rules in their sector and have the regulator approve them. The Commission can make a code valid across the EU.
    art_41: An independent expert body accredited by the regulator may police an approved code of conduct and suspend or expel members who break it. This does not apply to public bodies' data use.
    art_42: Voluntary privacy certificates, seals and marks can help show compliance. They last up to three years, can be renewed or withdrawn, and do not lessen the holder's responsibility.
    art_43: Bodies that issue data protection certificates must be independent, expert and accredited by the regulator or national accreditation body, for up to five years at a time.
    art_44: Personal data may be sent or passed onward outside the EU, for example to overseas servers, cloud providers or offshore teams, only under the international transfer rules, so that its protection travels with it.
    art_45: Data can go to a non-EU country without special permission if the Commission has declared its protection adequate. The Commission publishes the list of approved countries and reviews each decision at least every four years.
    art_45__para_1: No extra authorisation is needed to send data to a country, territory or sector that has an adequacy decision.
    art_46: Sending data to a country with no adequacy decision needs safeguards, such as standard contractual clauses or binding corporate rules, plus enforceable rights and remedies for the people concerned.
    art_46__para_2: 'Transfer tools that need no separate approval: agreements between public bodies, binding corporate rules, standard clauses, and approved codes or certifications backed by binding commitments.'
    art_46__para_2__point_c: The Commission's standard contractual clauses (SCCs or model clauses) can be signed to cover a transfer abroad without asking the regulator.
    art_47: Binding corporate rules (BCRs) let a multinational move data among its group companies worldwide. They need the regulator's approval, must bind every member concerned and must give individuals enforceable rights.
    art_48: A foreign court order, subpoena or government demand for data is recognised or enforceable only if it rests on a treaty with the EU or the Member State, though other transfer grounds may still apply.
    art_49: Exceptions that allow a transfer abroad with no adequacy decision or safeguards, such as explicit informed consent, necessity for a contract, important public interest, legal claims or saving a life.
    art_49__para_1: 'Fallback grounds for sending data overseas: explicit consent after a risk warning, contract necessity, public interest, legal claims, vital interests or a public register. As a last resort, a limited non-repeated transfer for compelling interests is possible with safeguards and notice to the regulator and the person.'
    art_50: The Commission and regulators are to work with non-EU countries and international bodies on enforcing privacy law.
    art_51: Each EU country must have at least one independent data protection regulator to oversee these rules.
    art_52: Regulators must be fully independent, take no outside instructions and have their own staff, budget and adequate resources.
    art_53: A regulator's members must be qualified and openly appointed, and can be dismissed only for serious misconduct or for no longer meeting the conditions of the job.
    art_54: National law must set up the regulator and fix appointments and terms of office, normally four years or more. Members and staff owe secrecy even after leaving.
    art_55: Each regulator has jurisdiction in its own country, including over its public bodies, but not over courts doing judicial work.
    art_56: 'One-stop shop: a business operating across several EU countries deals with one lead regulator, that of its main or only establishment. Purely local cases may be handled locally.'
    art_57: 'What regulators do: enforce the rules, handle complaints, investigate, raise awareness, advise, and approve codes, clauses and corporate rules. Their service is free to individuals, except for clearly baseless or excessive requests.'
    art_58: 'What regulators can do to an organisation: investigate, audit, enter premises, warn, reprimand, order changes, ban data use and fine. They also advise and grant approvals.'
    art_58__para_1: 'Investigation powers: the regulator can demand information, run audits, see the data and inspect offices and equipment.'
    art_58__para_2: 'Enforcement powers: warnings, reprimands, orders to comply or delete, temporary or permanent bans, stopping transfers abroad, and fines.'
    art_59: Every regulator publishes a yearly report on its work.
    art_60: In cross-border cases the lead regulator shares a draft decision with the other regulators concerned, who have four weeks to object. Unresolved objections go to the European Data Protection Board.
    art_61: Regulators must help each other with information and investigations, normally without charge, and answer a request within a month.
    art_62: Regulators from several countries can run joint investigations and enforcement, with rules on visiting staff's powers and on liability for damage.
    art_63: Regulators cooperate through a consistency mechanism so that the rules are applied alike across the EU.
    art_64: The European Data Protection Board gives opinions on certain draft measures of national regulators and on questions of EU-wide effect, within eight weeks, extendable by six.
    art_65: When regulators disagree about a case or about who leads, or one ignores its opinion, the European Data Protection Board settles the dispute with a binding decision.
    art_66: In an exceptional emergency a regulator can take interim measures in its own country for up to three months and ask the Board for an urgent opinion or decision.
    art_67: The Commission may set the electronic format in which regulators and the Board share information.
    art_68: Creates the European Data Protection Board (EDPB), made up of one regulator's head from each country and the European Data Protection Supervisor.
    art_69: The EDPB works independently and takes instructions from nobody.
    art_70: "The EDPB's job is consistent application of the rules: it issues guidelines, recommendations, opinions and binding decisions and advises the Commission."
    art_71: The EDPB publishes a yearly report on the state of data protection.
    art_72: The EDPB normally votes by simple majority; its procedural rules need two thirds.
    art_73: The EDPB elects a chair and two deputies for five years, renewable once.
    art_74: The EDPB's chair calls meetings, notifies binding decisions and keeps the work on time.
    art_75: The European Data Protection Supervisor supplies the EDPB's secretariat, which answers only to the chair.
    art_76: The EDPB may keep its discussions confidential; its papers fall under the EU's rules on access to documents.
    art_77: Anyone who thinks their data was misused can complain or report the company to a data protection authority, notably where they live or work or where it happened, and must be told of progress and the result.
    art_78: People and companies can appeal a regulator's binding decision, such as a fine, in the courts of its country. Individuals can also sue a regulator that sits on their complaint.
    art_78__para_2: If the regulator ignores your complaint or gives no update for three months, you can take it to court.
    art_79: Individuals can sue a company or other controller or processor that violates their data rights, whether or not they also complain to the regulator.
    art_79__para_2: 'Where to sue: in a country where the organisation is established, or where you live unless it is a public authority using its official powers.'
    art_80: People can have a non-profit privacy or consumer group complain or sue for them, as in a collective action. National law decides whether it may claim damages or act without a mandate.
    art_81: When courts in different EU countries have parallel cases on the same data use, the later court may pause its case or step aside.
    art_82: People harmed by a violation can claim money from the controller or processor, for financial loss or for distress. Sets out who is liable and how several parties share the bill.
    art_82__para_1: You can claim compensation or damages for financial loss and for non-financial harm, such as distress, caused by a violation like an unlawful data leak.
    art_82__para_2: A controller is liable for harm from unlawful data use; a vendor acting as processor only if it broke its own duties or departed from lawful instructions.
    art_82__para_3: An organisation escapes paying damages if it proves that it bears no responsibility at all for what caused the harm.
    art_82__para_4: 'Joint and several liability: where several organisations are responsible for the same harm, the victim can recover the full amount from any one.'
    art_83: Fines for non-compliance and how they are set. The maximum is EUR 10 million or 2% of global turnover for the lower tier, and EUR 20 million or 4% for the most serious violations, whichever is more.
    art_83__para_2: 'How the size of a fine is decided: seriousness, duration, number of people, intent or carelessness, damage control, past violations, cooperation, self-reporting, kind of data and any profit made.'
    art_83__para_3: For several violations in the same or linked data use, the total fine is capped at the maximum for the worst one.
    art_83__para_4: "Lower tier of fines: up to EUR 10 million or, if more, 2% of a business's global yearly revenue, for failures in areas such as security, breach reporting, records, vendor contracts, DPIAs, DPOs and children's consent."
    art_83__para_5: "The maximum fine: up to EUR 20 million or, if more, 4% of a business's global yearly revenue, for violating the principles, legal bases, consent rules, individual rights or transfer rules."
    art_83__para_6: Ignoring a regulator's order can cost up to EUR 20 million or, if more, 4% of global yearly revenue.
    art_83__para_7: Each country decides whether and how far its government bodies can be fined.
    art_84: Countries must set further penalties, which may be criminal, especially for violations that the administrative fines do not cover.
    art_85: National law must balance privacy with free speech, and provide the exemptions needed for journalists, the press, academics, artists and writers.
    art_86: Personal data in official documents may be released under freedom of information laws that balance openness with privacy.
    art_87: Countries may set their own conditions for using national ID numbers, such as social security or tax numbers, which then need safeguards.
    art_88: Countries may set more specific rules, by law or collective agreement, on employee and HR data, from recruitment to dismissal. These must protect workers' dignity and rights, including in workplace monitoring by the employer.
    art_89: Research, statistics and public-interest archives need safeguards such as minimising and pseudonymising data, and must use anonymous data where that serves. Laws may limit some individual rights for these purposes.
    art_90: Countries may adjust regulators' powers to see data and enter premises where professional secrecy applies, as for lawyers and doctors.
    art_91: Churches and religious communities may keep comprehensive data protection rules they already had, if aligned with this law and independently supervised.
    art_92: Sets the terms on which the Commission may adopt delegated acts, and lets Parliament or the Council object or revoke the power.
    art_93: A committee of Member States assists the Commission with implementing acts.
    art_94: Replaces the old 1995 Data Protection Directive from 25 May 2018; references to it and to its Article 29 Working Party now mean this law and the EDPB.
    art_95: Adds no extra duties for public telecoms services where the ePrivacy Directive, known as the cookie law, already sets specific duties with the same aim.
    art_96: Lawful data transfer treaties that countries made before 24 May 2016 stay in force until changed or ended.
    art_97: The Commission reviews how this law is working by 25 May 2020 and then every four years, looking especially at transfers and regulators' cooperation.
    art_98: The Commission is to propose, where appropriate, bringing other EU data protection laws into line, notably those for EU institutions.
    art_99: 'When the law took effect: in force twenty days after publication, and applicable from 25 May 2018.'
fr:
  synonyms:
    - legal: données à caractère personnel
      lay: [données personnelles, informations personnelles, mes données, données perso]
    - legal: violation de données à caractère personnel
      lay: [fuite de données, piratage, piraté, rançongiciel, vol de données, ordinateur perdu]
    - legal: délégué à la protection des données
      lay: [DPO, DPD]
    - legal: analyse d'impact
      lay: [AIPD, DPIA, PIA, étude d'impact]
    - legal: autorité de contrôle
      lay: [CNIL, régulateur, APD, CNPD]
    - legal: effacement
      lay: [supprimer mes données, suppression, supprimer mon compte, déréférencement]
    - legal: droit d'accès
      lay: [copie de mes données, consulter mes données, demande d'accès]
    - legal: rectification
      lay: [corriger mes données, données erronées, modifier mes données]
    - legal: portabilité
      lay: [exporter mes données, récupérer mes données, télécharger mes données]
    - legal: prospection
      lay: [démarchage, spam, publicité ciblée, se désabonner, newsletter]
    - legal: droit d'opposition
      lay: [refuser l'utilisation, se désinscrire]
    - legal: licéité du traitement
      lay: [base légale, fondement juridique]
    - legal: limitation de la conservation
      lay: [durée de conservation, garder les données, durée de rétention]
    - legal: catégories particulières de données
      lay: [données sensibles]
    - legal: données concernant la santé
      lay: [données de santé, dossier médical, arrêt maladie]
    - legal: sous-traitant
      lay: [prestataire, hébergeur, fournisseur]
    - legal: registre des activités de traitement
      lay: [registre des traitements, cartographie des données]
    - legal: informations à fournir
      lay: [politique de confidentialité, mentions d'information]
    - legal: pays tiers
      lay: [hors UE, hors d'Europe, à l'étranger, États-Unis]
    - legal: clauses types de protection des données
      lay: [clauses contractuelles types, CCT]
    - legal: règles d'entreprise contraignantes
      lay: [BCR]
    - legal: amendes administratives
      lay: [sanction financière, amende maximale]
    - legal: réclamation
      lay: [plainte, porter plainte]
    - legal: droit à réparation
      lay: [indemnisation, dommages et intérêts]
    - legal: enfant
      lay: [mineur, adolescent, majorité numérique]
    - legal: décision individuelle automatisée
      lay: [algorithme, refus automatique]
