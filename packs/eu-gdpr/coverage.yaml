format: 1
scope: [art_2, art_3, art_5..art_39, art_44..art_49, art_83]
not_modelled:
  - units: [art_12__para_8, art_28__para_7, art_45__para_2, art_45__para_3, art_45__para_4, art_45__para_5, art_45__para_6, art_45__para_8, art_47__para_3]
    reason: addressed to the Commission
  - units: [art_6__para_2, art_6__para_3, art_9__para_4, art_23, art_36__para_4, art_36__para_5, art_49__para_5, art_83__para_7, art_83__para_9]
    reason: addressed to the legislators of the Union or the Member States, whose laws are not held
  - units: [art_28__para_8, art_35__para_5, art_35__para_6, art_36__para_2, art_46__para_4]
    reason: addressed to the supervisory authority
  - units: [art_83__para_1, art_83__para_2, art_83__para_3, art_83__para_8]
    reason: how the authority sets a fine; only the ceilings are modelled
  - units: [art_83__para_6]
    reason: repeats the upper ceiling for disobeying an order, which is outside the modelled duties
  - units: [art_38__para_5, art_39__para_2]
    reason: binds the data protection officer personally, not the organisation
  - units: [art_2__para_4, art_8__para_3, art_27__para_5, art_45__para_7, art_45__para_9, art_46__para_5]
    reason: preserves other law, remedies or earlier decisions, and sets no duty
  - units: [art_9__para_2, art_15__para_4, art_20__para_4, art_21__para_2, art_22__para_2, art_46__para_2, art_49__para_3, art_49__para_4]
    reason: stated within the action or summary of the norm that it qualifies, and not decided
  - units: [art_7__para_4, art_35__para_8]
    reason: a factor in a judgement that the user makes
  - units: [art_28__para_10]
    reason: makes a processor a controller; the profile states the roles
  - units: [art_24__para_3, art_25__para_3, art_28__para_5, art_28__para_6, art_32__para_3, art_37__para_2, art_37__para_3, art_37__para_6]
    reason: an optional way to comply, or to show compliance
  - units: [art_21__para_5, art_38__para_4]
    reason: a way for a person to make contact or object, with no separate duty stated
