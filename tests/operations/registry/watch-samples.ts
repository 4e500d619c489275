// Every watch here is paused, so that neither a check nor a server's schedule dials a publisher. Events and candidates
// need one, so tests/workspace/watches pages those.

const address = (number) => `https://publications.europa.eu/resource/celex/32031R${1000 + number}`;
const paused = { status: 'paused', confirm: true };

const withWatches = (calls) => async (data) => {
  const ids = [];
  for (let number = 0; number < 16; number += 1)
    ids.push((await data('create_source_watch', { source_url: address(number), ...paused })).source_watch_id);
  await data('create_source_watch', { pack_id: 'eu-gdpr', ...paused });
  return calls(ids);
};

export const WATCH_SAMPLES = {
  create_source_watch: {
    calls: withWatches(([source_watch_id]) => [
      { source_watch_id, interval_seconds: 3600, confirm: true },
      { pack_id: 'eu-nis2', ...paused },
    ]),
  },
  check_source_watches: {
    calls: withWatches((ids) => [{ source_watch_ids: ids.slice(0, 2), confirm: true }]),
  },
  list_source_watches: { lists: ['watches'], calls: withWatches(() => [{}, { status: 'paused', limit: 7 }]) },
  get_source_currentness: {
    lists: ['packs', 'watches'],
    calls: withWatches(() => [{}, { pack_id: 'eu-gdpr' }]),
  },
  list_source_change_events: {
    lists: [],
    calls: withWatches(([source_watch_id]) => [{ source_watch_id }, {}]),
  },
  list_recompile_candidates: {
    lists: [],
    calls: withWatches(([source_watch_id]) => [{ source_watch_id }, {}]),
  },
};
