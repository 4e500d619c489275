import { afterEach, describe, expect, test, vi } from 'vitest';
import { download } from '../../src/net/client.js';
import { askPublisher } from '../../src/net/publishers.js';
import { requireWatchable } from '../../src/net/watchable.js';
import { redirect, serve, stubbed } from './loopback.js';

const ACT = 'https://publisher.example/act';
const refused = { code: 'address_refused' };
const watched = (url, options) => askPublisher({ url, language: 'en', isWatched: true }, options);
const S3_SPELLINGS =
  `acts.s3.amazonaws.com s3.amazonaws.com acts.s3.eu-west-1.amazonaws.com. S3-eu-west-1.amazonaws.com
  acts.s3.dualstack.us-east-1.amazonaws.com acts.s3-website.eu-west-1.amazonaws.com s3.cn-north-1.amazonaws.com.cn
  a-1.s3-accesspoint.us-east-1.amazonaws.com store.example acts.store.example`
    .split(/\s+/)
    .map((host) => `https://${host}/acts/act.xml`);

afterEach(() => vi.unstubAllEnvs());

describe('when a watch is made', () => {
  test.each([
    ...`127.0.0.1 2130706433 0x7f.1 127.0.0.1. 10.0.0.1 169.254.169.254 0251.0376.0251.0376 168.63.129.16 100.100.100.200
      [::1] [::ffff:a9fe:a9fe] [fd00:ec2::254] localhost LOCALHOST. a.localhost metadata metadata.google.internal
      publisher.example:8443 user@publisher.example eur-lex.europa.eu acts.s3.amazonaws.com`
      .split(/\s+/)
      .map((host) => `https://${host}/`),
    ...'http://publisher.example/ ftp://publisher.example/ file:///act.xml /act.xml ../act.xml C:\\act.xml act.xml data:,a s3://acts/act'.split(
      ' ',
    ),
    `${ACT}/${'a'.repeat(2048)}`,
  ])('%s is refused, whatever hosts are named', (url) => {
    const watchHosts = [URL.canParse(url) ? new URL(url).hostname : ''];
    for (const hosts of [null, []])
      expect(() => requireWatchable(url, { watchHosts }, hosts)).toThrow(expect.objectContaining(refused));
  });

  test('a host must be named by a pack or by the operator', () => {
    for (const hosts of [[], ['example'], ['www.publisher.example']])
      expect(() => requireWatchable(ACT, {}, hosts)).toThrow(
        'not a host that a served pack or the operator names',
      );
    const spelled = 'HTTPS://Publisher.example:443/act#part';
    expect([
      requireWatchable(spelled, {}, null),
      requireWatchable(spelled, {}, ['publisher.example']),
      requireWatchable(spelled, { watchHosts: ['PUBLISHER.example'] }, []),
      requireWatchable(spelled, { mirrors: { 'https://publisher.example': 'http://127.0.0.1:9' } }, []),
    ]).toEqual([ACT, ACT, ACT, ACT]);
  });

  test('an allowed origin is exact, and a mirror is not one', () => {
    const network = {
      allowOrigins: ['http://127.0.0.1:8'],
      mirrors: { 'https://a.example': 'http://127.0.0.1:9' },
    };
    expect(requireWatchable('http://127.0.0.1:8/act', network, [])).toBe('http://127.0.0.1:8/act');
    expect(() => requireWatchable('http://127.0.0.1:9/act', network, [])).toThrow('not a public address');
  });
});

test('https never leads to plain http, even on an allowed origin', async () => {
  const { options, dialled } = stubbed(
    await serve((_, response) => redirect(response, 'http://plain.example/')),
  );
  await expect(watched(ACT, { ...options, allowOrigins: ['http://plain.example'] })).rejects.toThrow(
    'after a redirect from https',
  );
  expect(dialled).toHaveLength(1);
});

test('the total time covers retries and their waits, and a signal ends them', async () => {
  const { options } = stubbed(
    await serve((_, response) => response.writeHead(503, { 'retry-after': 30 }).end()),
  );
  const request = { url: ACT, chosenBy: 'pack' };
  await expect(download(request, { ...options, totalTimeoutMs: 200 })).rejects.toThrow(
    'no complete answer within 0.2 s',
  );
  await expect(
    download(request, { ...options, signal: AbortSignal.abort(new Error('stopping')) }),
  ).rejects.toThrow('stopping');
});

describe('S3', () => {
  async function store(answer = (_, response) => response.end('text'), environment = {}) {
    const server = await serve(answer);
    const variables = {
      AWS_ENDPOINT_URL_S3: 'https://store.example',
      AWS_ENDPOINT_URL: '',
      AWS_REGION: 'eu-west-1',
      AWS_ACCESS_KEY_ID: 'KEY',
      AWS_SECRET_ACCESS_KEY: 'invented',
      AWS_SESSION_TOKEN: 'session',
      ...environment,
    };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    const { options, dialled } = stubbed(server);
    return { ...server, dialled, options: { ...options, s3Buckets: ['acts'] } };
  }

  test("an approved bucket is asked at the operator's endpoint, with a signature", async () => {
    const { options, dialled, requests } = await store();
    expect((await watched('s3://acts/eu/an act.xml', options)).body.toString()).toBe('text');
    expect(dialled).toMatchObject([{ origin: 'https://store.example' }]);
    expect(requests).toMatchObject([
      {
        url: '/acts/eu/an%20act.xml',
        authorization: expect.stringMatching(
          /^AWS4-HMAC-SHA256 Credential=KEY\/\d{8}\/eu-west-1\/s3\/aws4_request/,
        ),
        'x-amz-security-token': 'session',
      },
    ]);
  });

  test('without an endpoint and credentials, Amazon is asked unsigned', async () => {
    const { options, dialled, requests } = await store(undefined, {
      AWS_ENDPOINT_URL_S3: '',
      AWS_ACCESS_KEY_ID: '',
    });
    await watched('s3://acts/act.xml', options);
    expect([dialled[0].origin, requests[0].url, requests[0].authorization]).toEqual([
      'https://acts.s3.eu-west-1.amazonaws.com',
      '/act.xml',
      undefined,
    ]);
  });

  test.each([
    ...`other/act acts.other/act ACTS/act acts acts/ acts:9000/act key@acts/act acts/act?endpoint=https://a.example acts/../other/act
      acts/%2e%2e/other/act acts/a%2F..%2F..%2Fother acts/..\\other/act acts/%`
      .split(/\s+/)
      .map((rest) => `s3://${rest}`),
    ...S3_SPELLINGS,
  ])('%s is refused, and never dialled', async (url) => {
    const { options, dialled } = await store();
    expect(() => requireWatchable(url, options, null)).toThrow(expect.objectContaining(refused));
    await expect(watched(url, options)).rejects.toMatchObject(refused);
    expect(dialled).toEqual([]);
  });

  test.each(['s3://acts/act', S3_SPELLINGS[0], S3_SPELLINGS.at(-2)])(
    'a redirect does not lead to %s',
    async (url) => {
      const { options, dialled } = await store((_, response) => redirect(response, url));
      await expect(watched(ACT, options)).rejects.toMatchObject(refused);
      expect(dialled).toHaveLength(1);
    },
  );

  test('the signature goes to no one else', async () => {
    const { options, requests } = await store((_, response, count) =>
      count === 1 ? redirect(response, ACT) : response.end('text'),
    );
    expect((await watched('s3://acts/act', options)).status).toBe(302);
    await watched(ACT, options);
    expect(requests.map(({ authorization }) => authorization !== undefined)).toEqual([true, false]);
  });
});
