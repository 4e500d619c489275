/** One thing that a program can rely on: what is true of it, and its parts by name. */
export interface Entry {
  readonly facts: readonly string[];
  readonly parts: Map<string, Entry>;
}

export type Parts = Iterable<readonly [string, Entry]>;

export const entry = (facts: readonly (string | false | undefined)[] = [], parts: Parts = []): Entry => ({
  facts: [...new Set(facts.filter((fact) => typeof fact === 'string'))].toSorted(),
  parts: new Map(parts),
});

/** Sorted lines of `NAME: FACTS`, with the parts indented below. Neighbours that are alike share a line. */
export function write({ parts }: Entry, indent = ''): string {
  const lines = new Map<string, { names: string[]; rest: string }>();
  for (const name of [...parts.keys()].toSorted()) {
    const part = parts.get(name)!;
    const facts = part.facts.length > 0 ? `: ${part.facts.join(' ')}` : '';
    const rest = `${facts}\n${write(part, `${indent} `)}`;
    const key = facts && indent ? rest : name;
    lines.set(key, { names: [...(lines.get(key)?.names ?? []), name], rest });
  }
  return [...lines.values()].map(({ names, rest }) => indent + names.join(', ') + rest).join('');
}

export function read(text: string): Entry {
  const open = [entry()];
  for (const [, indent, names, facts = ''] of text.matchAll(/^( *)(\S.*?)(?:: (.*))?$/gm)) {
    const part = entry(facts.match(/(?:"(?:[^"\\]|\\.)*"|\S)+/g) ?? []);
    for (const name of names.split(', ')) open[indent.length].parts.set(name, part);
    open[indent.length + 1] = part;
  }
  return open[0];
}
