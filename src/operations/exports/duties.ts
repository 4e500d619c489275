import type { Group } from '../../exports/oscal.js';
import { type Column, type Table, tableOf } from '../../exports/table.js';
import { relativeDeadline } from '../calendar/items.js';
import type { DecidedAtom } from '../regulation/atoms/decide.js';
import { type List, LISTS } from '../regulation/atoms/register.js';
import type { Evidence, Obligations } from './gather.js';

type Duty = DecidedAtom & { readonly list: List };

/** What a duty and a row of the evidence register both have. */
type Described = Pick<Duty, keyof Duty & keyof Evidence['evidence_items'][number]> &
  Pick<Duty, 'actor' | 'id'>;

const STANDINGS: Record<List, string> = {
  obligations: 'Binds',
  excluded: 'Exempted',
  undetermined: 'Undetermined',
  upcoming: 'Upcoming',
  entitlements: 'Entitlement',
};

const GROUP_TITLES: Record<string, string> = {
  Binds: 'Duties and prohibitions that bind',
  Undetermined: 'Undetermined: these may or may not bind',
  Upcoming: 'Upcoming: these do not apply yet',
  Exempted: 'Exempted: these do not bind',
  Entitlement: 'Powers, liberties and immunities: these are no duties',
  'Not decided': 'Not decided: there was no profile, so these may bind others',
};

/** Without a profile the list `obligations` has every duty of the pack, and nothing is known to bind. */
function standingOf({ list, applicability }: Pick<Duty, 'list' | 'applicability'>): string {
  return applicability === undefined && list !== 'undetermined' ? 'Not decided' : STANDINGS[list];
}

function reasonOf(duty: Described): string[] {
  return [
    duty.reason && 'An unconfirmed candidate, taken from the text by rule',
    duty.status === 'not_modelled' && 'Its wording on this day is not held',
    ...(duty.excluded_by ?? []).map(({ citation }) => `Lifted by ${citation}`),
    ...(duty.missing_facts ?? []).map((fact) => `Depends on ${fact}`),
  ].filter((line) => typeof line === 'string');
}

const CITATION: Column<Described> = ['Citation', 26, (duty) => duty.citation];
const STANDING: Column<Described> = ['Standing', 14, standingOf];

const PARTICULARS: readonly Column<Described>[] = [
  ['Subject', 14, (duty) => duty.subject],
  ['Modality', 12, (duty) => duty.modality],
  ['Holder', 20, (duty) => duty.actor],
  ['Action', 56, (duty) => duty.action],
  ['Why', 44, reasonOf],
  ['Assuming', 70, (duty) => duty.assumptions],
  ['Applies from', 13, (duty) => duty.possible_dates?.join(' or ') ?? duty.applies_from],
];

const PROVENANCE: readonly Column<Described & Pick<Duty, 'reviewed_by' | 'reviewed_on'>>[] = [
  ['Review', 28, (duty) => [duty.review, duty.reviewed_by ?? [], duty.reviewed_on ?? []].flat().join(', ')],
  ['Atom', 26, (duty) => duty.id],
  ['Release', 32, (duty) => duty.release],
];

const DUTY_COLUMNS: readonly Column<Duty>[] = [
  CITATION,
  STANDING,
  ...PARTICULARS,
  ['Date depends on', 24, (duty) => duty.date_depends_on],
  ['Time limit', 32, relativeDeadline],
  ['Recipient', 22, (duty) => duty.recipient],
  [
    'Figures',
    26,
    (duty) => duty.executable.map(({ name, value, unit }) => `${name}: ${value}${unit ? ` ${unit}` : ''}`),
  ],
  ['Evidence', 28, (duty) => duty.evidence],
  ['Penalty', 40, ({ penalty }) => penalty && `${penalty.description} (${penalty.citation})`],
  ['Quoted text', 70, (duty) => duty.quoted_text],
  ...PROVENANCE,
  ['Source', 40, (duty) => duty.url],
];

/** What binds comes first, then what may. */
function dutiesOf(register: Obligations): Duty[] {
  const order: readonly List[] = ['obligations', 'undetermined', 'upcoming'];
  return [...new Set([...order, ...LISTS])].flatMap((list) =>
    register[list].map((atom) => ({ ...atom, list })),
  );
}

export function obligationTable(register: Obligations): Table {
  return tableOf('Obligations', DUTY_COLUMNS, dutiesOf(register));
}

export function evidenceTable({ evidence_items }: Evidence): Table {
  const rows = evidence_items.map((item) => ({ ...item, id: item.atom_id, actor: item.duty_holder }));
  return tableOf<(typeof rows)[number]>(
    'Evidence',
    [['Evidence', 32, (row) => row.evidence_type], STANDING, CITATION, ...PARTICULARS, ...PROVENANCE],
    rows,
  );
}

const VERBS: Record<Duty['modality'], string> = {
  duty: 'must',
  prohibition: 'must not',
  power: 'has the power to',
  liberty: 'may',
  immunity: 'is immune from',
};

/** A tool may show controls without their group, so each that does not bind says so in its title too. */
export function controlGroups(register: Obligations): Group[] {
  const duties = dutiesOf(register);
  const described = DUTY_COLUMNS.filter(
    ([title]) => !['Citation', 'Action', 'Quoted text', 'Source'].includes(title),
  );
  return Object.entries(GROUP_TITLES).map(([standing, title]) => ({
    id: standing.toLowerCase().replace(' ', '-'),
    title,
    controls: duties
      .filter((duty) => standingOf(duty) === standing)
      .map((duty) => ({
        key: [duty.pack_id, duty.id, duty.subject ?? []].flat(),
        title: `${standing === 'Binds' ? '' : `${standing}: `}${duty.summary ?? duty.action}${duty.subject ? ` (${duty.subject})` : ''}`,
        label: duty.citation,
        statement: `${duty.actor} ${VERBS[duty.modality]} ${duty.action}`,
        quotation: duty.quoted_text,
        url: duty.url,
        properties: described.flatMap(([topic, , cell]) =>
          [cell(duty) || []].flat().map((text) => [topic, text] as const),
        ),
      })),
  }));
}
