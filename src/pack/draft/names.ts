const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const LATIN = 'a b v g d e e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya'.split(' ');
const SPELLINGS = new Map([
  ...Array.from(CYRILLIC, (letter, at) => [letter, LATIN[at] ?? ''] as const),
  ...Object.entries({ ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', œ: 'oe' }),
]);

/** The role of a candidate whose sentence does not say who acts. */
export const UNSTATED = 'unstated_actor';

/** An actor as a role of the profile: `supervisory_authority`, `glaeubiger`, `rabotodatel`. */
export function roleOf(actor: string | undefined): string {
  const spelled = Array.from(actor ?? '', (letter) => SPELLINGS.get(letter) ?? letter).join('');
  const words = spelled
    .normalize('NFKD')
    .replaceAll(/\p{M}|['’]/gu, '')
    .match(/[a-z][a-z0-9]*/g);
  return words?.join('_') ?? UNSTATED;
}

/** Names norms `PACK-eid-1`, `PACK-eid-2`. Atoms are found in any letter case, so `para_a` and `para_A` share a count. */
export function normNamer(pack: string): (eid: string) => string {
  const prefix = pack.toUpperCase().split('-').filter(Boolean).join('-').replace(/^\d/, '_$&');
  const counts = new Map<string, number>();
  return (eid) => {
    const stem = `${prefix}-${eid.replaceAll(/\W/g, '_')}`;
    const count = (counts.get(stem.toLowerCase()) ?? 0) + 1;
    counts.set(stem.toLowerCase(), count);
    return `${stem}-${count}`;
  };
}
