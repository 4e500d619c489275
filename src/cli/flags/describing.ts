import { type Command, InvalidArgumentError } from 'commander';
import { isIsoDate } from '../../law/dates.js';

/** What a user can say of a source file. Each wins over what the file says. */
export function withDescribingFlags(command: Command): Command {
  return withIdentityFlags(command).option('--reader <NAME>', 'use this reader, and do not recognise one');
}

/** Those that a pack.yaml can record. */
export function withIdentityFlags(command: Command): Command {
  const words = checked((value) => value !== '', 'some words');
  const language = checked((value) => /^[a-z]{2,3}$/i.test(value), 'a language code such as `en`');
  const country = checked(
    (value) => /^[a-z]{2}(-[a-z\d]{1,3})?$/i.test(value),
    'a code such as `DE`, `US-CA` or `EU`',
  );
  const address = checked(
    (value) => /^https?:\/\//.test(value) && URL.canParse(value),
    'an http or https address',
  );
  return command
    .option('--title <TITLE>', "the act's title", words)
    .option('--short-title <NAME>', 'the name in its citations', words)
    .option('--identifier <IRI>', 'its ELI, IRI or reference number', words)
    .option('--url <URL>', 'its official page', address)
    .option(
      '--date <DAY>',
      "the edition's date, as YYYY-MM-DD",
      checked(isIsoDate, 'a real day written YYYY-MM-DD'),
    )
    .option('--language <CODE>', 'its language, such as de', (value) => language(value).toLowerCase())
    .option('--jurisdiction <CODE>', 'ISO 3166, or EU', (value) =>
      country(value).toUpperCase().replace(/^UK$/, 'GB'),
    );
}

function checked(isValid: (value: string) => boolean, expected: string): (value: string) => string {
  return (value) => {
    if (isValid(value.trim())) return value.trim();
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}
