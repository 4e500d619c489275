// Each makes its own rows through `data`, and so in that caller's tenant.

const confirm = true;
const pack_ids = ['fixreg'];
const entity_profile = { entity_roles: ['operator'], employees: 80 };
const [early, late] = ['2024-12-01', '2026-02-01'];

const saved = async (data, name = 'Harbour') =>
  (await data('create_customer_profile', { name, entity_profile, pack_ids, confirm })).customer_profile_id;

/** A profile with instances, and with impacts, since its duties have begun to apply between its two runs. */
async function tracked(data) {
  const customer_profile_id = await saved(data);
  for (const as_of of [early, late])
    await data('run_customer_applicability', { customer_profile_id, as_of, confirm });
  return { customer_profile_id };
}

export const CUSTOMER_SAMPLES = {
  list_customer_profiles: {
    lists: ['customer_profiles'],
    async calls(data) {
      for (let count = 0; count < 12; count += 1) await saved(data, 'Quay');
      return [
        { name: 'Quay' },
        { ...(await tracked(data)), include_applicability_runs: true, include_history: true },
      ];
    },
  },
  preview_customer_lifecycle: {
    lists: ['obligation_instances', 'change_impacts'],
    calls: async (data) => [
      { entity_profile, pack_ids, as_of: late },
      { ...(await tracked(data)), entity_profile: { entity_roles: [] }, pack_ids, as_of: late },
    ],
  },
  list_customer_obligation_instances: {
    lists: ['obligation_instances'],
    calls: async (data) => [{ ...(await tracked(data)), include_history: true }],
  },
  list_customer_change_impacts: {
    lists: ['change_impacts'],
    calls: async (data) => [{ ...(await tracked(data)), include_history: true }],
  },
  create_customer_profile: { calls: [{ name: 'Harbour', entity_profile, pack_ids, confirm }] },
  run_customer_applicability: {
    calls: async (data) => [{ customer_profile_id: await saved(data), as_of: late, confirm }],
  },
  recompute_customer_change_impacts: { calls: async (data) => [{ ...(await tracked(data)), confirm }] },
  update_customer_obligation_instance: {
    async calls(data) {
      const listed = await data('list_customer_obligation_instances', await tracked(data));
      const [{ obligation_instance_id }] = listed.obligation_instances;
      return [{ obligation_instance_id, status: 'accepted', confirm }];
    },
  },
  update_customer_change_impact: {
    async calls(data) {
      const [{ change_impact_id }] = (await data('list_customer_change_impacts', await tracked(data)))
        .change_impacts;
      return [{ change_impact_id, status: 'acknowledged', confirm }];
    },
  },
};
