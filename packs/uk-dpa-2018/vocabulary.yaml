format: 1
en:
  synonyms:
    - legal: Commissioner
      lay: [ICO, Information Commissioner's Office, regulator, data watchdog]
    - legal: personal data breach
      lay: [data breach, hacked, data leak, cyber attack]
    - legal: right of access
      lay: [subject access request, SAR, DSAR, copy of my data]
    - legal: erasure
      lay: [right to be forgotten, delete my data]
    - legal: rectification
      lay: [correct my data, fix wrong data]
    - legal: penalty notice
      lay: [fine, monetary penalty]
    - legal: special categories of personal data
      lay: [sensitive data, health data, biometric data]
    - legal: criminal convictions
      lay: [criminal record, DBS check, background check]
    - legal: competent authority
      lay: [police, prosecutor, law enforcement agency]
    - legal: intelligence services
      lay: [MI5, MI6, GCHQ, spies]
    - legal: data protection officer
      lay: [DPO]
    - legal: data protection impact assessment
      lay: [DPIA, privacy impact assessment]
    - legal: automated processing
      lay: [algorithmic decision, AI decision, profiling]
    - legal: third country
      lay: [overseas transfer, international transfer, abroad]
    - legal: standard data protection clauses
      lay: [SCCs, IDTA, standard contractual clauses]
    - legal: age-appropriate design
      lay: [children's code, kids online]
    - legal: special purposes
      lay: [journalism, press, media exemption]
    - legal: charges
      lay: [data protection fee, ICO fee, registration fee]
    - legal: re-identify
      lay: [de-anonymise, deanonymize, unmask]
    - legal: compensation
      lay: [damages, sue, claim money]
    - legal: credit reference agency
      lay: [credit file, credit report, credit bureau]
    - legal: powers of entry and inspection
      lay: [dawn raid, search warrant]
    - legal: unlawful obtaining
      lay: [data theft, stealing data, snooping, blagging]
    - legal: legal professional privilege
      lay: [attorney-client privilege, legal advice]
    - legal: confidential references
      lay: [job reference, employer reference]
  summaries:
    sec_1: What each Part of the Act covers.
    sec_2: The Act and the UK GDPR protect individuals by requiring lawful and fair processing and giving them rights.
    sec_3: Defines personal data, processing, data subject, the UK GDPR and other basic terms.
    sec_4: Part 2 supplements the UK GDPR for general processing.
    sec_6: Who is the controller, including where an enactment requires the processing.
    sec_7: Which bodies count as public authorities for the UK GDPR.
    sec_8: Examples of tasks in the public interest that make processing lawful.
    sec_9: Set 13 as the age at which a child could consent to online services.
    sec_10: When special category and criminal convictions data may be processed, by the conditions in Schedule 1.
    sec_11: More on health care secrecy and on what counts as criminal offence data.
    sec_12: Regulations may cap the fees that controllers charge for requests.
    sec_13: How a subject access request works against a credit reference agency.
    sec_14: Safeguards for automated decisions that the law authorises, under the UK GDPR.
    sec_15: Points to the exemptions from the UK GDPR in Schedules 2 to 4.
    sec_17: Who may accredit certification providers.
    sec_17A: Transfers abroad under the UK GDPR that rest on adequacy regulations.
    sec_18: Regulations on transfers abroad for important reasons of public interest.
    sec_19: Safeguards for archiving, research and statistics.
    sec_24: Exemptions for unstructured paper records held by public authorities.
    sec_26: Exemption from the UK GDPR for national security and defence.
    sec_27: A minister's certificate that the national security exemption is needed, and appeals against it.
    sec_29: Part 3 applies to law enforcement processing by competent authorities.
    sec_30: Which bodies are competent authorities for law enforcement processing.
    sec_31: Law enforcement purposes are preventing, investigating, detecting and prosecuting crime and executing penalties.
    sec_34: The six principles for law enforcement processing, and the controller's duty to show compliance.
    sec_35: Law enforcement processing must be lawful and fair, with stricter conditions for sensitive processing.
    sec_36: Law enforcement purposes must be specified, explicit and legitimate, and reuse is limited.
    sec_37: Law enforcement data must be adequate, relevant and not excessive.
    sec_38: Law enforcement data must be accurate and kept up to date.
    sec_39: Law enforcement data must be kept no longer than necessary.
    sec_40: Law enforcement data must be processed securely.
    sec_42: The appropriate policy document needed for sensitive law enforcement processing.
    sec_44: The information that a law enforcement controller must give to data subjects.
    sec_45: A person's right of access to the data that the police or another competent authority holds on them.
    sec_45A: Law enforcement controllers need not disclose material under legal professional privilege.
    sec_46: The right to rectification of inaccurate law enforcement data.
    sec_47: The right to erasure or restriction of law enforcement data.
    sec_49: The earlier right not to be subject to solely automated law enforcement decisions.
    sec_50A: When a law enforcement decision is significant and based solely on automated processing.
    sec_50B: Limits on automated law enforcement decisions that use sensitive data.
    sec_50C: Safeguards for automated law enforcement decisions, such as human intervention.
    sec_53: A law enforcement controller may charge for or refuse manifestly unfounded or excessive requests.
    sec_54: The time limit for answering a data subject's request under Part 3, and when it starts.
    sec_56: A law enforcement controller must take measures to comply and be able to show it.
    sec_57: Data protection by design and default in law enforcement processing.
    sec_58: Joint law enforcement controllers must agree who is responsible for what.
    sec_59: The guarantees and contract needed to use a processor for law enforcement processing.
    sec_61: The records of law enforcement processing that controllers and processors must keep.
    sec_62: Logs that must be kept of operations in automated law enforcement systems.
    sec_64: When a law enforcement controller must carry out a data protection impact assessment.
    sec_65: When a law enforcement controller must consult the Commissioner before processing.
    sec_66: Security measures for law enforcement processing.
    sec_67: A law enforcement controller must notify the Commissioner of a personal data breach, where feasible within 72 hours.
    sec_68: A law enforcement controller must tell people of a personal data breach that puts them at high risk.
    sec_69: A law enforcement controller must designate a data protection officer.
    sec_70: The position and independence of the data protection officer.
    sec_71: The tasks of the data protection officer.
    sec_73: The conditions for transferring law enforcement data to a third country or international organisation.
    sec_75: Law enforcement transfers abroad with appropriate safeguards.
    sec_76: Law enforcement transfers abroad in special circumstances.
    sec_78A: National security exemption from Part 3.
    sec_82: Part 4 applies to processing by the intelligence services.
    sec_86: Processing by the intelligence services must be lawful, fair and transparent.
    sec_93: The information that the intelligence services must give to data subjects.
    sec_94: The right of access to data held by the intelligence services.
    sec_99: The right to object to processing by the intelligence services.
    sec_100: A court may order the intelligence services to rectify or erase data.
    sec_107: Security of processing by the intelligence services.
    sec_108: The intelligence services must notify the Commissioner of a serious personal data breach.
    sec_109: Limits on transfers abroad by the intelligence services.
    sec_110: National security exemption from Part 4.
    sec_114: Continues the office of Information Commissioner.
    sec_114A: Establishes the Information Commission.
    sec_115: The Commissioner's functions under the UK GDPR, and the safeguards on their use.
    sec_119A: The Commissioner may issue standard data protection clauses for transfers abroad.
    sec_120A: The Commissioner's principal objective of protecting personal data and promoting public trust.
    sec_121: The Commissioner must prepare a code of practice on data sharing.
    sec_122: The Commissioner must prepare a code of practice on direct marketing.
    sec_123: The Commissioner must prepare a code on age-appropriate design of online services used by children.
    sec_124: The Commissioner must prepare a code on data protection and journalism.
    sec_127: The legal effect of the Commissioner's codes of practice.
    sec_129: The Commissioner may audit a controller or processor that consents.
    sec_132: The Commissioner and staff commit an offence if they disclose confidential information without authority.
    sec_137: Regulations may require controllers to pay charges to the Commissioner.
    sec_142: The Commissioner may demand information by an information notice.
    sec_143: What an information notice cannot demand, such as privileged communications.
    sec_144: It is an offence to answer an information notice with a false statement.
    sec_146: The Commissioner may inspect and assess compliance by an assessment notice.
    sec_148: It is an offence to destroy or falsify material that the Commissioner has asked for.
    sec_148A: The Commissioner may require an individual to attend an interview.
    sec_149: The Commissioner may order a person to take or stop steps by an enforcement notice.
    sec_154: Points to the Commissioner's powers of entry and inspection in Schedule 15.
    sec_155: When the Commissioner may give a penalty notice, and what must be weighed.
    sec_157: The maximum amount of a penalty, as a sum or a share of worldwide turnover.
    sec_158: Fixed penalties for not paying the charges due to the Commissioner.
    sec_160: The Commissioner must publish guidance on regulatory action.
    sec_162: The right of appeal to the Tribunal against the Commissioner's notices.
    sec_163: How the Tribunal decides an appeal.
    sec_164A: Complaints to the controller, which must acknowledge them within 30 days and respond.
    sec_165: A data subject's complaint to the Commissioner, and how it must be handled.
    sec_166: The Tribunal may order the Commissioner to progress a complaint.
    sec_167: A court may order a controller or processor to comply with a data subject's rights.
    sec_168: Compensation for a contravention of the UK GDPR includes distress.
    sec_169: Compensation for a contravention of other data protection legislation.
    sec_170: The offence of unlawful obtaining, disclosing, retaining or selling of personal data, and its defences.
    sec_171: It is an offence to re-identify de-identified personal data without the controller's consent.
    sec_173: It is an offence to alter, destroy or conceal data to defeat a subject access request.
    sec_174: The special purposes are journalism and academic, artistic and literary purposes.
    sec_180: Which courts hear data protection claims.
    sec_184: It is an offence to make someone hand over their records as a condition of a job or service.
    sec_185: A contract term that makes someone supply health records obtained by subject access is void.
    sec_187: A data subject may authorise a non-profit body to complain or sue for them.
    sec_196: The penalties for offences under the Act.
    sec_197: Who may prosecute offences under the Act.
    sec_198: Directors and managers are liable for a company's offence that they allowed or caused by neglect.
    sec_205: General definitions for the Act.
    sec_206: An index of defined expressions.
    sec_207: The territorial application of the Act, including to controllers outside the United Kingdom.
    sec_208: When a child in Scotland has capacity to exercise data rights or consent.
    sec_209: The Act binds the Crown.
    sec_212: When the provisions of the Act come into force.
    sec_214: The parts of the United Kingdom to which the Act extends.
    annex_1: Conditions for processing special categories of personal data and criminal convictions data, such as employment, health and substantial public interest.
    annex_2: Exemptions from the UK GDPR, such as crime and taxation, legal professional privilege, confidential references, journalism and research.
    annex_3: Exemptions for health, social work, education and child abuse data.
    annex_4: Exemptions where another enactment restricts disclosure.
    annex_7: The list of competent authorities for law enforcement processing.
    annex_8: Conditions for sensitive law enforcement processing.
    annex_15: Warrants, and the Commissioner's powers of entry and inspection.
    annex_16: The procedure for penalties, from notice of intent to payment.
    annex_18: Which records a person may not be required to produce.
    annex_19: Minor and consequential amendments of other legislation.
    annex_20: Transitional provisions from the Data Protection Act 1998.
