import { LexpinError } from '../law/errors.js';
import { ERROR_MESSAGE, MARKUP, otherThanProse } from './prose/other-text.js';
import { fold } from './spaces.js';
import { rootElementName } from './xml/prolog.js';

const FORMATS_READ =
  'The formats read are EUR-Lex HTML, Formex, Akoma Ntoso, CLML, USLM, CFR and gesetze-im-internet XML, PDF, DOCX, Markdown, plain text and jsonl.';

/** Tested on a head that holds one character a byte. The first match names the file. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^PK\p{Cc}{2}/u, 'a zip archive'],
  [/^\p{Cc}\x8B\p{Cc}/u, 'a gzip archive'],
  [/^\xD0\xCF.\xE0/s, 'an old Word or Office document'],
  [/^\{\\rtf/, 'an RTF document'],
  [/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\p{Cc})/u, 'an image'],
];

const LONGEST_SIGNATURE = 8;

const HTML_ROOT = /^(?:html|head|body|title|meta|script|div|p|h1)$/i;
const CHALLENGE =
  /awswaf|cf-chl|challenge-platform|captcha|just a moment|checking your browser|not a robot|are (?:a )?human|enable javascript|javascript is (?:disabled|required)/i;
const FAILURE =
  /\b(?:40[0-9]|410|429|50[0-4])\b(?![/.]\d)|\berror\b|not found|does not exist|access denied|forbidden|unavailable|too many requests|bad gateway|maintenance/i;

/** Refuses a binary format by its signature, before its bytes are taken for broken text. */
export function refuseBinary(bytes: Uint8Array): void {
  const opening = Buffer.from(bytes.subarray(0, LONGEST_SIGNATURE)).toString('latin1');
  const format = SIGNATURES.find(([signature]) => signature.test(opening))?.[1];
  if (format) throw unknownFormat(format);
}

/** Says what a text is that no reader recognised. */
export function unreadable(head: string): LexpinError {
  const kind = otherThanProse(head) ?? MARKUP;
  if (kind !== MARKUP) return kind === ERROR_MESSAGE ? notTheAct(kind) : unknownFormat(kind);
  const root = rootElementName(head);
  if (root !== null && HTML_ROOT.test(root)) return webPage(head);
  if (root === 'Error' || root === 'error') return notTheAct('an error message from a server');
  if (root !== null) return unknownFormat(`XML with the root element \`${root}\``);
  if (/^\s*</.test(head))
    return new LexpinError(
      'malformed_source',
      'The file is cut off, or malformed, before its first element.',
    );
  if (/^\s*(?:\{|\[\s*[{["\]])/.test(head))
    return unknownFormat('one JSON document (jsonl has one unit object a line)');
  if (/^\s*(?:```|\/\/|#).*\s*\{"/.test(head.slice(0, 1000))) {
    return new LexpinError('malformed_source', 'Line 1: jsonl allows no comment or Markdown fence.');
  }
  return unknownFormat(kind);
}

function webPage(head: string): LexpinError {
  const titles = [...head.matchAll(/<(?:title|h1)\b[^<>]{0,200}>([^<]{1,200})/gi)].map(([, words = '']) =>
    fold(words),
  );
  const failure = titles.find((title) => FAILURE.test(title));
  if (CHALLENGE.test(head) && !failure) return notTheAct('a challenge page that a site shows to programs');
  if (failure) return notTheAct(`an error page (\`${failure}\`)`);
  const named = titles[0] ? ` (\`${titles[0]}\`)` : '';
  return new LexpinError(
    'unknown_format',
    `The file is an HTML page${named}, but not an act in EUR-Lex's markup.`,
    {
      hint: FORMATS_READ,
    },
  );
}

function notTheAct(what: string): LexpinError {
  return new LexpinError('not_legislation', `The file is ${what}, not the text of an act.`, {
    hint: 'Open the address in a browser and save the act from there.',
  });
}

function unknownFormat(what: string): LexpinError {
  return new LexpinError('unknown_format', `The file looks like ${what}, which lexpin does not read.`, {
    hint: FORMATS_READ,
  });
}
