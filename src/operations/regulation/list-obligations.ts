import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import type { Library } from '../../release/library/library.js';
import { reviewKindOf } from '../../rules/program/review.js';
import { analyserFor, termsOf } from '../../text/analyser.js';
import { nextSchema, shrinking } from '../envelope/paging.js';
import * as field from '../fields.js';
import { defineOperation, type Unreceipted } from '../operation.js';
import { profileField } from '../profile/entity-profile.js';
import { readOrganisation } from '../profile/organisation.js';
import { hasNorms, packagesOf } from '../rules/packages.js';
import { packLabel, packWarnings, select } from '../selection.js';
import { candidateWarnings } from './atoms/atom.js';
import { classificationSchema, classificationsOf, openClassifications } from './atoms/classifications.js';
import { decide, type DecidedAtom, decidedAtom, type Decision } from './atoms/decide.js';
import { heldBy } from './atoms/holders.js';
import { questionSchema, questionsOf } from './atoms/questions.js';
import { type List, LISTS, sortedInto } from './atoms/register.js';
import {
  assumptionsIn,
  asLines,
  type ListedAtom,
  listedAtomSchema,
  SHORTENED,
} from './atoms/register-page.js';
import { ruledOut, ruledOutSchema } from './atoms/ruled-out.js';
import { dutyPacks, limitedPackSchema, registerWarnings } from './atoms/register-packs.js';
import { briefAtoms } from './atoms/unit-atoms.js';

const input = z.strictObject({
  entity_profile: profileField,
  pack_id: field.packId,
  as_of: field.asOf,
  query: field.name.optional().describe('Only atoms with these words'),
  duty_holder: field.name.optional().describe('Only this role'),
  limit: z.int().min(1).max(1000).default(100).describe('For each list'),
  offset: field.offset,
  release: field.release,
});

const atoms = z.array(listedAtomSchema);

const output = z.object({
  as_of: z.string(),
  applicability: z.enum(['reported', 'decided']),
  obligations: atoms,
  excluded: atoms,
  undetermined: atoms,
  upcoming: atoms,
  entitlements: atoms.describe('Powers, liberties and immunities'),
  classifications: z.array(classificationSchema),
  questions: z.array(questionSchema),
  ruled_out: z.array(ruledOutSchema),
  not_modelled: z.array(z.string()).describe('Packs that have text and no duties'),
  total: z.number(),
  totals: z.record(z.enum(LISTS), z.number()),
  assumptions: z.record(z.string(), z.array(z.string())).describe('By pack: what was presumed'),
  packs: z.array(limitedPackSchema.extend({ totals: z.partialRecord(z.enum(LISTS), z.number()).optional() })),
  warnings: z.array(z.string()),
  next: nextSchema.nullable(),
  receipt_id: field.receiptId,
});

type Input = z.infer<typeof input>;
type Data = Unreceipted<z.infer<typeof output>>;

/** No more lines of one list fit the default bound. */
const LONGEST_PAGE = 60;

