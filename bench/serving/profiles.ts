/** Kinds of organisation, described with the shared keys alone. */
const KINDS = [
  { entity_roles: ['controller', 'processor'], sector_tags: ['cloud_computing'] },
  { entity_roles: ['controller', 'employer'], sector_tags: ['retail'], activities: ['direct_marketing'] },
  { entity_roles: ['controller', 'ai_deployer'], sector_tags: ['banking'] },
  { entity_roles: ['controller', 'processor', 'ai_provider'], sector_tags: ['software'] },
  { entity_roles: ['controller', 'covered_entity'], sector_tags: ['healthcare'] },
  { entity_roles: ['controller'], sector_tags: ['payment_institution'] },
  { entity_roles: ['processor', 'business_associate'], sector_tags: ['managed_services'] },
];
const PLACES = [['DE'], ['FR', 'US'], ['IE'], ['NL', 'BE'], ['ES']];
const PROCESSING = [undefined, ['special_categories', 'large_scale'], ['profiling'], []];
const SIZES = [5, 30, 120, 600, 4000, 40];

/** No two turns give the same profile, so that no cache of whole answers could flatter a figure. */
export function profileFor(turn: number): Record<string, unknown> {
  const employees = (SIZES[turn % SIZES.length] ?? 0) + (turn % 4);
  return {
    ...KINDS[turn % KINDS.length],
    established_in: PLACES[turn % PLACES.length],
    processing_characteristics: PROCESSING[turn % PROCESSING.length],
    employees,
    annual_turnover_eur: employees * 150_000 + turn,
  };
}
