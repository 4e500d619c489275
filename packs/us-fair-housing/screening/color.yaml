format: 1

sets:
  skin:
    [(colored|brown) <person>, =coloreds, colored $, piel (clara|oscura|blanca|morena|negra), =morenos,
     '(light|lighter|fair|fairer|dark|darker|brown|pale|paler|olive|white|whiter|black|dusky|swarthy|wheatish|tan|tanned) (skin|skinned|complexion|complexioned|complected) <person>?',
     '(skin|complexion) (color|tone)? (is|must be) ~1 (light|fair|dark|brown|pale|white|black)',
     (pale|dark|darker|lighter|fairer|dusky|swarthy|wheatish) (people|person|folk|tenant|renter|applicant|buyer),
     (dark|darker|light|lighter|fair) toned <person>,
     '(you|who|anyone|nobody|no one) (is|are)? too? (darker|lighter|dark $|pale $)',
     (lighter|darker|fairer|whiter|paler) (your|their|the) (skin|complexion),
     (be|<person>) of a? (light|fair|dark|lighter|darker) (coloring|colouring|color|hue),
     (fair|dark|light|wheatish) color (<person>|please), paper bag test,
     '(screened|selected|chosen|judged) (on|by|for) (their)? (complexion|skin)', '<person> of (my|our) own? color']

rules:
  - id: color-refusal
    category: color
    explanation: Skin color is protected apart from race, and may not be a ground of refusal.
    replacement: open to all qualified applicants
    patterns:
      - <refuses> <lead>*5 <skin>
      - <refuses> <list-so-far> <lead>*3 {<skin>}
      - <refuses> , (<house-rule> ,)+4 {<skin>} <list-end>
      - <refuses-loosely> ~5 <skin>
      - <skin> <refused>
      - <if-you> ~3 <skin> ~~8 <go-away>
      - <turns-away> ~7 <skin>
      - <skin> ~6 <turns-away>
    binds: &federal-high
      US: { authority: fha-3604c, severity: high }
      TX: { authority: tx-301-022, severity: high }
      CA: { authority: ca-12955c-federal, severity: high }
      FL: { authority: fl-760-23, severity: high }
      AZ: { authority: az-41-1491-15, severity: high }
      NY: { authority: ny-296-5-federal, severity: high }
      NC: { authority: nc-41a-4, severity: high }
    flags:
      - No dark-skinned applicants.
      - No colored.
      - Brown people need not apply.
      - No swarthy people.
    passes:
      - No dark rooms here.
      - No colored paint on the walls.

  - id: color-preference
    category: color
    explanation: An advertisement may not prefer or require a skin color.
    replacement: open to all qualified applicants
    patterns:
      - <limits-to> <lead>*5 <skin>
      - <skin> <alone>
      - <prefers> <lead>*5 <skin>
      - <skin> <preferred>
      - <ideal-for> <lead>*4 <skin>
    binds: *federal-high
    flags:
      - Light-skinned tenants preferred.
      - Fair complexion only.
      - Solo personas de piel clara.
    passes:
      - Light colored floors only.

  - id: color-terms
    category: color
    explanation: Rent, deposits and conditions may not differ by skin color.
    replacement: the same terms apply to every applicant
    patterns:
      - <other-terms-for> <lead>*4 <skin>
      - <skin> <on-other-terms>
    harmless: [no-charge]
    binds: *federal-high
    flags:
      - Dark-skinned tenants pay a higher deposit.
    passes:
      - Dark wood floors cost extra.

  - id: color-as-criterion
    category: color
    explanation: >-
      Naming people by skin color tells readers who is wanted. Rewrite the sentence so that it describes the property.
    replacement: qualified applicants
    patterns:
      - <skin>
    unless: [(light|dark|cream|bright|brightly|multi|neutral) colored, colored $]
    unless_sentence: [sun, shade, sunscreen]
    harmless: [inclusive-sentence, equal-treatment, local-history]
    binds: *federal-high
    flags:
      - I tend to go with people who have fairer skin.
    passes:
      - The walls are cream colored.
