import {
  keepPreviousData,
  QueryCache,
  QueryClient,
  skipToken,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { type ArgumentsOf, LexpinError, type OperationName, type ResultOf } from '../../src/client/index.js';
import { client, forgetSession, onSessionChange } from './session.js';

export type DataOf<Name extends OperationName> = ResultOf<Name>['data'];

export function isUnauthorized(error: unknown): boolean {
  return error instanceof LexpinError && error.code === 'unauthorized';
}

/** Each decision leaves a receipt, so nothing is asked again unless a person does something. */
export const answers = new QueryClient({
  queryCache: new QueryCache({
    onError: (error) => {
      if (isUnauthorized(error)) forgetSession();
    },
  }),
  defaultOptions: {
    queries: {
      retry: false,
      staleTime: 30_000,
      refetchOnWindowFocus: false,
      refetchOnReconnect: false,
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});
onSessionChange(() => void answers.resetQueries());

export function call<Name extends OperationName>(
  name: Name,
  args: ArgumentsOf<Name>,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  return client().follow({ tool: name, arguments: args }, { signal }) as Promise<ResultOf<Name>>;
}

/** Without `args`, nothing is asked. With `keep`, the last answer stays, marked as out of date, while the next is awaited. */
export function useAnswer<Name extends OperationName>(
  name: Name,
  args: ArgumentsOf<Name> | undefined,
  { keep = false } = {},
): UseQueryResult<ResultOf<Name>> {
  return useQuery<ResultOf<Name>>({
    queryKey: [name, args],
    queryFn: args === undefined ? skipToken : ({ signal }) => call(name, args, signal),
    placeholderData: keep ? keepPreviousData : undefined,
  });
}

const WORKSPACE_READS = /^(list_customer_|list_source_|get_source_)/;

/** A change to the workspace. Its lists are read again even if it was refused, since another editor may be the cause. */
export function useWrite<Given, Result>(
  write: (given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  return useMutation({
    mutationFn: write,
    onSettled: () =>
      answers.invalidateQueries({ predicate: ({ queryKey }) => WORKSPACE_READS.test(String(queryKey[0])) }),
  });
}

export function useTools(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['tools'],
    queryFn: async () => (await client().listTools()).map(({ name }) => name),
    staleTime: Infinity,
  });
}

/** Whether this credential may use an operation, and a served pack can answer it. */
export function useMay(name: OperationName): boolean {
  return useTools().data?.includes(name) ?? false;
}

export type Pack = DataOf<'list_packs'>['packs'][number];

export function usePackList(): UseQueryResult<ResultOf<'list_packs'>> {
  return useAnswer('list_packs', { limit: 200 });
}

export function usePacks(): Pack[] {
  return usePackList().data?.data.packs ?? [];
}

/** A pack's title, or its id where it is not served. */
export function useTitleOf(): (id: string) => string {
  const packs = usePacks();
  return (id) => packs.find(({ pack_id }) => pack_id === id)?.title ?? id;
}
