import type { Ledger } from '../ledger.js';
import { line, type Line, printed } from '../numbering/line.js';
import { childAt, type XmlElement } from '../xml/tree.js';
import type { Package } from './members.js';
import type { Transcript } from './transcript.js';
import { Walk } from './walk.js';

/** A quoted annex is a file of its own, which may quote another. The limit keeps a chain off the stack. */
const DEEPEST_INCLUSION = 3;

interface Parts {
  readonly preamble: readonly Line[];
  /** The enacting terms and the annexes. */
  readonly terms: readonly Line[];
  /** The included files that are not in the package. */
  readonly absent: readonly string[];
}

/** Writes a package as lines, and sets aside the title and the final formulas, which are in no unit. */
export function transcribe(
  { main, attached, included }: Package,
  transcript: Transcript,
  ledger: Ledger,
): Parts {
  const { out } = transcript;
  const absent: string[] = [];
  const walk = new Walk(transcript, ledger, include);
  let preamble: Line[] = [];
  let inclusions = 0;

  function include({ attributes }: XmlElement): boolean {
    const name = attributes.FILEREF ?? '';
    const root = inclusions < DEEPEST_INCLUSION ? included.get(name) : undefined;
    if (!root && name.endsWith('.xml')) absent.push(name);
    if (!root) return false;
    included.delete(name);
    const outer = transcript.member;
    [transcript.member, inclusions] = [name, inclusions + 1];
    walk.block(root);
    [transcript.member, inclusions] = [outer, inclusions - 1];
    return true;
  }

  function writeAct(act: XmlElement): void {
    for (const part of act.children) {
      const name = typeof part === 'string' ? '' : part.name;
      const write = (): void => walk.visit(part, act);
      if (typeof part !== 'string' && name === 'CONS.DOC') writeAct(part);
      else if (name === 'PREAMBLE') preamble = preamble.concat(out.aside(write));
      else if (name !== 'TITLE' && name !== 'FINAL') write();
      else
        for (const aside of out.aside(write))
          ledger.discard(name === 'TITLE' ? 'title' : 'closing_formula', printed(aside));
    }
  }

  /** An agreement or a declaration that follows the act is read as an annex. */
  function writeAttached(root: XmlElement): void {
    if (!childAt(root, 'TITLE')) out.add(line({ role: 'annex' }));
    walk.visit({ ...root, name: 'ANNEX' }, root);
  }

  for (const { name, root } of [main, ...attached]) {
    transcript.member = name;
    if (root !== main.root || root.name === 'ANNEX') writeAttached(root);
    else writeAct(root);
    transcript.end();
  }
  // A file that is listed as included, but has no place in the text, still keeps its words.
  for (const [name, root] of included) {
    included.delete(name);
    writeAttached(root);
  }
  // A recommendation has points but no article, so its words need a unit to stand in.
  const isHeaded = ['division', 'article', 'annex'].includes(out.lines[0]?.role ?? 'article');
  return { preamble, terms: isHeaded ? out.lines : [line({ role: 'division' }), ...out.lines], absent };
}
