import { type Command, Option } from 'commander';
import { NATURES } from '../../release/corpus/catalogue.js';
import { withDescribingFlags } from './describing.js';
import { runs, withNetworkFlags, withSourceFlags } from './shared.js';

export function defineReleaseCommands(program: Command): void {
  program.commandsGroup('Packs and releases:');

  withDescribingFlags(withSourceFlags(program.command('add')))
    .description(
      'build, sign and install bundled packs, pack folders, source files or acts by identifier, or install a pulled release',
    )
    .argument(
      '[PACK|DIR|FILE...]',
      'PACK@VERSION is an earlier release; FILE@YYYY-MM-DD dates a file; celex:32024R2847, uk:ukpga/2018/12, ecfr:45/164, gii:bgb or a URL fetches one',
    )
    .option('--all', 'every bundled pack')
    .option('--until <DATE>', 'a pack as it stood on that day, without later editions and their rules')
    .option('--id <ID>', 'the pack id for source files')
    .addOption(new Option('--nature <NATURE>', 'what source files are (default: law)').choices(NATURES))
    .option('--replace', 'let source files take the id of a bundled pack or of another act')
    .action(runs(async () => (await import('../commands/add.js')).add));

  program
    .command('remove')
    .description('take a pack out of the library')
    .argument('<PACK>')
    .action(runs(async () => (await import('../commands/remove.js')).remove));

  withDescribingFlags(program.command('ingest'))
    .description('show how a file is read; installs nothing')
    .argument('<FILE...>', 'a file, or a Formex package: its folder, zip or members')
    .action(runs(async () => (await import('../commands/ingest.js')).ingest));

  withSourceFlags(program.command('pin'))
    .description("write a pack's pack.lock from its sources")
    .argument('<DIR>')
    .action(runs(async () => (await import('../commands/pin.js')).pin));

  withSourceFlags(program.command('build'))
    .description('build and sign a pack into REGISTRY/NAME/TAG')
    .argument('<DIR>', "a pack's folder, or a bundled pack's id")
    .requiredOption('--out <REGISTRY>', 'the registry folder')
    .option('--tag <TAG>', "default: the pack's version")
    .option('--previous <PATH>', 'an earlier release for the diff manifest to cover')
    .option('--archive', 'also write REGISTRY/NAME-TAG.tar.gz')
    .action(runs(async () => (await import('../commands/build.js')).build));

  withNetworkFlags(program.command('pull'))
    .description('verify a release, then unpack it into DIR/NAME/TAG')
    .argument('<NAME@TAG>')
    .requiredOption('--from <DIR|URL>', 'a registry, or a GitHub repository with the release as assets')
    .requiredOption('--into <DIR>')
    .action(runs(async () => (await import('../commands/pull.js')).pull));

  program
    .command('verify')
    .description("run the five checks on a release's folder")
    .argument('<PATH>')
    .action(runs(async () => (await import('../commands/verify.js')).verify));
}
