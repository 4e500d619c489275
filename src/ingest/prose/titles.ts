/** How a heading is told from a sentence, where the format does not mark it. */

const LONGEST_TITLE = 400;
const LONGEST_RUN_IN = 200;
const MOST_WORDS_BEFORE_A_FULL_STOP = 12;
const VERB =
  /(?<!\p{L})(?:shall|must|may|will|should|is|are|was|has|have|means|applies|apply|comes|ist|sind|wird|werden|gilt|gelten|tritt|kann|muss|darf|hat|est|sont|doit|peut|entre|\p{L}{2,20}(?:[еи]тся|[ую]тся|ает|яет|ует|ают|яют)|вправе|обязан)(?!\p{L})/u;
const RUN_IN = /^(.+?)(?:\. ?[—–-]{1,2} ?|[.:] (?=\(?[\p{Lu}\d]|\(a\))| ?—(?=\(1\))| (?=\(1\) \p{Lu}))/u;
const CAPITAL = /^[‘“„«"'[(]?[\p{Lu}\p{Lo}]/u;

export function endsSentence(text: string): boolean {
  return /[.;:!?…—–][’”“»"')\]]?$/.test(text.slice(-2));
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}{2}/u.test(text);
}

/** Whether words have the shape of a heading. Some traditions end one with a full stop. */
export function isTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE || !CAPITAL.test(text) || /^\(\w{1,4}\) /.test(text)) return false;
  if (/[,;:—–]$/.test(text) || /[;,] (?:and|or|und|oder|et|ou)$/.test(text)) return false;
  return !text.endsWith('.') || isInCapitals(text) || /\betc\.$/.test(text);
}

/** As `isTitle`, or a few words without a verb that end with a full stop. */
export function mayBeTitle(text: string): boolean {
  return isTitle(text) || (text.endsWith('.') && isCaption(text.slice(0, -1)));
}

function isCaption(text: string): boolean {
  if (!isTitle(text)) return false;
  return isInCapitals(text) || (text.split(' ').length <= MOST_WORDS_BEFORE_A_FULL_STOP && !VERB.test(text));
}

/** Parts a heading from the text that runs on in its line: `Short title.—(1) This Act…`. */
export function runIn(text: string): { heading: string; rest: string } | undefined {
  const [opening, heading] = RUN_IN.exec(text.slice(0, LONGEST_RUN_IN)) ?? [];
  if (opening === undefined || heading === undefined || opening.length === text.length) return undefined;
  // The full stop of an abbreviation ends no heading, and a dash is a surer sign than a full stop.
  if (/(?:^|[ .])(?:\p{L}{1,2}|Art|Abs|Sec|Mrs|Ltd|Inc|St|ст)$/u.test(heading)) return undefined;
  const isMarked = /[—–-] ?$/.test(opening) ? isTitle(heading) : isCaption(heading);
  return isMarked ? { heading, rest: text.slice(opening.length) } : undefined;
}

/** The heading of a policy's table of versions, which is about the document and no part of its rules. */
export function isDocumentControl(heading: string): boolean {
  return /^(?:(?:document|version|revision|change) (?:history|control|log|information)|(?:versions|änderungs)historie|historique des versions)$/i.test(
    heading,
  );
}
