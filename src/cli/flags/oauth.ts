import { type Command, InvalidArgumentError, Option } from 'commander';

/** Kept as it was written: an issuer is compared as a string. */
function webUrl(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return value;
  throw new InvalidArgumentError('Expected an http or https address.');
}

export function addOAuthFlags(serve: Command): void {
  serve
    .addOption(
      new Option('--issuer <URL>', "take OAuth access tokens from the company's own issuer")
        .env('LEXPIN_ISSUER')
        .argParser(webUrl),
    )
    .addOption(
      new Option('--jwks-url <URL>', "that issuer's keys (default: from its metadata)")
        .env('LEXPIN_JWKS_URL')
        .argParser(webUrl),
    )
    .addOption(
      new Option(
        '--audience <NAME>',
        "the audience of its tokens (default: this service's /mcp address)",
      ).env('LEXPIN_AUDIENCE'),
    );
}
