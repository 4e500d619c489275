import { Argument, type Command, Option } from 'commander';
import { FORMATS, REGISTERS } from '../../operations/exports/kinds.js';
import { list, runs, wholeNumber } from './shared.js';

const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function withProfile(command: Command): Command {
  return command
    .option('--profile <FILE>', 'an entity profile, as JSON or YAML')
    .option('--role <ROLES>', 'all its roles', list)
    .option('--sector <SECTORS>', 'all its sectors', list)
    .option('--established-in <CODES>', 'all its countries', list)
    .option('--employees <N>', 'its staff', wholeNumber(0, 100_000_000));
}

function withEvents(command: Command): Command {
  return command
    .option('--event <NAME=TIME>', 'such as aware_at=2026-03-27T14:30+01:00; repeat for more', repeated)
    .option('--timezone <ZONE>', 'such as Europe/Berlin')
    .option('--calendar <NAME>', 'whose holidays');
}

export function defineVerdictCommands(program: Command): void {
  program.commandsGroup('Decide:');

  withProfile(program.command('ask'))
    .description('a verdict with its proof; on a terminal it asks for the missing facts')
    .argument('[PREDICATE]', 'without one: the positions that the facts give')
    .argument('[ARG...]', '?name asks for a value')
    .option('--pack <ID>', 'the package')
    .option('--on <DATE>', 'the date of law; it has no default')
    .option('--fact <FACT>', 'name(arg, arg), or not name(…); repeat for more', repeated)
    .option('--closed <FACT>', 'name(arg, _): the facts given for it are all there are', repeated)
    .addOption(
      new Option('--kind <KIND>', 'default: from the other arguments').choices([
        'truth',
        'collect',
        'why_not',
        'positions',
        'deadline',
        'calc',
      ]),
    )
    .option('--calc <EXPRESSION>', 'compute this')
    .option('--after <TIME>', 'count a deadline from this date or instant')
    .option('--period <PERIOD>', 'such as "14 days"')
    .option('--norm <ID>', "in place of --period: this norm's term")
    .option('--policy <NAME>', 'how to count')
    .option('--calendar <NAME>', 'whose holidays')
    .option('--timezone <ZONE>', 'such as Europe/Berlin')
    .option('--language <CODE>', 'for labels')
    .action(runs(async () => (await import('../commands/ask.js')).ask));

  withProfile(program.command('obligations'))
    .description('the duties that bind an organisation')
    .option('--pack <ID>', 'only this pack; without a profile, all its duties')
    .option('--as-of <DATE>', 'default: today')
    .option('--query <WORDS>', 'only duties with these words')
    .option('--holder <ROLE>', 'only duties of this role')
    .action(runs(async () => (await import('../commands/obligations.js')).obligations));

  withEvents(withProfile(program.command('calendar')))
    .description('recurring and dated duties; after an event, every deadline that is running')
    .option('--pack <IDS>', 'only these packs', list)
    .option('--as-of <DATE>', 'default: the day of the earliest event, or today')
    .action(runs(async () => (await import('../commands/calendar.js')).calendar));

  withEvents(withProfile(program.command('export')))
    .description("a register as XLSX, CSV, iCalendar or OSCAL; a pack's text as Akoma Ntoso")
    .addArgument(
      new Argument('<WHAT>', 'a register, all three in one workbook, or the text').choices(REGISTERS),
    )
    .option('--out <FILE>', 'its extension says the kind; - for standard output (default: a new file here)')
    .addOption(
      new Option('--as <KIND>', 'default: from --out, or else xlsx, and akn for text').choices(FORMATS),
    )
    .option('--force', 'replace a file that exists')
    .option('--pack <ID>', 'only this pack; without a profile, all its duties')
    .option('--as-of <DATE>', 'default: the day of the earliest event, or today')
    .option('--work <IRI>', "for text: the act (default: the pack's principal one)")
    .option('--language <CODE>', "for text (default: the act's first)")
    .action(runs(async () => (await import('../commands/export.js')).exportFile));

  program
    .command('claims')
    .description("check a draft's citations, quotations, figures and dates; exits 1 on a contradiction")
    .argument('<FILE>', 'a text or Markdown file, or - for standard input')
    .option('--as-of <DATE>', 'default: today')
    .option('--pack <ID>', 'only this pack; its act then need not be named')
    .action(runs(async () => (await import('../commands/claims.js')).claims));

  program
    .command('screen')
    .description('check listings against fair-housing and advertising rules; exits 1 if one blocks')
    .argument('<TEXT|FILE>', 'a text, a text file, a .csv of listings, or - for standard input')
    .option('--state <STATE>', 'US for federal law alone; a CSV may have a state column')
    .option('--context <KEY=VALUE>', 'such as senior_housing or broker_name=Acme; repeat for more', repeated)
    .option('--csv', 'read it as a CSV, whatever its name')
    .option('--column <NAME>', 'the column to screen (default: each title, text, description or remarks)')
    .option('--as-of <DATE>', 'default: today')
    .option('--pack <ID>', 'the pack of rules')
    .action(runs(async () => (await import('../commands/screen.js')).screen));
}
