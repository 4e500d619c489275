import { randomUUID } from 'node:crypto';
import type { Caller } from '../../operations/caller.js';
import { Refusal } from './refusal.js';

export interface SessionLimits {
  readonly most: number;
  readonly idleSeconds: number;
}

/** Where the answers of an SSE session go. */
export interface Stream {
  send(answering: Promise<object>): Promise<void>;
  end(): void;
}

/** All that is remembered of a client. It holds no rights: each request brings its own credential. */
export interface Session {
  readonly id: string;
  readonly slice: string | undefined;
  readonly stream?: Stream;
  /** What `initialize` settled on. */
  version?: string;
  isInitialized?: boolean;
}

interface Entry {
  readonly session: Session;
  readonly owner: string;
  readonly expiry: NodeJS.Timeout;
}

const ownerOf = ({ kind, id, tenant }: Caller): string => JSON.stringify([kind, id, tenant]);

/** The open sessions of both transports, under one cap. */
export class Sessions {
  readonly #limits: SessionLimits;
  readonly #entries = new Map<string, Entry>();
  /** For each credential, the ids of its sessions, from the longest idle. */
  readonly #owned = new Map<string, Set<string>>();

  constructor(limits: SessionLimits) {
    this.#limits = limits;
  }

  open(caller: Caller, opening: Omit<Session, 'id'>): Session {
    const owner = ownerOf(caller);
    if (this.#entries.size >= this.#limits.most) this.#makeRoomFor(owner);
    const session = { ...opening, id: randomUUID() };
    const expiry = setTimeout(() => this.end(session.id), this.#limits.idleSeconds * 1000).unref();
    this.#entries.set(session.id, { session, owner, expiry });
    this.#owned.set(owner, (this.#owned.get(owner) ?? new Set<string>()).add(session.id));
    return session;
  }

  /** Another credential's session is refused like one that never was. */
  resume(id: string, caller: Caller, fits: (session: Session) => boolean): Session {
    const entry = this.#entries.get(id);
    if (entry?.owner !== ownerOf(caller) || !fits(entry.session))
      throw new Refusal(404, 'Session not found. It has ended or expired: initialize a new one.', {
        code: -32_001,
      });
    entry.expiry.refresh();
    const owned = this.#owned.get(entry.owner);
    owned?.delete(id);
    owned?.add(id);
    return entry.session;
  }

  end(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    this.#entries.delete(id);
    clearTimeout(entry.expiry);
    const owned = this.#owned.get(entry.owner);
    owned?.delete(id);
    if (owned?.size === 0) this.#owned.delete(entry.owner);
    entry.session.stream?.end();
  }

  close(): void {
    for (const id of this.#entries.keys()) this.end(id);
  }

  /** A credential may use the slots that nobody wants, and gives up its longest idle session to one that holds fewer. */
  #makeRoomFor(owner: string): void {
    const largest = [...this.#owned.values()].reduce((most, owned) =>
      owned.size > most.size ? owned : most,
    );
    const [longestIdle] = largest;
    if (longestIdle !== undefined && largest.size > (this.#owned.get(owner)?.size ?? 0) + 1)
      return this.end(longestIdle);
    throw new Refusal(
      429,
      `Too many sessions: the server holds ${this.#limits.most}. End one, or try again later.`,
      {
        headers: { 'retry-after': String(Math.min(this.#limits.idleSeconds, 30)) },
      },
    );
  }
}
