import type { ReactElement, ReactNode } from 'react';
import { hrefOf } from '../shell/address.js';

interface Cited {
  readonly pack?: string | undefined;
  readonly citation: string;
  readonly day?: string | null | undefined;
}

export function LawLink({ pack, citation, day }: Cited): ReactElement {
  return (
    <a className="citation" href={hrefOf('/unit', { id: citation, pack, as_of: day })}>
      {citation}
    </a>
  );
}

/** A pack's author chose the address, so only one on the web becomes a link. */
export function OutLink({ url, children }: { url: string | null; children: ReactNode }): ReactNode {
  if (url === null || !/^https?:\/\//i.test(url)) return children;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function ReceiptLink({ id }: { id: string }): ReactElement {
  return (
    <p className="quiet">
      Recorded as <a href={hrefOf('/trust', { tab: 'receipt', id })}>receipt {id}</a>
    </p>
  );
}
