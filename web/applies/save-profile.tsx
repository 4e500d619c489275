import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProfile } from '../facts/profile.js';
import { Problem } from '../parts/answered.js';
import { Form } from '../parts/form.js';
import { call, useMay, useWrite } from '../server/answers.js';
import { changeAddress, hrefOf, useAddress } from '../shell/address.js';

/** Saves the profile, or revises the one that the address names, and works out its duties. */
export function SaveProfile(): ReactNode {
  const entity_profile = useProfile();
  const { saved, version, name: savedName } = useAddress().parameters;
  const save = useWrite(async ({ name }: Record<string, string>) => {
    const revised =
      saved === undefined ? {} : { customer_profile_id: saved, expected_version: Number(version) };
    const { data } = await call('create_customer_profile', {
      name,
      entity_profile,
      ...revised,
      confirm: true,
    });
    const { customer_profile_id, customer_profile } = data;
    // If the run is refused, the next try revises this profile and makes no second one.
    changeAddress(
      { saved: customer_profile_id, version: String(customer_profile.version), name },
      { replace: true },
    );
    await call('run_customer_applicability', { customer_profile_id, confirm: true });
    location.hash = hrefOf('/track', { tab: 'duties', of: customer_profile_id });
  });
  return (
    useMay('create_customer_profile') && (
      <Form className="card stack tight" onSubmit={save.mutate}>
        <h2>{saved ? 'Save the changes' : 'Track this profile'}</h2>
        <p className="quiet">Give its duties owners and due dates, and hear when the law changes them.</p>
        <div className="row ends">
          <TextInput className="grow" name="name" label="Profile name" defaultValue={savedName} required />
          <Button type="submit" loading={save.isPending}>
            Save
          </Button>
        </div>
        {save.error && <Problem error={save.error} />}
      </Form>
    )
  );
}
