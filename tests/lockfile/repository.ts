import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lexpin, newFolder } from '../support/cli.js';

/** A folder with these files, and the two commands as a user runs them in it. */
export function repository(files, root) {
  const folder = newFolder();
  const write = (more) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  };
  write(files);
  const run = (...args) => lexpin(['--root', root, ...args], { cwd: folder });
  const json =
    (command) =>
    async (day, ...args) => {
      const { code, stdout } = await run(
        command,
        ...(day ? ['--as-of', day] : []),
        '--format',
        'json',
        ...args,
      );
      return { code, ...JSON.parse(stdout) };
    };
  const lockfile = () => readFileSync(join(folder, 'lexpin.lock'), 'utf8');
  return { folder, write, run, lockfile, lock: json('lock'), check: json('check') };
}

export const marked = (citations) => citations.map((citation) => `// lexpin: ${citation}\n`).join('');

export const errors = ({ findings }) => findings.filter(({ level }) => level === 'error');

export const brief = (findings) => findings.map(({ line, rule }) => `${line} ${rule}`);

export const places = ({ citations }) => citations.map(({ file, line, eid }) => `${file}:${line} ${eid}`);
