import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type Server,
  UriTemplate,
} from '@modelcontextprotocol/server';
import type { Resource } from '../operations/guides/resources.js';
import type { Operation } from '../operations/operation.js';
import type { Outcome } from '../operations/run.js';

const mimeType = 'application/json';

/** A resource is an operation under an address, so it has the same envelope and the same scope. */
export function serveResources(
  server: Server,
  resources: readonly Resource[],
  read: (operation: Operation, input: object) => Promise<Outcome>,
): void {
  const described = ({
    name,
    description,
  }: Resource): { name: string; description: string; mimeType: string } => ({ name, description, mimeType });
  const isTemplate = ({ uri }: Resource): boolean => UriTemplate.isTemplate(uri);
  server.setRequestHandler('resources/list', () => ({
    resources: resources
      .filter((resource) => !isTemplate(resource))
      .map((resource) => ({ ...described(resource), uri: resource.uri })),
  }));
  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: resources
      .filter(isTemplate)
      .map((resource) => ({ ...described(resource), uriTemplate: resource.uri })),
  }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }) => {
    for (const resource of resources) {
      const variables = new UriTemplate(resource.uri).match(uri);
      if (!variables) continue;
      const outcome = await read(resource.operation, variables);
      if (outcome.ok) return { contents: [{ uri, mimeType, text: outcome.text }] };
      const { code, message, hint } = outcome.document.error;
      const said = [message, hint].filter(Boolean).join(' ');
      throw code === 'internal' || code.endsWith('_unavailable')
        ? new ProtocolError(ProtocolErrorCode.InternalError, said)
        : new ResourceNotFoundError(uri, said);
    }
    throw new ResourceNotFoundError(uri);
  });
}
