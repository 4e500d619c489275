import { SMALL } from '../../text/number-words/german.js';
import { actorBy, type Grammar } from './grammar.js';

/** The rest of a clause, with at most two insertions between commas. */
const ON = '[^,;]{0,300}?(?:,[^,;]{1,200},[^,;]{0,200}?){0,2}?';
const INFINITIVE =
  '(?:zu \\p{Ll}{2,30}n|(?:an|auf|aus|ab|bei|ein|mit|nach|vor|her|heraus|zurück|dar|fest|fort|hin|zu|teil|weiter|offen|sicher|bereit|durch|um|wieder|nieder|frei)zu\\p{Ll}{2,30}n)(?= ?(?:[.,;:]|und |oder |$))';
const NOT = '[^,;]{0,200}? (?:nicht|kein\\p{Ll}{0,2}|weder)(?!\\p{L})';
const ACTOR =
  '(?!\\p{L}*(?:[mM]uster|[rR]egister|[zZ]immer|[wW]asser|[dD]auer|[fF]ehler|[gG]üter|[äÄ]cker|[pP]apier|Gelder|[lL]änder|[mM]iete|[sS]teuer|[nN]ummer)(?!\\p{L}))' +
  '\\p{Lu}\\p{L}{0,40}?(?:er|erin|igte|ete|ende|ragte|hmte|reute|werte|achte|liche|gericht|behörde|person(?:en)?|partei(?:en)?|mitglied|gatten?|erben?|vorstand|verein|amt|organ|versammlung|gesellschaft|unternehmen)|Gericht|Behörde|Person|Partei|Erben?|Vorstand|Verein|Vormund|Eltern|Elternteil|Kind|Bürge|Dritte|Notar|Stiftung|Teil|Bund|Bundesrat|Kantone?|Unternehmen|Liquidatoren|Mitglied';

const actorAt = actorBy(
  new RegExp(
    `^(?:[Dd](?:er|ie|as)|[Ee]ine?|[Jj]ede[rs]?|[Kk]eine?) (?:(?:(?:vom|zum|zur|im) \\p{L}{2,40} )?\\p{Ll}{2,30}e[rs]? )?(${ACTOR})(?!\\p{L})`,
    'u',
  ),
);

/** Long, so that "Ferner" and "Später" are none. */
const barePluralAt = actorBy(new RegExp(`^(?=\\p{L}{9})(${ACTOR})$`, 'u'));

export const GERMAN: Grammar = {
  markers: [
    // A verb that ends its clause is in a subordinate one.
    ['(?:muss|muß|müssen|darf|dürfen|kann|können|hat|haben|ist|sind)(?=[.;]| und | oder |$)', null],
    ['(?<=\\p{Ll}{2}(?:en|rn|ln) )(?:muss|muß|müssen|darf|dürfen|kann|können|hat|haben|ist|sind)(?=,)', null],
    ['(?:ist|sind)(?=[^;]{0,300}? (?:anzuwenden|anzusehen|anzunehmen|auszulegen|zu verstehen))', null],
    [`(?:kann|können|muss|müssen)(?=${NOT})`, null],
    ['(?:ist|sind|hat|haben)(?=[^,;]{0,200}? nicht [^,;]{0,80}?(?:verpflichtet|berechtigt|zu ))', null],
    [`(?:darf|dürfen)(?=${NOT})(?: nicht)?`, 'prohibition'],
    ['(?:ist|sind)(?=[^,;]{0,200}? (?:verboten|untersagt))(?: verboten| untersagt)?', 'prohibition'],
    [`muss|muß|müssen|(?:ist|sind)(?=${ON} verpflichtet)(?: verpflichtet)?`, 'duty'],
    [
      'darf|dürfen|(?:ist|sind)(?=[^,;]{0,200}? berechtigt)(?: berechtigt)?|(?:hat|haben) das Recht',
      'liberty',
    ],
    [`(?:hat|haben|ist|sind)(?=${ON} ${INFINITIVE})`, 'duty'],
    ['kann|können', 'power'],
  ],
  subordinate: /(?:^|, )(?:wenn|soweit|sofern|dass|daß|ob|weil|solange|falls|welche[rs]?) [^,]{0,200}$/i,
  coordinate: /(?<!\p{L})(?:und|oder) $/u,
  adverbial: /^(?!(?:der|die|das|ein|eine|jede[rs]?|kein|keine|wer|niemand|er|sie)(?: |$))/i,
  instrument: /^(?:§|Absatz|Satz|(?:Die|Diese) Vorschrift|Dieses Gesetz)/,
  nobody: /^(?:kein|keine|niemand)\b/i,
  pronoun: /^(?:er|sie)$/i,
  passive:
    /^(?:ist|sind) (?![^;]{0,400}?(?:verpflichtet|berechtigt))|^[^,;]{0,400} (?:werden|sein)(?=[.,;]|$)/,
  inversion: /^\S+ (?:(?:sich|ihm|ihn|ihr|jedoch|auch|aber) ){0,2}(?=(?:der|die|das|ein|eine|jede[rs]?) )/,
  conjunction: /^ (?:und|oder) /,
  definitions: /^Begriffe$|^Begriffsbestimmung/,
  actorAt: (phrase) =>
    /^(?:Wer|Niemand)\b/.test(phrase)
      ? { name: 'jeder', length: phrase.length }
      : (actorAt(phrase) ?? barePluralAt(phrase)),
  time: {
    numbers: [...SMALL, ['eine[mnrs]?', 1], ['zweier', 2], ['dreier', 3]],
    units: {
      'working day': '(?:Werk|Arbeits|Geschäfts)tag(?:en?|e?s)?',
      minute: 'Minuten?',
      hour: 'Stunden?',
      day: '(?:Kalender)?tag(?:en?|e?s)?',
      week: 'Wochen?',
      month: 'Monat(?:en?|e?s)?',
      year: 'Jahr(?:en?|e?s)?',
    },
    within: '(?:innerhalb|binnen|spätestens)(?: einer Frist)?(?: von)?',
    after: 'nach|ab|seit|nachdem',
    before: 'vor',
    every: 'alle',
    yearly: 'jährlich',
    monthly: 'monatlich',
  },
};
