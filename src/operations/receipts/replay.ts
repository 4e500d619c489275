import { sha256 } from '../../law/digest.js';
import { LexpinError } from '../../law/errors.js';
import { type Content, resultDigest } from '../../workspace/journal/receipt.js';
import { parseArguments } from '../arguments.js';
import { LOCAL_OPERATOR } from '../caller.js';
import type { Context } from '../operation.js';
import { loadOperations } from '../registry.js';

export interface Replayed {
  readonly same: boolean;
  readonly recorded_sha256: string;
  readonly replayed_sha256: string;
  /** The fields of the result that came out otherwise. */
  readonly differences: readonly string[];
}

/** Decides again, and records nothing. `context` serves the receipt's own releases. */
export async function replay(
  name: string,
  kept: Content,
  text: string | undefined,
  context: Context,
): Promise<Replayed> {
  const operation = (await loadOperations()).find((each) => each.name === name);
  if (!operation?.receipt)
    throw new LexpinError('invalid_receipt', `\`${name}\` is not a decision that this lexpin can replay.`);
  const input = parseArguments(name, operation.input, argumentsOf(kept, text, operation.receipt.text));
  const onItsDay = { ...context, today: () => kept.day ?? context.today() };
  const answer = await operation.handle(input, onItsDay, LOCAL_OPERATOR);
  const result: Record<string, unknown> = { ...operation.receipt.result(answer.whole?.() ?? answer.data) };
  const differences = Object.keys({ ...kept.result, ...result }).filter(
    (field) => resultDigest({ value: kept.result[field] }) !== resultDigest({ value: result[field] }),
  );
  const replayed_sha256 = resultDigest(result);
  return {
    same: replayed_sha256 === kept.result_sha256 && differences.length === 0,
    recorded_sha256: kept.result_sha256,
    replayed_sha256,
    differences,
  };
}

function argumentsOf(
  { inputs: { text_sha256, ...inputs } }: Content,
  text: string | undefined,
  name = 'text',
): object {
  if (typeof text_sha256 !== 'string') {
    if (text === undefined) return inputs;
    throw new LexpinError('invalid_arguments', 'This receipt is not of a text, so --text does not apply.');
  }
  if (text === undefined) {
    throw new LexpinError('invalid_arguments', "This receipt keeps only its text's SHA-256.", {
      hint: 'Give the text with --text FILE.',
    });
  }
  if (sha256(text) === text_sha256) return { ...inputs, [name]: text };
  throw new LexpinError(
    'wrong_text',
    `This is not the text that was checked: its SHA-256 is ${sha256(text)}, and the receipt has ${text_sha256}.`,
    { hint: 'The file must hold the text exactly as it was sent, with no line break added at its end.' },
  );
}
