import { LexpinError } from '../../../law/errors.js';
import { listCustomerProfiles } from '../../../operations/workspace/customers/list-customer-profiles.js';
import type { Profile } from '../../../operations/workspace/customers/views/profile.js';
import type { Ask } from '../../answer.js';
import type { OperatorOptions } from '../../operator.js';
import type { Globals } from '../../output/print.js';

export interface CustomerOptions extends Globals, OperatorOptions {
  readonly limit?: number;
  readonly offset?: number;
}

export interface EditOptions extends CustomerOptions {
  readonly owner?: string;
  readonly note?: string;
  readonly expectedVersion?: number;
}

/** People call a customer by its name. Two profiles may share one, and neither is then picked. */
export async function customerNamed(ask: Ask, written: string): Promise<Profile> {
  const byId = await ask(listCustomerProfiles, { customer_profile_id: written });
  const outcome = byId.ok ? byId : await ask(listCustomerProfiles, { name: written });
  if (!outcome.ok) throw new LexpinError(outcome.document.error.code, outcome.document.error.message);
  const [found, ...others] = outcome.document.data.customer_profiles;
  if (!found)
    throw new LexpinError('customer_profile_not_found', `There is no customer \`${written}\`.`, {
      hint: '`lexpin customers list` gives the names and ids. Each --tenant has its own.',
    });
  if (others.length === 0) return found;
  const ids = [found, ...others].map(({ customer_profile_id }) => customer_profile_id);
  throw new LexpinError('ambiguous', `${ids.length} customers are named \`${written}\`.`, {
    hint: `Give the id of one: ${ids.slice(0, 10).join(', ')}.`,
  });
}

export async function customerId(ask: Ask, written: string | undefined): Promise<string | undefined> {
  return written === undefined ? undefined : (await customerNamed(ask, written)).customer_profile_id;
}

/** An empty value on the command line empties the field. */
export const emptying = (value: string | undefined): string | null | undefined =>
  value === '' ? null : value;

/** Typing the command is the confirmation. */
export function editOf({ owner, note, expectedVersion }: EditOptions): object {
  return { owner: emptying(owner), note: emptying(note), expected_version: expectedVersion, confirm: true };
}
