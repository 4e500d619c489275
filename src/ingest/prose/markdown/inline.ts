import { DomUtils, parseDocument } from 'htmlparser2';
import type { MarkedToken, Token } from 'marked';
import type { Ledger } from '../../ledger.js';
import { raised } from '../../raised.js';

const TAG = /<!--[^]*?(?:-->|$)|<\/?[a-z][^<>]*>/gi;
const BREAKS = /^<\/?(?:br|p|div|tr|li|h\d)\b/i;
const ENTITY = /&#?\w{1,30};/g;
/** What CommonMark leaves of emphasis that a converter opened or closed beside a space. */
const STRAY_EMPHASIS = /\*{2,}|(?<=^|\s)\*(?=\p{L})|(?<=[\p{L}:])\*(?=[\s:]|$)/gu;

/** The words of inline Markdown. Addresses, tags and the names of entities are discarded as markup. */
export function wordsOf(tokens: readonly Token[], ledger: Ledger): string {
  return withoutHtml(flattened(tokens, ledger), ledger).replaceAll(STRAY_EMPHASIS, '');
}

export function isKnown(token: Token): token is MarkedToken {
  return token.type !== '';
}

function flattened(tokens: readonly Token[], ledger: Ledger): string {
  return tokens
    .filter(isKnown)
    .map((token) => {
      if (token.type === 'br') return '\n';
      if (token.type === 'escape' || token.type === 'codespan') return token.text;
      if (token.type === 'image' || token.type === 'del') {
        ledger.discard(token.type === 'del' ? 'struck_out' : 'image', token.raw);
        return '';
      }
      if (token.type === 'link') {
        if (!token.raw.startsWith('[')) return token.raw.replace(/^<(.*)>$/, '$1');
        const end = [token.raw.lastIndexOf(']('), token.raw.lastIndexOf('][')].find((at) => at >= 0);
        if (end !== undefined) ledger.discard('markup', token.raw.slice(end));
      }
      return 'tokens' in token && token.tokens ? flattened(token.tokens, ledger) : token.raw;
    })
    .join('');
}

export function withoutHtml(text: string, ledger: Ledger): string {
  return text
    .replaceAll(/(?<=<sup>)\d+(?=\p{Ll}*<\/sup>)/gu, raised)
    .replaceAll(/^(<sup>[^<]{1,12}<\/sup>)(?=\S)/gm, '$1 ')
    .replaceAll(TAG, (tag) => {
      // `<Company>` is a blank in a template.
      if (/^<\p{Lu}\p{Ll}/u.test(tag)) return tag;
      ledger.discard('markup', tag);
      if (/^<\/t[dh]>/i.test(tag)) return ' ';
      return BREAKS.test(tag) ? '\n' : '';
    })
    .replaceAll(ENTITY, (entity) => {
      const character = DomUtils.textContent(parseDocument(entity));
      ledger.discard('markup', entity);
      ledger.add(character);
      return character;
    });
}
