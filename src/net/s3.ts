import { LexpinError } from '../law/errors.js';
import { originOf } from './guard.js';
import type { NetworkOptions } from './options.js';

const ADDRESS = /^s3:\/\/([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])\/([^?#]+)$/i;
const AMAZON = /(?:^|\.)s3(?:express)?(?:[.-][a-z0-9.-]*)?\.(?:amazonaws\.com(?:\.cn)?|api\.aws)$/;

export function isS3(address: string): boolean {
  return /^s3:/i.test(address);
}

/** The object that an `s3://` address names, if the operator approved its bucket or typed the address. */
export function approvedObject(
  address: string,
  options: NetworkOptions,
  isTyped = false,
): { bucket: string; key: string[] } {
  const [, bucket, path = ''] = ADDRESS.exec(address) ?? [];
  const key = decoded(path)?.split('/');
  // At an endpoint that takes the bucket from the path, `..` would lead into another bucket.
  if (bucket === undefined || !key || key.some((step) => /^\.\.?$|\\/.test(step))) {
    throw new LexpinError('address_refused', 'an S3 address is `s3://BUCKET/KEY`, and nothing else', {
      hint: "The endpoint, the region and the credentials are the operator's.",
    });
  }
  if (isTyped || options.s3Buckets?.includes(bucket)) return { bucket, key };
  throw new LexpinError('address_refused', `the bucket \`${bucket}\` is not approved`, {
    hint: `The operator approves it with --s3-bucket ${bucket}`,
  });
}

/** Where to ask for an object, and the headers that sign the request if the environment has credentials. */
export async function signedGet({
  bucket,
  key,
}: ReturnType<typeof approvedObject>): Promise<{ url: URL; headers: Record<string, string> }> {
  const { env } = process;
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
  const endpoint = ownEndpoint();
  // Amazon's certificate does not cover a bucket's name with a dot.
  const base =
    endpoint !== undefined || bucket.includes('.')
      ? `${endpoint ?? `https://s3.${region}.amazonaws.com`}/${bucket}`
      : `https://${bucket}.s3.${region}.amazonaws.com`;
  const url = new URL(`${base}/${key.map((step) => encodeURIComponent(step)).join('/')}`);
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN: sessionToken,
  } = env;
  if (!accessKeyId || !secretAccessKey) return { url, headers: {} };
  const { AwsV4Signer } = await import('aws4fetch');
  const signer = new AwsV4Signer({
    url: url.href,
    method: 'GET',
    service: 's3',
    region,
    accessKeyId,
    secretAccessKey,
    sessionToken,
  });
  return { url, headers: Object.fromEntries((await signer.sign()).headers) };
}

/** Refuses the web spelling of a bucket, which would choose the endpoint and get round the approval. */
export function refuseS3Endpoint(url: URL): URL {
  const endpoint = ownEndpoint();
  const host = url.hostname.replace(/\.+$/, '');
  const own = endpoint === undefined ? undefined : new URL(endpoint);
  const isOwn = own?.port === url.port && `.${host}`.endsWith(`.${own.hostname}`);
  if (!isOwn && !AMAZON.test(host)) return url;
  throw new LexpinError('address_refused', `\`${url.origin}\` is refused: it is an S3 endpoint`, {
    hint: 'Write `s3://BUCKET/KEY`, for a bucket that the operator approved with --s3-bucket.',
  });
}

function ownEndpoint(): string | undefined {
  const endpoint = process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL;
  return endpoint ? originOf(endpoint) : undefined;
}

function decoded(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}
