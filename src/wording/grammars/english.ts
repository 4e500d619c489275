import { CARDINALS } from '../../text/number-words/english.js';
import { englishActorAt } from './english-actors.js';
import type { Grammar } from './grammar.js';

const IS = '(?:is|are|shall(?: also)? be)';
const IS_NOT = '(?:is not|are not|shall not be)';
const HAS = '(?:has|have|shall(?: also)? have)';
const ASIDE = '(?: (?:not|also|only|always|then|therefore|however))?(?:, [^,]{1,120},)?';
const DEEMED =
  'deemed|considered|regarded|treated as|construed|presumed|understood|read as|interpreted|taken to|cited as|without prejudice|binding|replaced by|amended as|repealed|inserted|valid|void|invalid';
const APPLIES =
  'apply(?= (?:from|to|until|as|in|if|where|when|only|also|with|without|mutatis|accordingly|for the|unless|regardless|irrespective)\\b|[.,:;]|$)';
const STATES_EFFECT = `mean|be (?:${DEEMED})|(?:continue to |cease to )?${APPLIES}|(?:enter|come) into (?:force|effect|operation)|(?:take|have) effect|constitute|prejudice|affect|preclude|prevail|remain (?:valid|in force)|expire|lapse`;
/** "May" that says what can happen, and not what is allowed. */
const HAPPENS =
  'have(?! recourse| access)|result|arise|cause|lead|occur|vary|differ|pose|present a|consist|relate|contain|include|need|be (?:necessary|appropriate|relevant|likely|able|affected|exposed|subject)';

export const ENGLISH: Grammar = {
  markers: [
    [`(?:shall|must|may)${ASIDE} (?:${STATES_EFFECT})`, null],
    [`may(?: not| also)? (?:${HAPPENS})`, null],
    [`${IS_NOT}(?: held)? (?=liable)liable`, 'immunity', 'liability'],
    [`${IS_NOT} (?:required|obliged|obligated) to|need not`, 'liberty', 'omit to'],
    [`${IS} (?:strictly )?(?:prohibited|forbidden)(?: from| to)?`, 'prohibition'],
    [`${IS_NOT} (?:permitted|allowed)(?: to)?`, 'prohibition'],
    [`${IS} (?:an offence|unlawful)(?= for| to|[—:])`, 'prohibition'],
    [
      '(?:shall|must|may)(?:, however,)? (?:not|never|neither|in no (?:case|event))|[Ii]n no (?:case|event) (?:shall|may)',
      'prohibition',
    ],
    [`${HAS} (?:the|a) right(?: to)?|${IS} (?:entitled|permitted|allowed) to`, 'liberty'],
    [`${HAS} the power to|${IS} empowered to`, 'power'],
    [`${IS} (?:required|obliged|obligated) to|shall|must`, 'duty'],
    ['may', 'liberty'],
  ],
  policyMarkers: [
    [`will${ASIDE} (?:${STATES_EFFECT})`, null],
    ['will (?:not|never)|cannot', 'prohibition'],
    ['(?<!at |free |good )will', 'duty'],
  ],
  subordinate:
    /(?:\b(?:which|that|who|whom|as|than|what)(?: (?:it|they|he or she|the \w+(?: \w+){0,2}))?|\b(?:if|where|when|unless|whether|because|how|(?:in|to|by|under|for|with|on) which)(?: (?!the\b)[\w’'-]+| the(?= )){1,4}(?<!\b(?:necessary|appropriate|applicable|possible|relevant) the \w+)) $/i,
  coordinate: /(?:\b(?:and|or|but)|\b(?:and|but),[^,]{1,120},) $/,
  newClause: /(?:,|\band|\bbut) ((?:it|they|(?:the|that|each|an?)(?: (?!that|which|who)[\w-]+){1,4})) $/,
  adverbial:
    /^(?:where|when|whenever|if|unless|in|for|by|on|upon|at|after|before|within|without|with|to|as|subject|notwithstanding|except|taking|having|based|from|until|during|following|prior|pursuant|under|once|while|although|however|furthermore|moreover|nevertheless|otherwise|including|such as|which|who|that is|provided|given|where|so|of|through|together|irrespective|regardless|due|not later|no later|acting|and|or|(?!assembly)\w+ly)\b/i,
  instrument:
    /^(?:nothing\b|(?:(?:this|that|the|these|those|any) )?(?:(?:first|second|third|following) )?(?:regulation(?! s)|directive|act|articles?|(?:sub)?paragraphs?|(?:sub)?sections?|chapter|annex|points?|references?|terms?|definitions?)\b(?! of (?:office|contact)))/i,
  nobody: /^(?:no(?! later| more| less)|neither|nobody)\b/i,
  pronoun: /^(?:it|they|he or she|he|she)$/i,
  passive:
    /^(?:shall|must|may|will)(?: not)?(?: ?,[^,]{1,120},)? (?:(?:also|only|not|\w+ly) )?be (?:\w+ly )?(?!\w+ to )(?:\w+(?:ed|en)|made|kept|held|sent|set|put|paid|laid|done|drawn|borne|told|built)\b|^(?:shall|must|may|will)(?: not)? be \w+ed to (?:the|an?) |^[a-z ]{1,24}(?:offence|unlawful|prohibited|forbidden|permitted|allowed)\b(?! from| to)/,
  agent:
    /^[a-z ]{1,20}(?: be (?!accompanied|assisted|bound|governed|covered|represented|supported)(?:\w+ly )?\w+(?: out| up| down)? by|(?:offence|unlawful) for) /,
  conjunction: /^,? (?:and|or|and\/or)(?:, [^,]{1,40},)? /,
  amending:
    /\b(?:is|are) (?:replaced by the following|amended as follows|(?:inserted|added)(?: [^:]{1,60})?:)|\b(?:insert|substitute) ?[—“:]/,
  definitions: /^(?:general )?(?:definitions?|interpretation)\.?$/i,
  actorAt: englishActorAt,
  time: {
    numbers: [...CARDINALS, ['an?', 1], ['hundred', 100]],
    units: {
      'working day': '(?:working|business) days?',
      minute: 'minutes?',
      hour: 'hours?',
      day: '(?:calendar )?days?',
      week: 'weeks?',
      month: '(?:calendar )?months?',
      year: '(?:calendar )?years?',
    },
    within:
      '(?:within|later than|at the latest|before the end of)(?: (?:a|the) (?:maximum )?(?:period|maximum) of)?',
    after: 'of|after|from|following|beginning (?:with|when|on)',
    before: 'before|prior|in advance',
    every: 'every|once(?: in)?',
    yearly: 'annually|yearly|on an annual basis|(?:every|each) year|once per year',
    monthly: 'monthly|(?:every|each) month|once per month',
  },
};
