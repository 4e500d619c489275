import { randomBytes } from 'node:crypto';
import { oauthTenant } from '../../auth/oauth/caller.js';
import { plainName, readUserName } from '../../auth/users/name.js';
import { hashPassword } from '../../auth/users/password.js';
import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { nearest } from '../../law/nearest.js';
import {
  type Connection,
  endConnection,
  listConnections,
} from '../../workspace/credentials/oauth-connections.js';
import {
  deleteUser,
  forgetAttempts,
  listUsers,
  setPassword,
  storeUser,
  type User,
} from '../../workspace/credentials/users.js';
import type { Database } from '../../workspace/tables.js';
import { type GrantOptions, packsToGrant, tenantAndScopes } from '../credentials.js';
import { newPassword } from '../new-password.js';
import { inWorkspace } from '../open-workspace.js';
import { type Globals, show } from '../output/print.js';
import { table } from '../output/table.js';

type Options = Globals & { readonly passwordStdin?: boolean };

export async function add(options: Options & GrantOptions, name: string): Promise<void> {
  const now = new Date().toISOString();
  const user = {
    id: `usr_${randomBytes(12).toString('hex')}`,
    name: readUserName(name),
    ...tenantAndScopes(options),
    packs: packsToGrant(options),
    created_at: now,
    password_set_at: now,
  };
  const hash = await hashPassword(await newPassword(options));
  if (!(await inWorkspace(options, (database) => storeUser(database, user, hash)))) {
    throw new LexpinError('invalid_arguments', `There is already a user \`${name}\`.`, {
      hint: '`lexpin users passwd` sets a new password.',
    });
  }
  show(options, withOAuthTenant(user), () => [`Added ${user.name}.`]);
}

export async function list(options: Options): Promise<void> {
  const users = (await allUsers(options)).map(withOAuthTenant);
  const rows = users.map(({ name, tenant, scopes, oauth_tenant, packs }) => [
    name,
    tenant,
    scopes.join(),
    oauth_tenant,
    packs?.join() ?? 'all',
  ]);
  show(options, { users }, () => [
    rows.length > 0
      ? table(['Name', 'Tenant', 'Scopes', 'Tenant of connections', 'Packs'], rows)
      : 'No users.',
  ]);
}

export async function passwd(options: Options, written: string): Promise<void> {
  const { id, name } = await userNamed(options, written);
  const hash = await hashPassword(await newPassword(options));
  const disconnected = await ending(options, await connectionsOf(options, id), async (database) => {
    await setPassword(database, id, hash);
    await forgetAttempts(database, sha256(name));
  });
  show(options, { id, name, disconnected }, () => [`${name} has a new password. ${ended(disconnected)}`]);
}

export async function remove(options: Options, written: string): Promise<void> {
  const { id, name } = await userNamed(options, written);
  const disconnected = await ending(options, await connectionsOf(options, id), (database) =>
    deleteUser(database, id),
  );
  show(options, { id, name, disconnected }, () => [`Removed ${name}. ${ended(disconnected)}`]);
}

export async function connections(options: Options, name: string | undefined): Promise<void> {
  const found = await connectionsOf(options, name && (await userNamed(options, name)).id);
  const rows = found.map((each) => [each.id, each.user, each.client_name, each.returns_to, each.approved_at]);
  show(options, { connections: found }, () => [
    rows.length > 0 ? table(['Id', 'User', 'Client', 'Returns to', 'Approved'], rows) : 'No connections.',
  ]);
}

export async function disconnect(options: Options, written: string): Promise<void> {
  const user = (await allUsers(options)).find(({ name }) => name === plainName(written));
  const named = (await connectionsOf(options)).filter(
    ({ id, user_id }) => id === written || user_id === user?.id,
  );
  if (!user && named.length === 0) {
    throw new LexpinError('credential_not_found', `There is no connection or user \`${written}\`.`, {
      hint: '`lexpin users connections` shows them.',
    });
  }
  const disconnected = await ending(options, named);
  show(options, { disconnected }, () => [ended(disconnected)]);
}

function withOAuthTenant(user: User): User & { oauth_tenant: string } {
  return { ...user, oauth_tenant: oauthTenant(user.id) };
}

async function allUsers(options: Options): Promise<User[]> {
  return (await inWorkspace(options, listUsers, { ifBegun: true })) ?? [];
}

async function userNamed(options: Options, written: string): Promise<User> {
  const users = await allUsers(options);
  const user = users.find(({ id, name }) => id === written || name === plainName(written));
  if (user) return user;
  throw new LexpinError('credential_not_found', `There is no user \`${written}\`.`, {
    candidates: nearest(
      written,
      users.map(({ name }) => name),
    ),
  });
}

async function connectionsOf(options: Options, userId?: string): Promise<Connection[]> {
  const all = (await inWorkspace(options, listConnections, { ifBegun: true })) ?? [];
  return all.filter(({ user_id }) => user_id === (userId ?? user_id));
}

/** Makes the change that calls for it, ends these connections, and gives their ids. */
async function ending(
  options: Options,
  doomed: readonly Connection[],
  change?: (database: Database) => Promise<void>,
): Promise<string[]> {
  await inWorkspace(options, async (database) => {
    await change?.(database);
    for (const { id } of doomed) await endConnection(database, id);
  });
  return doomed.map(({ id }) => id);
}

function ended({ length }: readonly string[]): string {
  return `${length} connection${length === 1 ? '' : 's'} ended.`;
}
