import type { Provision } from '../compile/provisions.js';
import { bindingWordingIn } from '../../wording/binding-wording.js';

/** A missed exemption or deeming clause makes a duty wrong, so coverage counts what a draft passes over. */
const ENGLISH_EFFECT = /\b(?:shall|must|(?:does|do) not apply)\b/;
/** The CFR words a standard or a specification as a command, or as a bare noun, and marks it in its heading. */
const CFR_MARK = /^(?:Standard|Implementation specifications?)\b|\((?:Required|Addressable)\)/;

/** Whether a unit's own words bind. In a language whose wording is not known, all words are taken to. */
export function hasBindingWording(unit: Provision, language: string, isPolicy: boolean): boolean {
  const words = `${unit.text ?? ''}\n${unit.closing_text ?? ''}`.trim();
  if (words === '') return false;
  if (language === 'en' && (ENGLISH_EFFECT.test(words) || CFR_MARK.test(unit.heading ?? ''))) return true;
  return bindingWordingIn(words, language, isPolicy)?.length !== 0;
}
