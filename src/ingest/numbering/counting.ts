const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

export function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return letters && value ? letters + roman(count - value) : '';
}

/** A count in letters. After z come aa and bb. */
export function lettered(count: number, alphabet = 'abcdefghijklmnopqrstuvwxyz'): string {
  return alphabet.charAt((count - 1) % alphabet.length).repeat(Math.ceil(count / alphabet.length));
}
