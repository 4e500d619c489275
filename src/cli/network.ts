import { LexpinError } from '../law/errors.js';
import type { NetworkOptions } from '../net/options.js';

export interface NetworkFlags {
  readonly mirror?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly watchHost?: readonly string[];
  readonly s3Bucket?: readonly string[];
}

export function networkOf({ mirror = [], allowOrigin, watchHost, s3Bucket }: NetworkFlags): NetworkOptions {
  const mirrors = mirror.map((pair) => {
    const [from, to] = pair.split('=', 2);
    if (from && to) return [from, to] as const;
    throw new LexpinError('invalid_arguments', `--mirror takes FROM=TO, two origins, not \`${pair}\`.`);
  });
  return {
    mirrors: Object.fromEntries(mirrors),
    allowOrigins: allowOrigin,
    watchHosts: watchHost,
    s3Buckets: s3Bucket,
  };
}
