# Model-labelled claims, worded as an assistant or a memo would, against the law as of 2026-12-01.
right:
  - Article 33(1) GDPR gives controllers 72 hours from becoming aware of a breach to tell the regulator.
  - You must report a personal data breach to the supervisory authority within seventy-two hours (Art. 33 GDPR).
  - The GDPR deadline for notifying the authority is 72 hours, not 48 (Article 33(1)).
  - Under Art. 12(3) GDPR, a controller has one month to respond to a data subject request.
  - Article 12(3) GDPR lets the controller extend the deadline by two further months for complex requests.
  - Breaching the basic principles can cost up to €20m or 4% of global turnover, whichever is higher (Article 83(5) GDPR).
  - Lower-tier infringements under Article 83(4) GDPR attract fines of up to ten million euros or two per cent of turnover.
  - A violation of Article 5 GDPR can lead to a fine of up to EUR 20 million.
  - The GDPR has applied since May 25, 2018.
  - Article 8(1) GDPR sets the age of consent for online services at 16 years.
  - Article 30(5) GDPR exempts some organisations with fewer than 250 employees from keeping records.
  - Article 5(1)(c) GDPR says that data must be "adequate, relevant and limited to what is necessary".
  - Under Article 33(2) GDPR a processor must notify the controller without undue delay.
  - Article 23(4) NIS2 requires an early warning within 24 hours, an incident notification within 72 hours and a final report within one month.
  - Under NIS2, entities must send an early warning within 24 hours of becoming aware of a significant incident.
  - Essential entities face fines of up to €10 million or 2% of worldwide turnover under Article 34(4) NIS2.
  - For important entities, Article 34 NIS2 puts the fine at EUR 7 million or 1.4% of turnover.
  - Member States had to transpose NIS2 by 17 October 2024 (Article 41).
  - Unlike NIS2's 24-hour early warning, Article 33(1) GDPR allows 72 hours.
  - Article 73 of the AI Act requires providers to report a serious incident within 15 days.
  - Where a person has died, Article 73 AI Act shortens the reporting deadline to 10 days.
  - A widespread infringement must be reported within two days under Article 73(3) of the AI Act.
  - Prohibited AI practices carry fines of up to €35 million or 7% of annual turnover (Article 99(3) AI Act).
  - Deployers must keep logs for at least six months under Article 26(6) of the AI Act.
  - For Annex III systems, Article 26 of the AI Act applies from 2 December 2027.
  - The AI Act's prohibitions in Article 5 have applied since 2 February 2025.
  - The AI Act entered into force on 1 August 2024.
  - DORA has applied to financial entities since 17 January 2025.
  - Article 26(1) DORA requires threat-led penetration testing at least every three years.
  - Under 45 CFR 164.404(b), a covered entity must notify individuals no later than 60 days after discovering a breach.
  - HIPAA requires a covered entity to act on an access request within 30 days (45 CFR 164.524(b)(2)).
  - |-
    ## Breach notification

    Under **Article 33(1)** of the [GDPR](https://example.org/x), the controller has *72 hours* to notify.
  - |-
    | Law | Step | Deadline |
    | --- | --- | --- |
    | Art. 33(1) GDPR | Notify the authority | 72 hours |
    | Art. 23(4) NIS2 | Early warning | 24 hours |
  - |-
    Article 5(1)(c) GDPR provides:

    > adequate, relevant and limited to what is necessary
  - Article 33(1) GDPR says the controller shall "without undue delay … notify the personal data breach to the supervisory authority".
  - Under Article 15 GDPR, you must answer an access request within one month.
  - GDPR fines can reach €20 million or 4% of worldwide annual turnover.
  - The obligations for general-purpose AI models under the AI Act have applied since 2 August 2025.
  - High-risk obligations for Annex III systems under the AI Act apply from 2 December 2027.
  - Article 19 eIDAS was repealed.
  - See Art. 6(1)(f) GDPR.
  - There is no Article 999 GDPR.
  - Article 9(1) GDPR prohibits the processing of health data.
  - Under Article 7(3) GDPR the data subject may withdraw consent at any time.
  - HIPAA gives covered entities 60 days to notify individuals of a breach.
  - Article 51(2) AI Act presumes high impact capabilities above 10^25 floating point operations.
  - Under 45 CFR 164.406 the media must be notified if more than 500 residents of a State are affected.
  - Article 36(2) GDPR gives the supervisory authority eight weeks to provide written advice.
  - If notification is not made within 72 hours, Article 33(1) GDPR requires reasons for the delay.
  - NIS2 applies from 18 October 2024.
  - Other infringements of operator obligations under Article 99(4) AI Act are fined up to EUR 15 000 000 or 3 %.
right_but_not_checkable:
  - A controller need not notify under Article 33(1) GDPR if the breach is unlikely to result in a risk.
  - We have 300 staff, so the exemption in Article 30(5) GDPR does not help us.
  - The breach was on 3 March and we reported it after 30 hours, well within Article 33(1) GDPR.
  - Article 33(1) GDPR in effect leaves you three days to notify.
  - Our policy requires escalation within 24 hours, which is stricter than Article 33 GDPR.
  - Article 26 of the AI Act was originally due to apply from 2 August 2026.
  - Under the technical standards for Article 19 DORA, the initial notification is due within 4 hours of classification.
  - Article 19 eIDAS required providers to report breaches within 24 hours until it was repealed.
  - The GDPR is strict on breaches. Article 33 covers notice to the authority, and paragraph 1 sets a limit of 72 hours.
  - |-
    Article 23(4) NIS2 sets three steps:

    1. an early warning within 24 hours;
    2. an incident notification within 72 hours;
    3. a final report within one month.
  - Under Article 37(1) GDPR a public authority must appoint a DPO.
  - A serious incident must be reported within 15 days, or 10 days after a death, or 2 days for a widespread infringement (Article 73 AI Act).
wrong:
  - Article 33(1) GDPR gives controllers 24 hours from becoming aware of a breach to tell the regulator.
  - You must report a personal data breach to the supervisory authority within 72 days (Art. 33 GDPR).
  - The GDPR deadline for notifying the authority is 48 hours, not 72 (Article 33(1)).
  - Under Art. 12(3) GDPR, a controller has two months to respond to a data subject request.
  - Article 12(3) GDPR lets the controller extend the deadline by one further month for complex requests.
  - Article 34 GDPR requires controllers to notify data subjects of a breach within 72 hours.
  - Under Article 33(2) GDPR a processor must notify the controller within 72 hours.
  - Fines under Article 83(5) GDPR go up to €20m or 4% of global turnover, whichever is lower.
  - Article 83(4) GDPR provides for fines of up to EUR 20 million.
  - A violation of Article 32 GDPR can lead to a fine of up to 4% of turnover.
  - Article 83(5) GDPR sets fines of at least EUR 20 million.
  - The GDPR has applied since 25 May 2016.
  - Article 8(1) GDPR sets the age of consent for online services at 18 years.
  - Article 30(5) GDPR exempts some organisations with fewer than 500 employees from keeping records.
  - Article 5(1)(c) GDPR says that data must be "adequate, relevant and not excessive".
  - Article 6 GDPR states that data must be "processed lawfully, fairly and in a transparent manner".
  - Under Article 33(1) GDPR, notifying the supervisory authority is optional.
  - Article 30(1) GDPR does not require controllers to maintain a record of processing activities.
  - Under Article 35(1) GDPR a controller may carry out an impact assessment where processing is likely to result in a high risk.
  - Article 33(7) GDPR exempts small businesses from breach reporting.
  - The right to an explanation is in Article 22a GDPR.
  - Under the GDPR, a personal data breach must be notified to the supervisory authority within 48 hours.
  - Article 23(4) NIS2 requires an early warning within 72 hours and an incident notification within 24 hours.
  - Under Article 23(4) NIS2 the final report is due within three months.
  - Article 21 NIS2 requires an early warning within 24 hours of becoming aware of a significant incident.
  - Important entities face fines of up to €10 million under Article 34 NIS2.
  - Member States had to transpose NIS2 by 17 October 2025 (Article 41).
  - Article 73 of the AI Act requires providers to report a serious incident within 72 hours.
  - Where a person has died, Article 73 AI Act gives the provider 15 days to report.
  - Prohibited AI practices carry fines of up to €30 million or 6% of annual turnover (Article 99(3) AI Act).
  - Supplying misleading information can be fined at 1.5% of turnover under Article 99(5) of the AI Act.
  - Deployers may keep logs for at most six months under Article 26(6) of the AI Act.
  - For Annex III systems, Article 26 of the AI Act applies from 2 August 2026.
  - Article 26 of the AI Act already applies.
  - Providers must keep technical documentation for five years under Article 18 of the AI Act.
  - DORA applies from 17 January 2024.
  - Article 26(1) DORA requires threat-led penetration testing annually.
  - Under 45 CFR 164.404(b), a covered entity must notify individuals within 72 hours of discovering a breach.
  - HIPAA requires documentation to be retained for seven years (45 CFR 164.316(b)(2)(i)).
  - Trust service providers must report breaches under Article 19(2) of the eIDAS Regulation.
  - |-
    Article 23(4) NIS2 sets three steps:

    1. an early warning within 24 hours;
    2. an incident notification within one month;
    3. a final report within 72 hours.
  - |-
    Article 23(4) NIS2 sets three steps:

    1. an early warning within 48 hours;
    2. an incident notification within 72 hours.
  - Under Article 23(4) NIS2 the early warning is due within 72 hours.
  - Under Article 23(4) NIS2 the incident notification is due within 24 hours.
  - Under Article 23(4) NIS2 the final report is due within 72 hours.
  - Under Article 23(4)(a) NIS2 the incident notification is due within 72 hours.
  - Article 73 AI Act requires a serious incident to be reported within 10 days.
  - Article 73 AI Act requires a widespread infringement to be reported within 15 days.
  - Under Article 73 AI Act a death must be reported within 2 days.
  - Under Article 83 GDPR, infringing the basic principles for processing is fined up to EUR 10 million.
  - Under Article 83 GDPR, infringing the obligations of the certification body is fined up to 4% of turnover.
  - Under Article 83(4) GDPR, infringements of data subjects' rights are fined up to EUR 10 million.
  - Under Article 15 GDPR, you must answer an access request within 45 days.
  - GDPR fines can reach €50 million.
  - The obligations for general-purpose AI models under the AI Act apply from 2 August 2026.
  - High-risk obligations for Annex III systems under the AI Act apply from 2 August 2026.
  - Article 33(1) GDPR requires the controller to notify after at least 72 hours.
  - Under Article 33(1) GDPR a controller may notify the supervisory authority within 72 hours.
  - Article 33 GDPR does not require controllers to notify the supervisory authority.
  - Article 9(1) GDPR permits the processing of health data.
  - Article 33 GDPR covers breaches. Paragraph 9 sets the deadline.
  - Article 33(1) GDPR covers breaches. The controller has 48 hours to notify.
  - Article 33 GDPR was repealed.
  - Article 51(2) AI Act presumes high impact capabilities above 10^26 floating point operations.
  - Under 45 CFR 164.406 the media must be notified if more than 1,000 residents of a State are affected.
  - The GDPR entered into force on 25 May 2018.
  - A controller must notify the supervisory authority of a personal data breach within 48 hours.
  - Article 33(1) GDPR gives 72 working days to notify.
  - Under Article 33(1) GDPR we have 48 hours to notify.
  - Article 33(1) GDPR requires notification within 48 hours, so we were late.
undecidable:
  - Article 33(1) GDPR requires the controller to notify the data subject within 72 hours.
  - Article 33(1) GDPR requires the controller to notify within 72 hours of the breach occurring.
  - Article 33(1) GDPR requires controllers to delete personal data within 72 hours.
  - Article 33(1) GDPR gives three days to notify.
  - Article 12(3) GDPR gives 30 days to respond.
  - Article 17 GDPR abolishes the right to erasure.
  - Article 37 GDPR requires every controller to appoint a DPO.
  - Article 32 GDPR requires controllers to implement AES encryption.
  - Under the CCPA, businesses must respond to a request within 45 days.
  - The GDPR gives one month to respond. In California, businesses must respond to a request within 45 days.
  - Under Article 33 of the UK GDPR a controller has 72 hours to notify.
  - Under Article 33(1) GDPR the supervisory authority must notify the controller within 72 hours.
  - Article 9 GDPR allows processing of health data with explicit consent.
  - Meta was fined €1.2 billion under Article 83(5) GDPR.
  - With a turnover of EUR 900 million, Acme faces up to EUR 36 million under Article 83(5) GDPR.
  - Acme notified the authority 96 hours after the breach, contrary to Article 33(1) GDPR.
  - Under Article 33(1) GDPR, Acme must notify by 6 March 2026.
  - Under Article 12(3) GDPR the controller can take up to three months in total to respond.
  - Article 33(1) GDPR gives 72 hours to notify, and failure to do so is a crime.
  - Article 30(5) GDPR exempts organisations with more than 250 employees.
  - Article 6(1) GDPR lists six lawful bases.
  - Under Article 8(1) GDPR, Spain sets the age of consent at 14 years.
  - Article 33(1) GDPR gives 72 hours to notify. Processors must notify the controller within 24 hours under the contract.
  - A notification made 80 hours after becoming aware breaches Article 33(1) GDPR.
  - Under Article 83(5) GDPR the Irish authority issued a fine of EUR 225 million.
  - Article 22(1) GDPR does not prohibit profiling.
  - The maximum fine under Article 83(5) GDPR for Acme is EUR 40 million, which is 4% of its turnover.
  - Under Article 34 GDPR the controller does not need to notify data subjects if the data was encrypted.
