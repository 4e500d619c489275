import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from '../../support/cli.js';

export const PAGES = ['.', 'docs', 'docs/formats'].flatMap((folder) =>
  readdirSync(join(project, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

export const textOf = (page) => readFileSync(join(project, page), 'utf8');

/** The commands of each `sh` block. One that cannot run here says why in its fence: ```sh needs="the network" */
export const shellBlocksOf = (page) =>
  [...textOf(page).matchAll(/^```sh(?: needs="(.+)")?\n([^]*?)^```$/gm)].map(([, needs, body]) => ({
    needs,
    commands: body.trim().split(/\n(?=\S)/),
  }));
