import { LexpinError } from '../../law/errors.js';
import { type Entry, type Host, HOSTS } from '../../mcp/hosts.js';
import { configFileOf, launchOf, THIS_LEXPIN } from '../connect/clients.js';
import { writeClientConfig } from '../connect/write-config.js';
import { colours } from '../output/colours.js';
import { type Globals, show } from '../output/print.js';
import { rootToWrite } from '../root.js';
import { remoteEndpoint } from '../serving/remote-address.js';

export function connect(
  options: Globals & { write?: boolean; config?: string; remote?: string },
  id: string | undefined,
): void {
  const clients = HOSTS.filter((client) => id === undefined || client.id === id);
  const url = options.remote ? remoteEndpoint(options.remote, true).href : undefined;
  // The server refuses a named root that is missing, so the root that the set-up names must exist.
  const launch = launchOf(options.root && !url ? rootToWrite(options.root) : undefined);
  const entryOf = (client: Host): Entry =>
    url ? client.shared({ url, needsToken: true, lexpin: THIS_LEXPIN }) : launch;
  const notes = url
    ? [
        'Set LEXPIN_TOKEN where the client starts. The operator makes one with `lexpin tokens create`.',
        ...clients.flatMap(({ tokenNote }) => tokenNote ?? []),
      ]
    : [];
  const setUpOf = (client: Host): { client: string; title: string; file: string; setup: string } => {
    return {
      client: client.id,
      title: client.title,
      file: options.config ?? configFileOf(client),
      setup: client.setup(entryOf(client)),
    };
  };
  if (!options.write) {
    return show(options, { ...(url ? { url, notes } : launch), clients: clients.map(setUpOf) }, (shown) => [
      ...shown.clients.map(
        ({ title, file, setup }) => `${colours.bold(title)}  ${colours.dim(file)}\n${setup}\n`,
      ),
      ...notes,
      `\`lexpin connect ${id ?? 'CLIENT'}${url ? ` --remote ${url}` : ''} --write\` makes the change for you.`,
    ]);
  }
  const [client] = clients;
  if (id === undefined || !client) {
    throw new LexpinError('invalid_arguments', '--write needs a client.', {
      hint: `Name one of ${HOSTS.map((each) => each.id).join(', ')}.`,
    });
  }
  const { file } = setUpOf(client);
  writeClientConfig(file, client.syntax, entryOf(client));
  show(options, { client: id, file }, () => [
    `Added lexpin to ${file}. Restart ${client.title} to load it.`,
    ...notes,
  ]);
}
