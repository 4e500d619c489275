import { type Caller, requireScope } from '../operations/caller.js';
import { entitledContext } from '../operations/entitlement.js';
import type { Context } from '../operations/operation.js';
import { packLabel } from '../operations/selection.js';

/** What this server answers from: two servers with the same world give the same answers. */
export function worldOf(context: Context, caller: Caller): object {
  requireScope(caller, { name: '/v1/world', scope: 'law:read' });
  const { library, version } = entitledContext(context, caller);
  const releases = library.served.map((release) => {
    const { content_digest, artifacts } = release.meta;
    const current = library.releases.includes(release);
    return { ...packLabel(release), current, verification: release.verification, content_digest, artifacts };
  });
  return { version, releases };
}
