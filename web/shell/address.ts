import { useSyncExternalStore } from 'react';

// A view's address follows the `#`, so a profile or a question in it reaches no server's log.

type Parameters = Readonly<Record<string, string | null | undefined>>;

export interface Address {
  readonly path: string;
  readonly parameters: Readonly<Record<string, string | undefined>>;
}

export function hrefOf(path: string, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}

export function addressIn(hash: string): Address {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { path: path || '/', parameters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Stays in the view, with some parameters changed. With `replace`, Back skips the present address. */
export function changeAddress(changes: Parameters, { replace = false } = {}): void {
  const { path, parameters } = addressIn(location.hash);
  const href = hrefOf(path, { ...parameters, ...changes });
  if (replace) location.replace(href);
  else location.hash = href;
  // The browser's own event can come after the next key, and the view would then overwrite what is being typed.
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useAddress(): Address {
  return addressIn(useSyncExternalStore(subscribe, () => location.hash));
}

/** A parameter that holds JSON. One that was cut short throws, since an empty value would give another answer. */
export function jsonIn<Value>(written: string | undefined, absent: Value): Value {
  return written === undefined ? absent : (JSON.parse(written) as Value);
}
