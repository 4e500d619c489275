import { expect } from 'vitest';
import { SCOPES } from '../../../src/operations/caller.js';
import { RESOURCES } from '../../../src/operations/guides/resources.js';
import { loadOperations } from '../../../src/operations/registry.js';
import { SAMPLES } from '../../operations/registry/samples.js';
import { lexpinJson } from '../../support/cli.js';
import { copyOfLibrary, offlineRoot } from '../../support/roots.js';
import { httpServer } from '../../support/server.js';

export const OPERATIONS = await loadOperations();
export const EVERY_SCOPE = ['--scope', SCOPES.join(',')];

/** Every bundled pack, and a workspace of its own. */
export const newRoot = () => copyOfLibrary(offlineRoot);

/** With no schedule, whose recompute would change rows between two calls. */
export const serveAll = (root, flags, env?) =>
  httpServer(
    ['--root', root, '--toolset', 'all', '--no-schedule', '--address-rate-limit', '0', ...flags],
    env,
  );

export const newToken = (root, flags = [], env = {}) =>
  lexpinJson(['tokens', 'create', '--root', root, ...flags], { env });

/** The `data` of a call over REST that must succeed. */
export const dataAs = (server, token) => async (name, args) => {
  const { data, error } = await (await server.post(name, args, token)).json();
  expect(error, name).toBeUndefined();
  return data;
};

/** An operation's sample calls. Those that need rows make them through `data`, and so in its tenant. */
export async function callsOf(name, data) {
  const { calls } = SAMPLES[name];
  return Array.isArray(calls) ? calls : calls(data);
}

/** Each resource with an address that can be read. Its variables come from the samples of the tool that it needs. */
export async function resourcesFor(data) {
  const addressed = [];
  for (const resource of RESOURCES) {
    const values = { state: 'CA', ...(await callsOf(resource.needs, data))[0] };
    addressed.push({ ...resource, uri: resource.uri.replaceAll(/{(\w+)}/g, (_, name) => values[name]) });
  }
  return addressed;
}

export const promptCall = ({ name, arguments: required }) => ({
  name,
  arguments: Object.fromEntries(Object.keys(required).map((argument) => [argument, 'any'])),
});

/** An answer without what differs from one call to the next. An exported file holds the ids of its receipts. */
export function comparable(answer) {
  const text = JSON.stringify(answer, function (key, value) {
    const isOfFile = 'receipt_ids' in this && /^(content|sha256|bytes)$/.test(key);
    return isOfFile || /^(trace_id|receipt_ids?|mcp)$/.test(key) ? undefined : value;
  });
  return JSON.parse(text);
}
