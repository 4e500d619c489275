import { type FailureCode, LexpinError } from './error.js';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The body, if it is the answer that was asked for. A proxy's page never is, whatever its status. */
export async function answerIn<Answer>(
  response: Response,
  url: string,
  isAnswer: (body: Record<string, unknown>) => boolean,
): Promise<Answer> {
  const body = parsed(await response.text());
  if (response.ok && isAnswer(body)) return body as Answer;

  const { status, headers } = response;
  const details = { status, retryAfter: secondsIn(headers.get('retry-after')) };
  const { error, trace_id } = body;
  if (isObject(error) && typeof error.message === 'string' && typeof trace_id === 'string') {
    const said = error as { code: FailureCode; message: string; hint?: string; candidates?: string[] };
    throw new LexpinError(said.code, said.message, { ...said, ...details, trace_id });
  }
  // A browser shows neither the status nor the target of a redirect.
  if (response.type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    const message = `\`${url}\` redirects to \`${headers.get('location') ?? 'another address'}\`.`;
    const hint = 'A redirect is never followed. If that is where lexpin is served, give it as `url`.';
    throw new LexpinError('bad_response', message, { ...details, hint });
  }
  throw new LexpinError(
    status === 429 ? 'rate_limited' : 'bad_response',
    `\`${url}\` gave HTTP ${status} with something that is not lexpin's answer.`,
    { ...details, hint: 'Check the address, and any proxy in between.' },
  );
}

function parsed(text: string): Record<string, unknown> {
  try {
    const body: unknown = JSON.parse(text);
    return isObject(body) ? body : {};
  } catch {
    return {};
  }
}

/** `Retry-After` is a number of seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
