import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { LexpinError } from '../law/errors.js';

/** Never from an argument, which other users of the machine and the shell's history would see. */
export async function newPassword({ passwordStdin }: { readonly passwordStdin?: boolean }): Promise<string> {
  if (passwordStdin) return (await text(process.stdin)).replace(/\r?\n$/, '');
  if (!process.stdin.isTTY) {
    throw new LexpinError('invalid_arguments', 'There is no terminal at which to ask for the password.', {
      hint: 'Pipe it in, with --password-stdin.',
    });
  }
  // The bundle would take an ES module that it imports for CommonJS, and lose its default export.
  const require = createRequire(import.meta.url);
  const { default: prompt } = require('@inquirer/password') as typeof import('@inquirer/password');
  const ask = (message: string): Promise<string> =>
    prompt({ message, mask: true }, { output: process.stderr }).catch((cause: unknown) => {
      throw new LexpinError('invalid_arguments', 'No password was given.', { cause });
    });
  const password = await ask('Password:');
  if (password === (await ask('Once more:'))) return password;
  throw new LexpinError('invalid_arguments', 'The two passwords differ.');
}
