import { useSyncExternalStore } from 'react';
import { type Client, createClient, LexpinError } from '../../src/client/index.js';
import { addressIn, changeAddress } from '../shell/address.js';

const KEY = 'lexpin-session';

interface Session {
  readonly token: string;
  readonly name: string;
}

/** The server that served this page, under any path prefix. */
export const SERVER = new URL('.', location.href).href;

function sessionIn(stored: string | null): Session | undefined {
  return stored === null ? undefined : (JSON.parse(stored) as Session);
}

export function client(): Client {
  return createClient({ url: SERVER, token: sessionIn(localStorage.getItem(KEY))?.token });
}

/** Other tabs are told by the browser, and this one by the same event. */
function keep(session: Session | undefined): void {
  if (session) localStorage.setItem(KEY, JSON.stringify(session));
  else localStorage.removeItem(KEY);
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}

export function onSessionChange(changed: () => void): () => void {
  const listener = ({ key }: StorageEvent): void => {
    if (key === KEY) changed();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export function useSession(): Session | undefined {
  return sessionIn(useSyncExternalStore(onSessionChange, () => localStorage.getItem(KEY)));
}

/** The token leaves the address at once, so that a copied link does not carry it. */
export function takeLaunchToken(): void {
  const { launch } = addressIn(location.hash).parameters;
  if (launch === undefined) return;
  changeAddress({ launch: undefined }, { replace: true });
  if (/^[\w-]+$/.test(launch)) keep({ token: launch, name: 'Local operator' });
}

export async function signIn(name: string, password: string): Promise<void> {
  const session = (await (await post('sign-in', { name, password })).json()) as Session;
  keep({ token: session.token, name: session.name });
}

export async function signInWithToken(token: string): Promise<void> {
  await createClient({ url: SERVER, token }).listTools();
  keep({ token: token.trim(), name: 'Access token' });
}

export async function signOut({ token }: Session): Promise<void> {
  forgetSession();
  sessionStorage.clear();
  location.hash = '#/';
  await post('sign-out', { token });
}

export function forgetSession(): void {
  if (localStorage.getItem(KEY) !== null) keep(undefined);
}

async function post(route: string, body: object): Promise<Response> {
  const response = await fetch(`${SERVER}console/${route}`, { method: 'POST', body: JSON.stringify(body) });
  if (response.ok) return response;
  const { error } = (await response.json()) as { error: Pick<LexpinError, 'code' | 'message' | 'hint'> };
  throw new LexpinError(error.code, error.message, error);
}
