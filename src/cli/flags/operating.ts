import { Option } from 'commander';
import { wholeNumber } from './shared.js';

const MOST = 1_000_000_000;
const A_DAY = 86_400;

/** `--max-body-bytes` has the variable `LEXPIN_MAX_BODY_BYTES`. */
function option(flag: string, description: string): Option {
  const made = new Option(flag, description);
  return made.env(`LEXPIN_${made.name().replaceAll('-', '_').toUpperCase()}`);
}

function limit(flag: string, description: string, usual: number, most = MOST): Option {
  return option(flag, `${description}; 0 for no limit`).argParser(wholeNumber(0, most)).default(usual);
}

export function operatingFlags(): Option[] {
  return [...limitFlags(), ...runningFlags()];
}

function runningFlags(): Option[] {
  return [
    option('--log-level <LEVEL>', 'the least that is logged (default: info, or warn on a terminal)').choices([
      'trace',
      'debug',
      'info',
      'warn',
      'error',
      'fatal',
      'silent',
    ]),
    option(
      '--reload-interval <SECONDS>',
      'how often to look for new releases; 0 for only on SIGHUP or POST /admin/reload',
    )
      .argParser(wholeNumber(0, A_DAY))
      .default(2),
    option(
      '--schedule-interval <SECONDS>',
      'how often to look for watches and customer profiles that are due',
    )
      .argParser(wholeNumber(1, A_DAY))
      .default(10),
    new Option('--no-schedule', 'check watches and recompute only when asked (env: LEXPIN_NO_SCHEDULE=1)'),
    option('--shutdown-delay <SECONDS>', 'after SIGTERM, keep answering this long while /readyz says 503')
      .argParser(wholeNumber(0, A_DAY))
      .default(0),
    limit('--shutdown-timeout <SECONDS>', 'the time that requests in hand then get', 20, A_DAY),
  ].map((flag) => flag.helpGroup('Running:'));
}

function limitFlags(): Option[] {
  return [
    limit('--max-body-bytes <N>', 'the largest request body', 1024 * 1024, 256 * 1024 * 1024),
    limit('--max-json-depth <N>', 'how deep a request body may nest', 64, 1000),
    option(
      '--rate-limit <N>',
      'requests of one credential in a window; 0 for no limit (default: 300000, or 0 if no credential is required)',
    ).argParser(wholeNumber(0, MOST)),
    option(
      '--address-rate-limit <N>',
      'requests without a valid credential from one address in a window; 0 for no limit (default: 600, or 0 if no credential is required)',
    ).argParser(wholeNumber(0, MOST)),
    option('--rate-window <SECONDS>', 'the window of both rates')
      .argParser(wholeNumber(1, A_DAY))
      .default(60),
    limit('--max-concurrent <N>', 'requests of one credential at a time', 256),
    limit('--address-max-concurrent <N>', 'requests from one address at a time, before authentication', 256),
    limit('--request-timeout <SECONDS>', 'the time in which a request must arrive', 30, A_DAY),
    limit('--response-timeout <SECONDS>', 'the time in which a client must take a response', 60, A_DAY),
    limit('--max-connections <N>', 'open connections', 10_000),
    option('--trust-proxy [HOPS]', 'take the address from X-Forwarded-For, behind this many proxies')
      .preset('1')
      .argParser((value) =>
        wholeNumber(0, 16)(value.replace(/^(true|yes)$/i, '1').replace(/^(false|no|)$/i, '0')),
      )
      .default(0),
  ].map((flag) => flag.helpGroup('Limits:'));
}
