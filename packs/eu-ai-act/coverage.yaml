format: 1
scope: [art_2, art_4..art_6, art_8..art_27, art_49, art_50, art_53..art_55, art_72, art_73, art_99, art_101, art_111, art_113, annex_I, annex_III]
not_modelled:
  - reason: addressed to the Commission, the AI Office or the Board
    units: [art_4__para_2, art_4__para_3, art_5__para_7, art_6__para_5..art_6__para_8, art_11__para_3, art_15__para_2, art_25__para_4__subpara_2, art_27__para_5, art_50__para_7, art_53__para_5, art_53__para_6]
  - reason: addressed to Member States or their authorities
    units: [art_5__para_5, art_5__para_6, art_18__para_2, art_21__para_3, art_26__para_10__subpara_7, art_53__para_7, art_55__para_3, art_73__para_7, art_73__para_8, art_73__para_11, art_99__para_2, art_99__para_8..art_99__para_11]
  - reason: concerns the official evaluation of the large EU databases, under their own acts
    units: [art_111__para_1__subpara_2]
  - reason: how a fine is set and reviewed, below its ceiling
    units: [art_99__para_7, art_101__para_1__subpara_2, art_101__para_2..art_101__para_6]
  - reason: only preserves other law or other duties
    units: [art_2__para_5, art_2__para_7, art_5__para_8, art_50__para_6]
  - reason: waits on delegated acts that the pack does not hold
    units: [art_2__para_13]
  - reason: repeats a duty whose norm rests on the article that it names
    units: [art_16__point_a, art_16__point_c, art_16__point_d, art_16__point_e, art_16__point_j, art_16__point_k]
  - reason: a detail of a neighbouring norm, whose summary takes it in
    units: [art_9__para_5__subpara_2, art_9__para_5__subpara_3, art_9__para_10, art_10__para_1, art_10__para_6, art_11__para_1__subpara_2, art_14__para_2, art_15__para_4__subpara_2, art_15__para_5__subpara_2, art_15__para_5__subpara_3, art_17__para_2, art_22__para_3__subpara_2, art_25__para_2__subpara_2..art_25__para_2__subpara_4, art_26__para_5__subpara_2, art_27__para_4, art_49__para_4, art_54__para_4, art_72__para_4, art_73__para_2__subpara_2, art_73__para_5]
  - reason: guides risk management, without a duty of its own
    units: [art_9__para_3, art_9__para_4]
  - reason: a condition that the user judges, as part of an input
    units: [art_2__para_3__subpara_3, art_5__para_1b, art_6__para_1__point_b, art_6__para_1b, art_6__para_3__subpara_2, annex_III__point_1__point_a__subpara_2]
  - reason: dates the amendments to other acts
    units: [art_113__subpara_3__point_d]
