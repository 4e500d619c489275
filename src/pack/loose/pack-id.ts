import { sha256 } from '../../law/digest.js';
import type { LooseFile } from '../sources/loose-files.js';
import { stemOf } from './likeness.js';

const LONGEST = 56;
const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюяәғқңөұүһіїєґ';
const LATIN =
  'a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,a,g,q,n,o,u,u,h,i,yi,ye,g'.split(
    ',',
  );

/** An id from the first of an act's names that can be written in Latin letters, and else from a digest of one. */
export function packIdOf(act: readonly LooseFile[]): string {
  const readings = act.map(({ reading }) => reading);
  const names = [
    // `BGB` names an act, and `45 CFR` only the code that a part is in.
    ...readings.map(({ short_title: name }) => (name && !/^\d/.test(name) ? name : null)),
    ...readings.map(({ designation }) => designation),
    ...readings.map(({ title }) => (title !== null && title.length <= LONGEST ? title : null)),
    ...act.map(({ name }) => stemOf(name)),
    ...readings.map(({ title }) => title),
  ].filter((name) => name !== null);
  return names.map(slug).find((id) => /[a-z]/.test(id)) ?? `act-${sha256(names[0] ?? '').slice(0, 8)}`;
}

function slug(name: string): string {
  const latin = name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll(/\p{Script=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? '')
    .normalize('NFKD')
    .replaceAll(/\p{M}|['’]|(?<=\b[a-z])\.(?=[a-z]\b)/gu, '');
  const id = (latin.match(/[a-z0-9]+/g) ?? []).join('-');
  return id.length <= LONGEST ? id : id.slice(0, LONGEST + 1).replace(/-[^-]*$/, '');
}
