import type { Command } from 'commander';
import { list, runs, wholeNumber } from './shared.js';
import { withProfile } from './verdicts.js';

const CUSTOMER = 'its name, or its customer_profile_id';

type Load<Name extends string> = () => Promise<
  Record<Name, (options: never, ...operands: never[]) => unknown>
>;

/** Gives the way to add a subcommand that runs the function of its name. `list` is the default. */
function group<Name extends string>(
  parent: Command,
  load: Load<Name>,
): (name: Name, description: string) => Command {
  return (name, description) =>
    parent
      .command(name, { isDefault: name === 'list' })
      .description(description)
      .option('--tenant <NAME>', 'whose rows (default: local)')
      .action(runs(async () => (await load())[name]));
}

const paged = (command: Command): Command =>
  command
    .option('--limit <N>', 'how many', wholeNumber(1, 1000), 1000)
    .option('--offset <N>', 'how many to skip', wholeNumber(0, 1_000_000_000));

const dated = (command: Command): Command => command.option('--as-of <DATE>', 'default: today');

const rewindable = (command: Command): Command =>
  dated(command).option('--allow-rewind', 'go back to an earlier day or an older release');

const editing = (command: Command): Command =>
  command
    .option('--owner <NAME>', 'who sees to it; "" for nobody')
    .option('--note <TEXT>', '"" for none')
    .option(
      '--expected-version <N>',
      "the version that you read; needed to replace another editor's value",
      wholeNumber(1, 1_000_000_000),
    );

export function defineCustomerCommands(program: Command): void {
  program.commandsGroup('Customers:');
  defineCustomers(
    program.command('customers').description('saved organisations, whose duties are kept up to date'),
  );
  defineDuties(
    program.command('duties').description("customers' obligation instances, with owner and due date"),
  );
  defineImpacts(program.command('impacts').description("what has changed in customers' duties"));

  const graph = group(
    program.command('graph').description('how much of a pack its graph covers, and when that changed'),
    () => import('../commands/graph.js'),
  );
  dated(
    graph('coverage', 'units with norms, unresolved references, and whether the projection is stale'),
  ).argument('<PACK...>');
  dated(graph('rebuild', "record each pack's graph as it is now")).argument('<PACK...>');
}

function defineCustomers(customers: Command): void {
  const profiles = group(customers, () => import('../commands/customers/profiles.js'));
  withProfile(profiles('add', 'save an organisation'))
    .argument('<NAME>')
    .option('--pack <IDS>', 'the packs to follow (default: all that are served)', list);
  paged(profiles('list', 'the saved profiles')).option('--status <STATUS>', 'active or archived');
  profiles('show', 'one profile, with its runs and its history').argument('<CUSTOMER>', CUSTOMER);
  withProfile(profiles('update', 'revise a profile: a flag replaces its own key, and --profile all of them'))
    .argument('<CUSTOMER>', CUSTOMER)
    .option('--name <NAME>', 'a new name')
    .option('--pack <IDS>', 'the packs to follow, or all', list);
  profiles('archive', 'stop keeping a profile up to date').argument('<CUSTOMER>', CUSTOMER);
  profiles('restore', 'keep an archived profile up to date again').argument('<CUSTOMER>', CUSTOMER);

  const evaluations = group(customers, () => import('../commands/customers/runs.js'));
  paged(dated(withProfile(evaluations('preview', 'what a run would do; it writes nothing'))))
    .argument('[CUSTOMER]', `${CUSTOMER}; or describe one with the flags`)
    .requiredOption('--pack <IDS>', 'the packs to evaluate', list);
  rewindable(evaluations('run', "decide a profile's duties, and keep each"))
    .argument('<CUSTOMER>', CUSTOMER)
    .option('--pack <IDS>', "default: the profile's own", list);
  rewindable(
    evaluations(
      'recompute',
      'raise an impact for each change since the last run; exits 1 if a profile fails',
    ),
  )
    .argument('[CUSTOMER]', 'default: every active profile')
    .option('--pack <IDS>', "only these, of each profile's own", list);
}

function defineDuties(parent: Command): void {
  const duties = group(parent, () => import('../commands/customers/duties.js'));
  const statuses = 'candidate, accepted, not_applicable, monitoring or retired';
  const priorities = 'low, medium, high or critical';
  paged(duties('list', 'what the law says of each duty, and what people entered'))
    .argument('[CUSTOMER]', 'default: every active profile')
    .option('--pack <ID>', 'only this pack')
    .option('--status <STATUS>', statuses)
    .option('--standing <STANDING>', 'binding, upcoming, undetermined, exempted or out_of_scope')
    .option('--owner <NAME>', "only this owner's")
    .option('--priority <PRIORITY>', priorities)
    .option('--due-before <DATE>', 'only those due before this day');
  editing(duties('update', "set a duty's status, owner, due date, priority or note"))
    .argument('<ID>', 'its obligation_instance_id')
    .option('--status <STATUS>', statuses)
    .option('--due-date <DATE>', '"" for none')
    .option('--priority <PRIORITY>', `${priorities}; "" for none`);
  duties('history', 'one duty, and every change to it').argument('<ID>', 'its obligation_instance_id');
}

function defineImpacts(parent: Command): void {
  const impacts = group(parent, () => import('../commands/customers/impacts.js'));
  paged(impacts('list', 'each change, by customer, newest first'))
    .argument('[CUSTOMER]', 'default: every active profile')
    .option('--pack <ID>', 'only this pack')
    .option('--status <STATUS>', 'open, acknowledged, resolved or dismissed')
    .option('--kind <KIND>', 'such as text_changed, application_date_moved or starts_to_apply')
    .option('--owner <NAME>', "only this owner's");
  for (const command of [
    impacts('show', 'one impact: before, after, basis and history'),
    editing(impacts('acknowledge', 'mark an impact as seen')),
    editing(impacts('resolve', 'mark an impact as dealt with')),
    editing(impacts('dismiss', 'mark an impact as needing nothing')),
    editing(impacts('reopen', 'mark an impact as open again')),
  ])
    command.argument('<ID>', 'its change_impact_id');
}
