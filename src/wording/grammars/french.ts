import { wordsOf } from '../../text/number-words/reading.js';
import { actorBy, type Grammar } from './grammar.js';

const IS = '(?:est|sont)';
const AGREES = 'e?s?';
const ACTOR =
  'responsables?(?: conjoints)? du traitement|sous-traitants?|autorités?(?: de contrôle| compétentes?)?|états? membres?|personnes?(?: concernées?)?|délégués?|commission|comité|conseil|parlement|organismes?|entités?|entreprises?|salariés?|employés?|membres?|juges?|juridictions?|tribunal|ministre|président|parties?|titulaires?|locataires?|propriétaires?|fabricants?|représentants?|prestataires?|nul|quiconque|(?!valeur|erreur|secteur|teneur|facteur|ordinateur)\\p{L}{3,30}eurs?';
const actorAt = actorBy(
  new RegExp(`^(?:(?:les?|la|une?|chaque|toute?|aucune?|ce|cette|ces) |l['’])?(${ACTOR})(?!\\p{L})`, 'iu'),
);

export const FRENCH: Grammar = {
  markers: [
    [
      `(?:ne )?(?:doit|doivent|peut|peuvent)(?: pas)? (?:s['’]entendre|être (?:considéré|réputé|interprété)${AGREES}|avoir|entraîner)`,
      null,
    ],
    [`(?:n['’]est|ne sont) pas tenu${AGREES}`, null],
    [`ne (?:peut|peuvent)(?=[^,;]{0,200} qu(?:e |['’]))(?! pas)`, 'liberty'],
    [
      `ne (?:doit|doivent|peut|peuvent)(?: pas| jamais| en aucun cas)?|${IS} interdit${AGREES}(?: de)?`,
      'prohibition',
    ],
    [`doit|doivent|${IS} (?:tenu|obligé)${AGREES}(?: de| à)?`, 'duty'],
    ['veille(?:nt)?(?= à)', 'duty', 'veiller'],
    [`${IS} habilité${AGREES} à`, 'power'],
    [`peut(?!-être)|peuvent|(?:a|ont) le droit(?: de)?`, 'liberty'],
  ],
  subordinate:
    /(?:(?<!\p{L})(?:qui|dont|où|que|si|lorsque|lesquel(?:le)?s|laquelle|lequel)(?: [\p{L}'’-]+){0,4}|(?:qu|s)['’](?:ils?|elles?)) $/iu,
  coordinate: /(?<!\p{L})(?:et|ou|mais) $/u,
  adverbial:
    /^(?:(?:lorsque|si|en|dans|pour|par|sans|sous|à|au|aux|après|avant|afin|compte tenu|toutefois|sauf|dès|outre|le cas échéant|y compris|qui|notamment|quand|nonobstant)(?!\p{L})|(?:lorsqu|s)['’])/iu,
  instrument: /^(?:le présent|la présente|l['’]article|les? paragraphes?)/i,
  nobody: /^(?:nul|aucune?)\b/i,
  pronoun: /^(?:ils?|elles?)$/i,
  passive: /^(?:ne )?\p{L}+ (?:pas |\p{L}+ment )?(?:être (?!en mesure)|interdit)/u,
  agent: /^[\p{L} ]{1,30} (?:être \p{L}+ par|interdit à) /u,
  conjunction: /^ (?:et|ou) /,
  amending: /(?:remplacée?s? par le texte suivant|modifiée?s? comme suit|(?:inséré|ajouté)e?s? ?:)/,
  definitions: /^Définitions?$/i,
  actorAt(phrase) {
    const actor = actorAt(phrase);
    return actor && { ...actor, name: actor.name.replaceAll(/s(?= |$)/g, '') };
  },
  time: {
    numbers: [
      ...wordsOf(
        'une? deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize',
        (at) => at + 1,
      ),
      ...wordsOf('vingt trente quarante cinquante soixante', (at) => at * 10 + 20),
    ],
    units: {
      'working day': 'jours? ouvr(?:able|é)s?',
      minute: 'minutes?',
      hour: 'heures?',
      day: 'jours?',
      week: 'semaines?',
      month: 'mois',
      year: 'ans?|années?',
    },
    within: "dans (?:un|le) délai (?:maximal )?d(?:e|['’])|dans les|au plus tard",
    after: '(?:au plus tard )?(?:après|suivant|à compter d(?:e|u|es))',
    before: 'avant',
    every: 'tous les|toutes les',
    yearly: 'annuellement|chaque année|une fois par an',
    monthly: 'mensuellement|chaque mois|une fois par mois',
  },
};
