import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, HeadingLevel, Packer, Paragraph } from 'docx';
import { parse } from 'shell-quote';
import { expect, onTestFinished } from 'vitest';
import { bin, environment, newFolder } from '../../support/cli.js';
import { fullRoot } from '../../support/roots.js';
import { httpServer } from '../../support/server.js';
import { sourcePath, sourcesFolder } from '../../support/shared.js';

const SHOWN_URL = 'http://127.0.0.1:8765';

const policy = (days) =>
  Packer.toBuffer(
    new Document({
      sections: [
        {
          children: [
            new Paragraph({ text: 'Article 1 Reports', heading: HeadingLevel.HEADING_1 }),
            new Paragraph(`An employee shall report a lost laptop within ${days} days.`),
          ],
        },
      ],
    }),
  );

/** The files of the reader's own that the manual names. */
async function ownFiles() {
  const folder = newFolder();
  const files = {
    'memo.md': 'Under Article 33(1) GDPR a controller has 48 hours to notify.\n',
    'handbook.docx': await policy(2),
    'policy-v1.docx': await policy(2),
    'policy-v2.docx': await policy(3),
    'ferry-policy.md': '# Ferries\n\n## Article 1 Logs\n\nAn operator shall keep a log of each crossing.\n',
    'listings.csv': 'id,text\n1,Sunny flat. Acme Realty.\n',
    'us.yaml': 'entity_roles: [controller]\nestablished_in: [DE]\n',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  cpSync(
    sourcePath('eu/whistleblowing-2019-1937-consolidated-2021-11-10.en.xhtml'),
    join(folder, 'whistleblowing.xhtml'),
  );
  cpSync(sourcePath('us/fair-housing-act'), join(folder, 'fair-housing-act'), { recursive: true });
  return folder;
}

/** Someone who types a page's commands into one shell, on a root with every pack. Nothing leaves the machine. */
export async function reader() {
  const [cwd, root, variables] = [await ownFiles(), newFolder(), join(newFolder(), 'variables')];
  cpSync(await fullRoot(), root, { recursive: true, filter: (path) => !path.includes('workspace.sqlite') });
  writeFileSync(variables, '');
  const env = environment({
    LEXPIN_ROOT: root,
    LEXPIN_SOURCES: sourcesFolder,
    NODE: process.execPath,
    BIN: bin,
  });
  let [printed, server] = ['', undefined];
  const serve = async (flags) => {
    await server?.stop();
    server = await httpServer(['--no-schedule', ...flags], env);
  };
  onTestFinished(() => server?.stop());

  return async function type(command) {
    const words = parse(command).filter((word) => typeof word === 'string');
    if (words[1] === 'serve') return serve(words.slice(2));
    if (command.includes(SHOWN_URL) && !server) await serve([]);
    // `rcpt_…` stands for an id that an earlier command printed.
    const typed = command
      .replaceAll(
        /\b([a-z]+_)…/g,
        (shown, prefix) => new RegExp(String.raw`\b${prefix}\w{8,}`).exec(printed)?.[0] ?? shown,
      )
      .replace(SHOWN_URL, server?.url);
    const script = `
      lexpin() { if [ "$1" = add ]; then set -- "$@" --offline; fi; echo 'a long password' | "$NODE" "$BIN" "$@"; }
      npx() { "$@"; }
      curl() { command curl --fail-with-body --no-progress-meter --noproxy '*' "$@"; }
      set -a; . ${variables}
      ${typed}
      code=$?; export -p > ${variables}; exit $code`;
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
    printed += stdout;
    const said = `${typed}\n${stdout.slice(0, 500)}${stderr}`;
    expect(status, said).toBe(/# .*exits 1/.test(command) ? 1 : 0);
    expect(said).not.toMatch(/^error: |"isError": ?true|"error": ?\{/m);
    return undefined;
  };
}
