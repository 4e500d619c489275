import { bracketed, redline } from '../../law/redline.js';
import { colours } from './colours.js';

export function colouredRedline(before: string, after: string): string {
  const styles = { kept: String, removed: colours.red, added: colours.green };
  return redline(before, after)
    .map((part) => styles[part.change](bracketed(part)))
    .join('');
}
