import type { Logger } from 'pino';
import type { Reload } from '../../http/management.js';
import { LexpinError, messageOf } from '../../law/errors.js';
import type { Context } from '../../operations/operation.js';
import { Library } from '../../release/library/library.js';
import type { Opener } from '../../release/library/opener.js';
import type { ServedRelease } from '../../release/library/served-release.js';
import { type Offered, openLibrary, type ReleaseOptions } from '../open-library.js';
import { verificationLines } from '../output/verification.js';

/** What a server answers from. A swap makes a new context, so a request that holds the old one finishes on it. */
export class Served {
  /** Told of each reload that was asked for or found a change. */
  readonly listeners: ((reload: Reload) => void)[] = [];
  readonly #opener: Opener;
  readonly #options: ReleaseOptions;
  readonly #log: Logger;
  #context: Context;
  #refused: Reload['refused'] = [];
  #latest: Promise<unknown> = Promise.resolve();

  /** `opener` is the one that opened `context`. */
  constructor(context: Context, opener: Opener, options: ReleaseOptions, log: Logger) {
    this.#context = context;
    this.#opener = opener;
    this.#options = options;
    this.#log = log;
    for (const release of context.library.served) logRelease(release, log);
  }

  readonly context = (): Context => this.#context;

  /** One at a time. One that somebody `asked` for reads a refused release again. */
  reload(asked: boolean): Promise<Reload> {
    const reloading = this.#latest.then(() => this.#reload(asked));
    this.#latest = reloading;
    return reloading;
  }

  /** It polls, which works on every file system, and keeps no process alive. */
  reloadEvery(seconds: number): void {
    const next = (): void =>
      void setTimeout(() => void this.reload(false).then(next), seconds * 1000).unref();
    if (seconds > 0) next();
  }

  async #reload(asked: boolean): Promise<Reload> {
    if (asked) this.#opener.retry();
    const before = this.#context;
    const { offered, refused } = await this.#look();
    const [was, is] = [before.library.served, offered.library.served];
    const added = is.filter((release) => !was.includes(release));
    const removed = was.filter((release) => !is.includes(release));
    const swapped = added.length > 0 || outline(offered) !== outline(before);
    if (swapped) this.#context = { ...before, ...offered };

    const news = refused.filter(({ message }) => !this.#refused.some((known) => known.message === message));
    const changed = swapped || news.length > 0 || refused.length !== this.#refused.length;
    this.#refused = refused;
    const outcome = refused.length > 0 ? 'refused' : swapped ? 'swapped' : 'unchanged';
    const difference = { added: namesOf(added), removed: namesOf(removed) };
    const reload: Reload = { outcome, releases: namesOf(is), ...difference, refused };
    for (const release of added) logRelease(release, this.#log);
    for (const { message, ...refusal } of news) this.#log.error(refusal, `Not swapped in: ${message}`);
    if (swapped || asked) this.#log.info({ outcome, ...difference }, 'Reloaded');
    if (changed || asked) for (const tell of this.listeners) tell(reload);
    return reload;
  }

  /** If the roster, the slices or the library itself cannot be read, all that is still trusted stays as it is. */
  async #look(): Promise<{ offered: Offered; refused: Reload['refused'] }> {
    let offered: Offered;
    let whole: LexpinError | undefined;
    try {
      offered = await openLibrary(this.#context.workspace.root, this.#options, this.#opener);
    } catch (error) {
      offered = { library: this.#stillTrusted(), slices: this.#context.slices };
      whole =
        error instanceof LexpinError
          ? error
          : new LexpinError('invalid_root', `The root cannot be read: ${messageOf(error)}.`);
    }
    const { refusals } = this.#opener;
    const others =
      whole && !refusals.some(({ error }) => error === whole) ? [{ release: null, error: whole }] : [];
    const refused = [...others, ...refusals].map(({ release, error: { code, message } }) => ({
      release,
      code,
      message,
    }));
    return { offered, refused };
  }

  /** An older release does not become the current one in place of one that is withdrawn. */
  #stillTrusted(): Library {
    const { library } = this.#context;
    const releases = library.releases.filter((release) => this.#opener.trusts(release));
    const alternatives = library.alternatives.filter(
      (other) => this.#opener.trusts(other) && releases.some(({ pack }) => pack === other.pack),
    );
    return new Library(releases, alternatives);
  }
}

function outline({ library, slices }: Offered): string {
  return JSON.stringify([namesOf(library.releases), namesOf(library.alternatives), slices && [...slices]]);
}

function namesOf(releases: readonly ServedRelease[]): string[] {
  return releases.map(({ name }) => name);
}

function logRelease({ name, report, catalogue, verification }: ServedRelease, log: Logger): void {
  if (!report) {
    return log.warn(
      `Verification of ${name} was skipped (--insecure-skip-verify). Its bytes may be forged; every result says \`skipped\`.`,
    );
  }
  if (verification === 'digests')
    return log.warn(
      { release: name },
      `${name} is an unsigned draft (--draft); every result says \`digests\`.`,
    );
  log.info(
    { release: name },
    `${name} (${catalogue.readiness_label}) verified: all ${report.checks.length} checks passed`,
  );
  for (const line of verificationLines(report)) log.info({ release: name }, line);
}
