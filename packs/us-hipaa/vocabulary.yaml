format: 1
en:
  synonyms:
    - legal: protected health information
      lay: [PHI, patient data, patient information, medical records, health records]
    - legal: electronic protected health information
      lay: [ePHI, electronic health records, EHR, EMR]
    - legal: covered entity
      lay: [hospital, clinic, medical practice, pharmacy, health insurer]
    - legal: business associate
      lay: [BA, billing company, health IT vendor]
    - legal: business associate contracts
      lay: [BAA, business associate agreement]
    - legal: health care provider
      lay: [doctor, physician, dentist, therapist]
    - legal: individual
      lay: [patient, plan member]
    - legal: workforce
      lay: [hospital staff, clinic staff, nurses]
    - legal: Secretary
      lay: [HHS, OCR, Office for Civil Rights]
    - legal: unsecured
      lay: [unencrypted]
    - legal: media outlets
      lay: [press release, newspapers, local news]
    - legal: risk analysis
      lay: [security risk assessment, SRA]
    - legal: malicious software
      lay: [antivirus, anti-malware]
    - legal: automatic logoff
      lay: [session timeout, screen lock]
    - legal: audit controls
      lay: [audit logs, access logs]
    - legal: unique user identification
      lay: [shared login, shared account]
    - legal: transmission security
      lay: [encryption in transit, secure email]
    - legal: disposal
      lay: [shredding, wiping drives]
    - legal: de-identification
      lay: [safe harbor method, expert determination, 18 identifiers, deidentify]
    - legal: data use agreement
      lay: [DUA]
    - legal: notice of privacy practices
      lay: [NPP]
    - legal: treatment, payment, or health care operations
      lay: [TPO]
    - legal: authorization
      lay: [release form, release of information]
    - legal: psychotherapy notes
      lay: [therapy notes, counseling notes]
    - legal: personal representative
      lay: [guardian, health care proxy]
    - legal: designated record set
      lay: [patient chart, medical chart]
  summaries:
    sec_164.302: 'Who must follow the Security Rule: covered entities and their business associates, for patient data in electronic form.'
    sec_164.304: Glossary of the Security Rule, including security incident, encryption, workstation and the three kinds of safeguard.
    sec_164.306: 'The general security duty: keep electronic patient data confidential, intact and available, with measures that fit the size, means and risks of the organization.'
    sec_164.306__para_d: 'Required and addressable specifications. An addressable one is not optional: implement it if reasonable, or else record why not and adopt an equivalent where reasonable.'
    sec_164.308: 'Administrative safeguards: risk analysis, a security officer, staff access and training, incident handling, contingency plans, periodic evaluation and vendor contracts.'
    sec_164.308__para_a__para_1__para_ii__para_A: A thorough security risk assessment of electronic patient data is required.
    sec_164.308__para_a__para_2: Name a security officer who is responsible for the security policies.
    sec_164.308__para_a__para_5__para_i: All staff, management included, get security awareness training.
    sec_164.308__para_a__para_6__para_ii: Detect, respond to, mitigate and record security incidents, such as hacking or ransomware.
    sec_164.308__para_a__para_7__para_i: 'Plan for emergencies that damage systems: backups, disaster recovery and emergency operation.'
    sec_164.308__para_b: A vendor may handle electronic patient data only after giving written assurances that it will protect it.
    sec_164.310: 'Physical safeguards: control entry to buildings, secure workstations, and track, wipe and dispose of devices and drives.'
    sec_164.312: 'Technical safeguards: unique logins, emergency access, automatic logoff, encryption, audit logs, integrity, authentication and secure transmission.'
    sec_164.312__para_a__para_2__para_iv: Encrypting electronic patient data is an addressable specification of access control.
    sec_164.312__para_e: Protect patient data sent over a network; encryption in transit is addressable.
    sec_164.314: The security terms that a business associate agreement and a group health plan's documents must contain.
    sec_164.316: Keep written security policies and records, update them, and retain them for six years.
    sec_164.318: 'When the Security Rule first had to be met: April 2005, or April 2006 for small health plans.'
    sec_164.400: The Breach Notification Rule covers breaches from 23 September 2009 onward.
    sec_164.402: What counts as a breach of patient data and as unsecured data. An improper use or disclosure is presumed a breach unless a four-factor risk assessment shows a low probability of compromise; three exceptions apply.
    sec_164.404: 'Tell affected patients of a breach of unsecured health data: when, with what content, and by what means.'
    sec_164.404__para_b: 'Deadline to notify patients of a breach: without unreasonable delay, and at most 60 calendar days after discovery.'
    sec_164.404__para_c: What a breach letter to patients must say, in plain language.
    sec_164.404__para_d: Breach letters go by first-class mail, or by email if agreed, with substitute notice when patients cannot be reached.
    sec_164.406: Tell prominent local media, within 60 calendar days at most, of a breach that affects more than 500 residents of a state.
    sec_164.408: 'Report breaches to HHS: together with the patient notice if 500 or more people are affected, and otherwise within 60 days after the year ends.'
    sec_164.410: A vendor must tell the covered entity of a breach without unreasonable delay, and at most 60 calendar days after discovery.
    sec_164.412: 'Police can have breach notices delayed: for the period stated in writing, or up to 30 days on an oral request.'
    sec_164.414: The organization must be able to prove that it gave every breach notice, or that there was no breach.
    sec_164.500: 'Who must follow the Privacy Rule: covered entities and, where it says so, business associates, with special terms for clearinghouses.'
    sec_164.501: Glossary of the Privacy Rule, including treatment, payment, health care operations, marketing, research and psychotherapy notes.
    sec_164.502: 'The basic privacy rule: patient data may be used or shared only as the rule permits or requires. Selling it without authorization, and underwriting on genetic data, are banned.'
    sec_164.502__para_a__para_5__para_iii: A ban, added in 2024, on disclosures to investigate lawful reproductive health care. It is still printed, but a court vacated it in June 2025.
    sec_164.502__para_b: Use, share or request only the minimum patient data needed. Disclosures for treatment and to the patient are among the exceptions.
    sec_164.502__para_e: Patient data may go to a vendor or subcontractor only with written assurances that it will be safeguarded.
    sec_164.502__para_f: A dead patient's health data stays protected for 50 years.
    sec_164.502__para_g: When a parent, guardian or executor acts for the patient, including for minors, and when not.
    sec_164.502__para_j: Whistleblowers, and staff who are victims of crime, may disclose patient data on conditions.
    sec_164.504: Terms for business associate agreements, for sharing with the employer that sponsors a health plan, and for entities with several functions.
    sec_164.504__para_e: 'What a business associate agreement must contain: permitted uses, safeguards, breach reports, subcontractors, and return or destruction at the end.'
    sec_164.506: Patient data may be used and shared for treatment, billing and running the organization without the patient's authorization.
    sec_164.508: When the patient's signed authorization is needed, as for psychotherapy notes, marketing and sale of data, and what makes the form valid.
    sec_164.509: A signed attestation, added in 2024, before some disclosures about reproductive health care. It is still printed, but a court vacated it in June 2025.
    sec_164.510: Listing a patient in the hospital directory, and talking to family and friends involved in care, if the patient can object and does not.
    sec_164.512: 'Disclosures that need no authorization: those required by law, and for public health, abuse reports, oversight, courts, police, research, serious threats and workers'' compensation.'
    sec_164.512__para_b: Reporting to public health authorities, including disease and child abuse reports.
    sec_164.512__para_e: Giving patient records to a court, or in answer to a subpoena or discovery request.
    sec_164.512__para_f: When patient data may be given to the police.
    sec_164.512__para_i: Research on patient data without authorization, such as under a waiver from an institutional review board or privacy board.
    sec_164.512__para_j: Warning others to prevent a serious and imminent threat to health or safety.
    sec_164.514: De-identification, minimum necessary policies, limited data sets, fundraising, underwriting, and checking who is asking.
    sec_164.514__para_b: 'Two ways to anonymize health data: an expert''s determination, or removing 18 kinds of identifier (safe harbor).'
    sec_164.514__para_e: A limited data set, without direct identifiers, may be shared under a data use agreement.
    sec_164.520: 'Patients get a plain-language notice of privacy practices: what it must say, and when it is given and posted.'
    sec_164.522: Patients may ask to restrict disclosures and to be contacted confidentially. Care paid for in full out of pocket must be kept from the insurer on request, unless the law requires disclosure.
    sec_164.524: 'Patients may see and get a copy of their medical records: deadlines, format, fees and grounds for refusal.'
    sec_164.524__para_b__para_2: Answer a patient's request for their records within 30 days, with one extension of up to 30 days.
    sec_164.524__para_c__para_4: The fee for a copy of medical records must be reasonable and limited to listed costs, such as copying labor, supplies and postage.
    sec_164.526: Patients may have their medical record corrected. The answer is due in 60 days, with one extension of up to 30 days.
    sec_164.528: Patients may get a list of certain disclosures of their data over the past six years, due in 60 days with one extension of up to 30 days.
    sec_164.530: 'Running a privacy program: a privacy officer, staff training, safeguards, complaints, sanctions, no retaliation, written policies, and records kept for six years.'
    sec_164.532: How far authorizations, research permissions and contracts from before the rule or its amendments stay valid.
    sec_164.534: 'When the Privacy Rule first had to be met: April 2003, or April 2004 for small health plans.'
    sec_164.535: If part of the 2024 amendments on reproductive health care is invalid, the rest is to stand.
