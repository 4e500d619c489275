import type { Grammar } from './grammar.js';

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const DETERMINERS =
  set(`the a an each every any all no neither either both such that those these this its their our
  your other same said relevant respective following latter`);

const ACTORS =
  set(`agency agent applicant assembly assistant associate association auditor authority bank board body
  business chair chairperson child citizen clearinghouse client college commission committee company congress constable
  consultant corporation council court defendant department ecb employee entity everyone anyone expert facility fiduciary
  firm forum government group hospital individual institution intern judge landlord legislature licensee management
  member ministry nobody network office official organisation organization panel parent parliament participant party
  person personnel police president principal recipient registry representative secretariat secretary staff state
  team tenant tribunal trustee undertaking union we you enterprise microenterprise bureau legal security`);

/** Nouns that end as an actor's name does. */
const THINGS =
  set(`answer behavior border chapter character computer container corridor cover disclaimer door error factor
  filter floor folder header identifier indicator ledger letter manner matter meter number offer order paper further consider parameter
  power printer quarter register reminder remainder router sector sensor server tier transfer trigger voucher waiver
  water latter former vector browser trailer banner marker`);

const ACRONYMS_OF_THINGS = set('ai ict it phi pii tlpt api id pin eu ce dpia vpn mfa usb sla apr');

const ENDS_NAME =
  set(`of in to for on at by with within without under from that which who whom whose and or as than not
  referred concerned responsible subject involved established is are has have does do also then itself themselves
  either acting if when where other against between about into via whether
  consider considers find finds use uses make makes take takes intend intends receive receives become becomes decide decides
  fail fails determine determines know knows believe believes identify identifies detect detects refuse refuses agree agrees`);

const LONGEST_NAME = 5;

/** The noun that ends a phrase's opening words decides: "lead supervisory authority", and not "provider's report". */
export const englishActorAt: Grammar['actorAt'] = (phrase) => {
  const compound =
    /^(?:(?:the|a|each) )?(secretary of state|data subject|(?:group )?health plan)s?\b(?![’'])/i.exec(phrase);
  if (compound?.[1]) return { name: compound[1], length: compound[0].length };
  if (/^(?:Union|Member State)(?: (?:or|and) [\w ]{1,20})? law\b/.test(phrase)) return undefined;
  const words = [...phrase.slice(0, 200).matchAll(/[\p{L}\d][\p{L}\d’'-]*|\S/gu)];
  const first = words.findIndex(([word]) => !DETERMINERS.has(word.toLowerCase()));
  const name: string[] = [];
  for (const [at, { 0: word, index }] of words.entries()) {
    if (at < first) continue;
    const lower = word.toLowerCase();
    const joinsAdjectives = /^(?:and|or)$/.test(lower) && /(?:al|ant|ic)$/.test(name.at(-1) ?? '');
    const isStop = (ENDS_NAME.has(lower) && !joinsAdjectives) || /^(?:the|an?)$/.test(lower);
    if (name.length === LONGEST_NAME || isStop || !/^\p{L}/u.test(word)) return undefined;
    const next = words[at + 1]?.[0].toLowerCase() ?? '';
    const isLast =
      ENDS_NAME.has(next) || !/^\p{L}/u.test(next) || /(?:ing|ed|ly)$/.test(next) || DETERMINERS.has(next);
    if (isLast && isActor(word))
      return { name: [...name, singular(lower)].join(' '), length: index + word.length };
    name.push(lower);
  }
  return undefined;
};

function isActor(word: string): boolean {
  const noun = singular(word.toLowerCase());
  if (/^[A-Z][A-Za-z-]*[A-Z]s?$/.test(word)) return !ACRONYMS_OF_THINGS.has(noun);
  if (noun === 'security' || noun === 'legal' || noun === 'network') return /^[A-Z]/.test(word);
  return ACTORS.has(noun) || (/^[a-z-]{2,}(?:er|or)$/.test(noun) && !THINGS.has(noun));
}

function singular(noun: string): string {
  return noun
    .replace(/ies$/, 'y')
    .replace(/(?<=ss)es$/, '')
    .replace(/(?<![su])s$/, '');
}
