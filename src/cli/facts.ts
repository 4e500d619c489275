import { parse, type ScalarTag } from 'yaml';
import { LexpinError, messageOf } from '../law/errors.js';
import type { Fact } from '../rules/program/case.js';
import { namedText } from '../trust/named-file.js';

const LITERAL = /^\s*(?:(stipulated)\s+)?(?:(not)\s+)?([\w.#-]+)\s*(?:\((.*)\))?\s*$/su;
const ARGUMENT = /\s*(?:"([^"]*)"|'([^']*)'|([^,]*?))\s*(?:,|$)/guy;

/** `name(arg, arg)`, as typed after `--fact`. An argument with a comma goes in quotes. */
export function readLiteral(written: string): Fact {
  const [, stipulated, negated, predicate, list = ''] = LITERAL.exec(written) ?? [];
  if (predicate === undefined) {
    throw new LexpinError('invalid_arguments', `\`${written}\` is not a fact.`, {
      hint: 'Write it as name(argument, argument), or not name(…).',
    });
  }
  const args = [...list.matchAll(ARGUMENT)]
    .filter(([whole]) => whole !== '')
    .map(([, double, single, bare]) => double ?? single ?? (bare === '_' ? '?' : bare));
  return { predicate, args, ...(negated && { negated: true }), ...(stipulated && { stipulated: true }) };
}

/** `employees: 1.000` is a thousand to much of Europe, and one to YAML. */
const THOUSANDS: ScalarTag = {
  tag: '!thousands',
  default: true,
  test: /^[1-9]\d{0,2}\.\d{3}$/,
  resolve: (written, refuse) =>
    refuse(`write ${written.replace('.', '')} or ${written}0 for the ambiguous ${written}`),
};

/** A JSON or YAML file, such as a profile. Its shape is for the operation to check. */
export function readDataFile(path: string): unknown {
  try {
    return parse(namedText(path).replaceAll(/\r\n?/g, '\n'), {
      customTags: (tags) => [THOUSANDS, ...tags],
    }) as unknown;
  } catch (error) {
    throw new LexpinError(
      'invalid_arguments',
      `\`${path}\` cannot be read as JSON or YAML: ${messageOf(error).split('\n')[0]}`,
    );
  }
}
