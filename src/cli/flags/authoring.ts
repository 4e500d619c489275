import { type Command, Option } from 'commander';
import { withIdentityFlags } from './describing.js';
import { runs } from './shared.js';

export function defineAuthoringCommands(program: Command): void {
  program.commandsGroup('Writing rules:');

  program
    .command('new')
    .description('write a small working pack to start from')
    .argument('<DIR>', 'a folder that is empty or does not exist')
    .option('--id <ID>', "the pack's id (default: the folder's name)")
    .action(runs(async () => (await import('../commands/new.js')).newPack));

  withIdentityFlags(program.command('draft'))
    .description('write a pack of candidate norms, extracted by rule from a text, for an author to confirm')
    .argument('<FILE>', 'an act or a policy; FILE@YYYY-MM-DD dates it')
    .option('--out <DIR>', "a folder that is empty or does not exist (default: the pack's id)")
    .option('--id <ID>', "the pack's id (default: from the act, or else the file's name)")
    .option('--policy', 'the text is a policy, in which "will" binds')
    .action(runs(async () => (await import('../commands/draft.js')).draft));

  program
    .command('test')
    .description(
      "compile a pack's rules, check their cites and run their tests; fetches and installs nothing",
    )
    .argument('<DIR>', "a pack's folder, or a bundled pack's id")
    .addOption(
      new Option('--sources <DIR>', 'check quotes and figures against the official files here').env(
        'LEXPIN_SOURCES',
      ),
    )
    .action(runs(async () => (await import('../commands/test.js')).test));
}
