// A program as its author wrote it for 0.1.0. It is compiled against the package and run: add to it, and change nothing.
import { type Lexpin, type LexpinOptions, openLexpin } from 'lexpin';
import {
  type ArgumentsOf,
  type CallOptions,
  type Client,
  type ClientOptions,
  createClient,
  type Envelope,
  type FailureCode,
  LexpinError,
  type OperationName,
  type ReadyCall,
  type ResultOf,
  type Tool,
} from 'lexpin/client';

export async function inProcess(root: string) {
  const options: LexpinOptions = {
    root,
    release: undefined as string | readonly string[] | undefined,
    path: undefined as string | readonly string[] | undefined,
    databaseUrl: undefined as string | undefined,
    onFault: (cause: unknown, traceId: string) => console.error(traceId, cause),
  };
  const lexpin: Lexpin = await openLexpin(options);
  return use(lexpin).finally((): Promise<void> => lexpin.close());
}

export function remote(url: string | URL, token: string) {
  const options: ClientOptions = { url, token, timeout: 60_000, headers: { 'x-team': 'legal' }, fetch };
  return use(createClient(options));
}

async function use(client: Client) {
  const options: CallOptions = { signal: new AbortController().signal, timeout: 0, idempotencyKey: 'one' };
  const name = 'get_unit' satisfies OperationName;
  const given: ArgumentsOf<'get_unit'> = { eid: 'Article 5(3) FIXREG', as_of: '2025-06-01' };
  const next: ReadyCall = { tool: name, arguments: given };

  const results: ResultOf<'get_unit'>[] = [
    await client.get_unit(given),
    await client.call(name, given, options),
  ];
  for await (const page of client.pages(name, given, { timeout: 0 })) results.push(page);
  const followed: Envelope = await client.follow(next, options);
  const tool: Tool = (await client.listTools({ timeout: 0 })).find((each) => each.name === name)!;
  const error: unknown = await client
    .get_unit({ eid: 'Article 99 FIXREG' })
    .catch((thrown: unknown) => thrown);
  if (!(error instanceof LexpinError)) throw new Error('There is no Article 99.');
  const code: FailureCode = error.code;
  const advice: [string?, (readonly string[])?, string?, number?] = [
    error.hint,
    error.candidates,
    error.trace_id,
    error.retryAfter,
  ];

  return {
    texts: results.map(({ data }): string | null => data.unit.text),
    verification: followed.verification,
    tool: [tool.toolset, tool.scope, typeof tool.description, tool.inputSchema.type],
    error: [
      code,
      error.status,
      typeof advice[2],
      new LexpinError('timeout', 'Late.', { hint: 'Wait.' }).hint,
    ],
  };
}
