import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../src/law/digest.js';
import { probeSource } from '../../../src/pack/watching/probe.js';
import { soundRelease } from '../../../src/release/library/open.js';
import { currentOf } from '../../../src/release/library/shelf.js';
import { serve } from '../../net/loopback.js';
import { lexpinJson, newFolder, project } from '../../support/cli.js';

export const OFFICE = 'https://publications.europa.eu';
export const SITE = 'https://publisher.example';
export const SPARQL = '/webapi/rdf/sparql';
export const FIXREG = '/akn/xx/act/2024/1';
const ORIGINS = [
  OFFICE,
  SITE,
  'https://www.legislation.gov.uk',
  'https://www.ecfr.gov',
  'https://www.gesetze-im-internet.de',
];

export const fixregText = (name) => readFileSync(join(project, `packs/fixreg/text/${name}.akn.xml`), 'utf8');

export const listing = (...numbers) =>
  JSON.stringify({ results: { bindings: numbers.map((value) => ({ celex: { type: 'literal', value } })) } });

/** Every publisher on one loopback server. A file is its bytes, a status, or a handler; any other path is a 404. */
export async function publisher(files) {
  const statuses = [];
  const { origin, requests } = await serve((request, response) => {
    const file = files[request.url] ?? files[request.url.split('?')[0]] ?? 404;
    if (typeof file === 'function') return file(request, response);
    const etag = `"${sha256(typeof file === 'number' ? '' : file)}"`;
    const status = typeof file === 'number' ? file : request.headers['if-none-match'] === etag ? 304 : 200;
    statuses.push(status);
    return response.writeHead(status, { etag }).end(status === 200 ? file : undefined);
  });
  const network = { mirrors: Object.fromEntries(ORIGINS.map((from) => [from, origin])), retryDelayMs: 1 };
  /** Each call is the next check of one watch, with its validators stored as JSON. */
  function watch(url, target = {}, options = {}) {
    let validators;
    return async () => {
      const probe = await probeSource(
        { url, language: 'en', validators, ...target },
        { ...network, ...options },
      );
      if (probe.validators) validators = JSON.parse(JSON.stringify(probe.validators));
      return probe;
    };
  }
  const mirrorFlags = ORIGINS.flatMap((from) => ['--mirror', `${from}=${origin}`]);
  return { watch, statuses, requests, mirrorFlags };
}

/** Runs `lexpin add`, and opens the release that it made current. */
export async function added(args, root = newFolder(), options = {}) {
  const {
    added: [{ release }],
  } = await lexpinJson(['add', ...args, '--root', root], options);
  const [pack] = release.split('@');
  return soundRelease(root, { pack, tag: currentOf(root, pack).tag });
}

export const changesOf = ({ units }) =>
  units.map(({ change, eid, classification }) => `${change} ${eid} ${classification}`);
