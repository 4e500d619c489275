import { buffer } from 'node:stream/consumers';
import { LOCAL_OPERATOR } from '../../operations/caller.js';
import { verifyClaim } from '../../operations/catalog/verify-claim.js';
import { run } from '../../operations/run.js';
import { commandContext, present } from '../answer.js';
import { annotated } from '../output/annotated.js';
import { colours } from '../output/colours.js';
import { type Globals, harmless } from '../output/print.js';
import { namedText } from '../../trust/named-file.js';

interface ClaimsOptions extends Globals {
  readonly asOf?: string;
  readonly pack?: string;
}

export async function claims(options: ClaimsOptions, file: string): Promise<void> {
  // Read as `receipts replay --text` reads it, so that the digests agree.
  const claim = namedText(file, file === '-' ? await buffer(process.stdin) : undefined);
  const input = { claim, as_of: options.asOf, pack_id: options.pack };
  const outcome = await run(verifyClaim, input, LOCAL_OPERATOR, await commandContext(options));
  present(options, outcome, ({ status, summary, checks, as_of, receipt_id }) => [
    ...annotated(harmless(claim.replaceAll('\r', ' ')), checks),
    '',
    `${colours.bold(status.toUpperCase())} as of ${as_of}. ${summary}`,
    colours.dim(`Receipt ${receipt_id}`),
  ]);
  if (outcome.ok && outcome.document.data.status === 'contradicted') process.exitCode = 1;
}
