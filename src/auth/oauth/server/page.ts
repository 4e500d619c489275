import { hash } from 'node:crypto';
import { html, raw } from 'hono/html';
import { STYLE } from './style.js';

type Html = ReturnType<typeof html>;

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  // No form-action: browsers apply it to each redirect that follows, and a client's callback may send the user on.
  'content-security-policy': `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; base-uri 'none'; frame-ancestors 'none'`,
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  // With no-referrer, a browser would post the form with `Origin: null`.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

export interface Consent {
  readonly action: string;
  readonly clientName: string | null;
  /** The host of its metadata document, which is all that vouches for its name. */
  readonly describedBy: string | undefined;
  readonly destination: string;
  readonly isOnThisDevice: boolean;
  /** What the user typed, and why it was refused. */
  readonly retry?: { readonly name: string; readonly problem: string };
}

export function consentPage({
  action,
  clientName,
  describedBy,
  destination,
  isOnThisDevice,
  retry,
}: Consent): Html {
  const name = clientName ?? 'an unnamed app';
  return page(
    `Connect ${name}`,
    html`<h1>Connect <bdi>${name}</bdi> to lexpin?</h1>
      <p>Access goes to <strong>${destination}</strong>${isOnThisDevice && ', a program on this device'}.</p>
      <p class="quiet">
        ${describedBy ? `Its name comes from ${describedBy}.` : 'The app chose its own name, which is not verified.'}
        Go on only if you began this yourself.
      </p>
      <h2>It will be able to</h2>
      <ul>
        <li>Search, read and ask about public law</li>
        <li>Read the receipts of answers given to your apps</li>
      </ul>
      <p class="quiet">
        It cannot see other people's receipts or your company's records, or change any setting. Access lasts
        up to a year, and ends sooner if the app or your operator disconnects it.
      </p>
      <form method="post" action="${action}">
        ${retry && html`<p class="alarm" id="problem" role="alert">${retry.problem}</p>`}
        <label for="username">Username</label>
        <input
          id="username"
          name="username"
          value="${retry?.name}"
          autocomplete="username"
          autocapitalize="none"
          spellcheck="false"
          required
        />
        <label for="password">Password</label>
        <input
          id="password"
          name="password"
          type="password"
          autocomplete="current-password"
          required
          ${retry && raw('autofocus aria-describedby="problem"')}
        />
        <div class="choices">
          <button type="submit" name="decision" value="allow">Sign in and allow</button>
          <button type="submit" name="decision" value="deny" formnovalidate>Deny</button>
        </div>
      </form>`,
  );
}

export function problemPage(problem: string): Html {
  return page(
    'Cannot connect',
    html`<h1>This app cannot be connected</h1>
      <p class="alarm">${problem}</p>
      <p>
        Go back to the app and connect again. If that fails too, remove lexpin from the app and add it anew.
      </p>`,
  );
}

function page(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · lexpin</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <p class="brand">lexpin</p>
          ${content}
        </main>
      </body>
    </html>`;
}
