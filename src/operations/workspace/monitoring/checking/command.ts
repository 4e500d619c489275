import type { Reading } from './findings.js';
import type { Target } from './targets.js';

/** What a person runs to publish a text. */
export function addCommand({ act }: Target, { edition }: Reading): string {
  const quoted = /^[\w:/.@%=,+-]+$/.test(edition.url)
    ? edition.url
    : `'${edition.url.replaceAll("'", `'\\''`)}'`;
  return `lexpin add ${quoted}${act ? ` --id ${act.release.pack}` : ''}`;
}