export const listObligations = defineOperation({
  name: 'list_obligations',
  description:
    'The duties that bind an organisation on a date, decided by rules: binding, excluded (with the exemption), undetermined (with the facts to ask for) and upcoming. With only pack_id, all the duties of that pack.',
  toolset: 'regulation',
  scope: 'law:read',
  input,
  output,
  offered: hasNorms,
  receipt: {
    inputs: (asked) => ({ ...asked, limit: undefined, offset: undefined }),
    result: (data) => ({ ...data, next: undefined }),
    day: ({ as_of }) => as_of,
  },
  handle(asked, { library, today }) {
    const day = asked.as_of ?? today();
    const { modelled, unmodelled } = packsFor(library, asked);
    const organisation = asked.entity_profile && readOrganisation(library, asked.entity_profile);
    const decided = packagesOf(modelled).map((held) => ({ held, ...decide(held, organisation, day) }));
    const all = decided.flatMap(({ decisions }) => decisions);
    const wanted = all.filter(filterOf(library, asked));
    const lists = sortedInto(wanted);
    const totals = perList((list) => lists[list].length);
    const longest = Math.max(...Object.values(totals));
    const ruled_out = decided.flatMap(({ held, decisions }) => ruledOut(held.release.pack, decisions));
    const listed = perList((list) => lists[list].map((decision) => decidedAtom(decision, day)));
    const inquiries = decided.flatMap(({ inquiry }) => inquiry ?? []);
    const binding = decided.flatMap(
      ({ held, inquiry }) => (lists.obligations.some((each) => each.held === held) && inquiry) || [],
    );

    const whole = {
      as_of: day,
      applicability: organisation ? ('decided' as const) : ('reported' as const),
      classifications: organisation
        ? inquiries.flatMap((inquiry) => classificationsOf(inquiry, organisation))
        : [],
      questions: questionsOf([
        ...lists.undetermined.flatMap(({ entry }) => entry ?? []),
        ...(organisation ? binding.flatMap((inquiry) => openClassifications(inquiry, organisation)) : []),
      ]),
      assumptions: assumptionsIn(Object.values(listed).flat()),
      ruled_out,
      not_modelled: unmodelled,
      total: Object.values(totals).reduce((sum, count) => sum + count),
      totals,
      warnings: [
        !organisation &&
          'No profile was given, so nothing is decided: these are all the duties of the pack, whomever they bind.',
        wanted.length === 0 &&
          all.length > 0 &&
          `None of the ${all.length} atoms passes the \`query\` and \`duty_holder\` given.`,
        ...registerWarnings(
          ruled_out,
          unmodelled,
          decided.flatMap(({ conflicts }) => conflicts),
        ),
        lists.undetermined.some(({ norm, upcomingOn }) => norm.startUnknown && upcomingOn) &&
          `Atoms with the status not_modelled are undetermined because their wording on ${day} is not held.`,
        ...candidateWarnings(all.map(({ norm }) => reviewKindOf(norm))),
        ...packWarnings(modelled, day),
      ].filter((line) => typeof line === 'string'),
    };
    const packs = modelled.map((pack) => {
      if (ruled_out.some(({ pack_id }) => pack_id === pack.pack)) return packLabel(pack);
      const counts = LISTS.map(
        (list) => [list, listed[list].filter(({ pack_id }) => pack_id === pack.pack).length] as const,
      );
      const { limitations } = pack.catalogue;
      return {
        ...packLabel(pack),
        limitations,
        totals: Object.fromEntries(counts.filter(([, count]) => count > 0)),
      };
    });
    const release = [
      ...modelled.map(({ name }) => name),
      ...library.releases.flatMap(({ pack, name }) => (unmodelled.includes(pack) ? name : [])),
    ];
    // The page is taken from every list alike, so that none is emptied to fit another.
    const page = (
      size: number,
      shorten = (some: DecidedAtom[]): ListedAtom[] => some,
      start = asked.offset,
    ): Data => {
      const offset = start + size;
      return {
        ...whole,
        ...perList((list) => shorten(listed[list].slice(start, offset))),
        packs,
        next:
          offset < longest
            ? { tool: 'list_obligations', arguments: { ...asked, as_of: day, release, offset } }
            : null,
      };
    };
    const lines = (size: number, withLimitations: boolean): Data => ({
      ...page(size, asLines),
      packs: withLimitations ? packs : packs.map((pack) => ({ ...pack, limitations: undefined })),
      warnings: [
        SHORTENED,
        ...(withLimitations ? [] : ['get_pack has the limitations of each pack.']),
        ...whole.warnings,
      ],
    });
    const size = Math.max(1, Math.min(asked.limit, longest - asked.offset));
    return {
      data: page(size),
      releases: modelled,
      whole: () => ({ ...page(longest, asLines, 0), packs: modelled.map(packLabel) }),
      // A profile and a role are read in the vocabulary of every served pack.
      consulted: library.releases.filter(
        ({ pack }) =>
          organisation !== undefined || asked.duty_holder !== undefined || unmodelled.includes(pack),
      ),
      *smaller() {
        yield page(size, briefAtoms);
        const most = Math.min(size, LONGEST_PAGE);
        // Whoever reads a later page has had the limitations with the first.
        for (const withLimitations of asked.offset === 0 ? [true, false] : [false])
          for (const fewer of [most, ...shrinking(most)]) yield lines(fewer, withLimitations);
      },
    };
  },
});

function perList<Item>(make: (list: List) => Item): Record<List, Item> {
  return Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<List, Item>;
}

function packsFor(library: Library, asked: Input): { modelled: Library['releases']; unmodelled: string[] } {
  if (asked.entity_profile === undefined && asked.pack_id === undefined) {
    throw new LexpinError(
      'invalid_arguments',
      'list_obligations: `entity_profile` or `pack_id` is required.',
      {
        hint: 'Describe the organisation, as in {"entity_roles": ["controller"], "employees": 40}.',
      },
    );
  }
  return dutyPacks(select(library, asked).unnamed);
}

export function filterOf(
  library: Library,
  { query, duty_holder }: Pick<Input, 'query' | 'duty_holder'>,
): (decision: Decision) => boolean {
  const isHeld = duty_holder === undefined ? undefined : heldBy(library, duty_holder);
  const mentions = (words: string, language: string): boolean => {
    const analyse = analyserFor(language);
    const [held, wanted] = [new Set(termsOf(analyse(words))), termsOf(analyse(query ?? ''))];
    return wanted.every((term) => held.has(term));
  };
  return ({ held, norm }) => {
    if (isHeld && !isHeld(norm)) return false;
    if (query === undefined) return true;
    const always = [
      norm.name,
      norm.actor,
      norm.action,
      held.law.cited(norm.cite).citation,
      norm.recipient,
      ...norm.evidence,
    ].join(' ');
    return Object.entries({ en: '', ...norm.labels }).some(([language, label]) =>
      mentions(`${always} ${label}`, language),
    );
  };
}
