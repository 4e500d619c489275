/** A request that the transport turns away before any server sees it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly data: unknown;

  constructor(
    status: number,
    message: string,
    more: { code?: number; headers?: Record<string, string>; data?: unknown } = {},
  ) {
    super(message);
    this.status = status;
    this.code = more.code ?? -32_000;
    this.headers = more.headers ?? {};
    this.data = more.data;
  }

  /** A JSON-RPC error, which names the request if its id can be read. */
  response(body?: unknown): Response {
    const { status, code, message, headers, data } = this;
    const given = (body as { id?: unknown } | null | undefined)?.id;
    const id = typeof given === 'string' || typeof given === 'number' ? given : null;
    return Response.json({ jsonrpc: '2.0', id, error: { code, message, data } }, { status, headers });
  }
}

export function notAllowed(allow: string): Refusal {
  return new Refusal(405, `Method not allowed. This address takes ${allow}.`, { headers: { allow } });
}
