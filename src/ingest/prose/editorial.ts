import { enter, type ProseLine } from './lines.js';

/** `Примечание.` with no institute's name after it is part of the law. */
const NOTICE = /^Примечани[ея] (?:ИЗПИ|РЦПИ)[!.:]?/u;
const HISTORY = new RegExp(
  [
    '^Сноска[. ]',
    String.raw`^Fußnote$|^\(\+\+\+ `,
    String.raw`^(?:Статья|Глава) [\d-]+ с изменени(?:ем|ями),? внесенн`,
    String.raw`^\((?:в ред\.|(?:п\.|пп\.|часть|абзац|статья) [^()]{0,40}?(?:в ред\.|введен)|введен[а]? )[^]*\)$`,
    String.raw`^(?:Modifié|Créé|Création|Modifiée) (?:par )?(?:LOI|Loi|Ordonnance|Décret|ORDONNANCE|DÉCRET) n°`,
    String.raw`^\[(?:S|Sub-s|Subs|Para|Section|Subsection)\.? [^\]]{0,200}(?:substituted|amended|inserted|added) by [^\]]*\]$`,
  ].join('|'),
  'u',
);

/** Takes the publisher's remarks out of the lines, and leaves each with the line that it speaks of. */
export function withoutRemarks(lines: readonly ProseLine[], footnotes: Map<string, string>): ProseLine[] {
  const kept: ProseLine[] = [];
  for (let at = 0; at < lines.length; at++) {
    const current = lines[at]!;
    const notice = NOTICE.exec(current.text)?.[0];
    if (notice === undefined && !HISTORY.test(current.text)) {
      kept.push(current);
      continue;
    }
    const parts = notice === current.text ? lines.slice(at, ++at + 1) : [current];
    const text = parts.flatMap((part) => [part.marginal ?? [], part.text].flat()).join(' ');
    const ids = [enter(text, footnotes), ...parts.flatMap((part) => part.footnotes)];
    const next = lines[at + 1];
    if (notice !== undefined && next && announces(text, next.text)) next.footnotes.push(...ids);
    else kept.at(-1)?.remarks.push(...ids);
  }
  return kept;
}

/** A notice of a coming change stands before the item that will change, and names its number. */
function announces(notice: string, next: string): boolean {
  const number = /^(?:(?:Статья|Глава) )?(\d[\d-]*)[.)]/u.exec(next)?.[1];
  const named = /(?:[Пп]ункт|[Сс]тать|[Гг]лав)\p{L}* (\d[\d-]*)/u.exec(notice)?.[1];
  return number !== undefined && number === named;
}
