import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { REMEMBERED_MS } from '../../auth/tokens/bearer.js';
import { readExpiry, readName } from '../../auth/tokens/grant.js';
import { newSecret, secretIn } from '../../auth/tokens/secret.js';
import { stateOf } from '../../auth/tokens/state.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import { OPERATOR_TENANT } from '../../operations/caller.js';
import {
  findToken,
  listTokens,
  revokeToken,
  storeToken,
  type Token,
} from '../../workspace/credentials/tokens.js';
import type { Database } from '../../workspace/tables.js';
import { type GrantOptions, packsToGrant, tenantAndScopes } from '../credentials.js';
import { inWorkspace } from '../open-workspace.js';
import { type Globals, show, tell } from '../output/print.js';
import { table } from '../output/table.js';

type Options = Globals & { readonly tenant?: string };

export async function create(
  options: GrantOptions & { expires: string },
  name: string | undefined,
): Promise<void> {
  const granted = {
    id: `tok_${randomBytes(6).toString('hex')}`,
    name: name === undefined ? null : readName(name),
    ...tenantAndScopes(options),
    created_at: new Date().toISOString(),
    expires_at: readExpiry(options.expires, Date.now()),
    revoked_at: null,
  };
  const made = { ...granted, packs: packsToGrant(options) };
  const token = newSecret();
  await inWorkspace(options, async (database) => {
    warnOfLookalike(made.tenant, await listTokens(database));
    await storeToken(database, made, sha256(token));
  });
  if (options.format === 'table') tell(`${tableOf([made])}\nCopy the token now: only its hash is kept.`);
  show(options, { ...withState(made), token }, () => [token]);
}

/** `Acme` would find none of the rows of `acme`, and nothing else would say why. */
function warnOfLookalike(tenant: string, tokens: readonly Token[]): void {
  const known = [OPERATOR_TENANT, ...tokens.map((token) => token.tenant)];
  const lookalike = known.find((other) => other.toLowerCase() === tenant.toLowerCase());
  if (lookalike && !known.includes(tenant))
    tell(`warning: \`${tenant}\` is a new tenant, and shares no rows with \`${lookalike}\`.`);
}

export async function list(options: Options): Promise<void> {
  const all = (await inWorkspace(options, listTokens, { ifBegun: true })) ?? [];
  const tokens = all.filter(({ tenant }) => tenant === (options.tenant ?? tenant));
  show(options, { tokens: tokens.map(withState) }, () => [
    tokens.length > 0 ? tableOf(tokens) : 'No tokens.',
  ]);
}

export async function revoke(options: Options, written: string): Promise<void> {
  const revoked = await inWorkspace(
    options,
    async (database) => {
      const token = await tokenNamed(database, written);
      const revoked_at = token.revoked_at ?? new Date().toISOString();
      await revokeToken(database, token.id, revoked_at);
      return { ...token, revoked_at };
    },
    { ifBegun: true },
  );
  if (!revoked) throw notFound(written, []);
  // So that no server still takes the token when this command has returned.
  await setTimeout(REMEMBERED_MS);
  show(options, withState(revoked), ({ id, revoked_at }) => [`${id} was revoked at ${revoked_at}.`]);
}

async function tokenNamed(database: Database, written: string): Promise<Token> {
  const tokens = await listTokens(database);
  const secret = secretIn(written);
  const exact =
    tokens.find(({ id }) => id === written) ??
    (secret === undefined ? undefined : await findToken(database, sha256(secret)));
  const named = tokens.filter(({ name }) => name === written);
  const active = named.filter((token) => stateOf(token, Date.now()) === 'active');
  if (!exact && active.length > 1) {
    throw new LexpinError('ambiguous', `Several tokens are named \`${written}\`.`, {
      hint: 'Give the id of one.',
      candidates: active.map(({ id }) => id),
    });
  }
  const found = exact ?? active[0] ?? named.at(-1);
  if (found) return found;
  throw notFound(written, tokens);
}

/** What looks like a secret is not repeated, even if it is mistyped. */
function notFound(written: string, tokens: readonly Token[]): LexpinError {
  const hint = '`lexpin tokens list` shows their ids.';
  if (secretIn(written) || /[\da-f]{32}/.test(written))
    return new LexpinError('credential_not_found', 'This workspace has no such token.', { hint });
  const names = tokens.flatMap(({ id, name }) => [id, name ?? []].flat());
  return new LexpinError('credential_not_found', `There is no token \`${written}\`.`, {
    hint,
    candidates: nearest(written, new Set(names)),
  });
}

function withState<Known extends Token>(token: Known): Known & { state: string } {
  return { ...token, state: stateOf(token, Date.now()) };
}

function tableOf(tokens: readonly Token[]): string {
  return table(
    ['Id', 'Name', 'State', 'Tenant', 'Scopes', 'Packs', 'Expires'],
    tokens
      .map(withState)
      .map(({ id, name, state, tenant, scopes, packs, expires_at }) => [
        id,
        name,
        state,
        tenant,
        scopes.join(','),
        packs?.join(',') ?? 'all',
        expires_at ?? 'never',
      ]),
  );
}
