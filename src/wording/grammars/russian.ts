import { CARDINAL_FORMS } from '../../text/number-words/russian.js';
import { actorBy, type Grammar } from './grammar.js';

const MUST = '[Дд]олж(?:ен|н[аоы])';
const OBLIGED = '[Оо]бязан[аоы]?';
const RIGHT = '[Вв]праве|[Ии]ме[ею]т прав[оа]';
/** In the nominative, which is how a subject is told from the other nouns. */
const ACTOR =
  '(?!показател|праздник|источник)\\p{L}{2,30}(?:тел[ьи]|ники?|щики?|чики?)|сторон[аы]|органы?|лиц[оа]|граждан(?:ин|е)|инспекторы?|комисси[яи]|организаци[яи]|суд|совет|правительство|президент|государство|члены?|каждый|никто|женщин[аы]|операторы?|агентство|союзы?|арбитраж';
const NAME = `((?:\\p{L}{2,30}(?:ый|[кщш]ий|ая|ое|ые|[кщш]ие) ){0,3}(?:${ACTOR}))(?!\\p{L})`;
const actorAt = actorBy(new RegExp(`^${NAME}`, 'iu'));

export const RUSSIAN: Grammar = {
  markers: [
    [
      `(?:не )?(?:${MUST}|может|могут) (?:пониматься|считаться|рассматриваться|толковаться|повлечь|привести)`,
      null,
    ],
    [`[Нн]е ${OBLIGED}`, null],
    [
      `[Нн]е (?:${MUST}|${RIGHT}|может|могут|допуска[ею]тся)|[Зз]апреща[ею]тся|[Зз]апрещен[аоы]?`,
      'prohibition',
    ],
    [`${MUST}|${OBLIGED}|обязу[ею]тся`, 'duty'],
    [`${RIGHT}|может|могут|[Дд]опуска[ею]тся`, 'liberty'],
  ],
  subordinate: /(?<!\p{L})(?:котор\p{L}{2,3}|если|когда|что|где)(?: [^,]{0,200})? $/iu,
  coordinate: /(?<!\p{L})(?:и|или|но|либо) $/u,
  adverbial:
    /^(?:в|во|при|по|для|на|с|со|за|до|после|если|когда|из|к|о|об|от|без|а|а также|кроме|не|котор\p{L}+)(?!\p{L})/iu,
  instrument: /^(?:настоящ\p{L}+ (?:кодекс|закон)|действие|положения)/iu,
  nobody: /^никто/i,
  passive: /^(?:не )?(?:\p{L}+ быть |запрещ|допуска)/iu,
  // Without the plurals that are genitives too.
  nominative: new RegExp(`(?<!\\p{L})(?!стороны|лица|комиссии|организации|женщины)${NAME}`, 'iu'),
  conjunction: /^ (?:и|или|либо) /,
  definitions: /^Основные понятия/,
  actorAt(phrase) {
    const actor = actorAt(phrase);
    return (
      actor && {
        ...actor,
        name: actor.name.replace(/^(\p{L}+тел)и$/u, '$1ь').replace(/^(\p{L}+ик)и$/u, '$1'),
      }
    );
  },
  time: {
    numbers: CARDINAL_FORMS.map(([pattern, value]) => [pattern.replaceAll('е', '[её]'), value]),
    units: {
      'working day': 'рабоч(?:их|его|ий) (?:дн(?:ей|я)|день)',
      minute: 'минуты?',
      hour: 'час(?:а|ов)?',
      day: '(?:календарн(?:ых|ого|ый) )?(?:дн(?:ей|я)|день)|суток',
      week: 'недел[ьиюя]',
      month: 'месяц(?:а|ев)?',
      year: 'года?|лет',
    },
    within: 'в течение|не позднее|не позже',
    after: 'после|со?(?= (?:дня|даты|момента))',
    before: 'до',
    every: 'каждые|раза? в',
    yearly: 'ежегодно|(?:одного|один) раза? в год',
    monthly: 'ежемесячно|(?:одного|один) раза? в месяц',
  },
};
