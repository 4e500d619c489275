import * as z from 'zod';
import { NATURES } from '../../release/corpus/catalogue.js';
import { date, format, words } from './fields.js';

export const PACK_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;

const language = z
  .string()
  .toLowerCase()
  .regex(/^[a-z]{2,3}$/, 'expected a language code such as `en`');
const version = z
  .string("expected text in quotes, such as '2025.04'")
  .regex(/^[0-9A-Za-z][0-9A-Za-z._-]{0,39}$/, 'expected letters, digits, dots and hyphens');

const address = z.url({ protocol: /^https?$/ });
/** Finds a file under `--sources` before there is a lock, when the file does not say which edition it is. */
const sha256 = z.hash('sha256').toLowerCase().optional();
const portion = z.union([address, z.strictObject({ source: address, sha256 })]);

const edition = z
  .strictObject({
    date: date.nullable().default(null),
    language,
    /** The publisher's address, for a text that the pack does not hold. */
    source: address.optional(),
    sha256,
    /** The addresses of an edition that the publisher serves in portions, in reading order. */
    sources: z.array(portion).min(1).optional(),
    /** The address always serves today's text, which may be later than the pinned one. */
    current: z.boolean().optional(),
    /** The address is a page from which a person downloads the file. It is never fetched. */
    manual_download: z.boolean().optional(),
    /** A path inside the pack's folder, for a text that it does. */
    file: words.optional(),
    /** The page to which answers link. */
    url: address.optional(),
    warning: words.optional(),
    /** For an act that the pack only cites: its units are those that the pack names, and it has no text. */
    cited_only: z.boolean().optional(),
  })
  .refine(
    ({ source, sources, file, cited_only }) =>
      [source, sources, file, cited_only].filter(Boolean).length === 1,
    'give one of `source`, `sources`, `file` and `cited_only: true`',
  )
  .refine(
    (given) => given.source !== undefined || !(given.sha256 ?? given.current),
    '`sha256` and `current` go with `source`',
  )
  .refine(
    (given) => !given.manual_download || (given.source ?? given.sources) !== undefined,
    '`manual_download` goes with `source` or `sources`',
  )
  .refine((given) => !given.current || given.date !== null, '`current` needs the `date` of the pinned text');

/** A day, and the unit that states it. `counted` explains a day that the unit implies and does not spell out. */
const statedDay = { from: date, basis: words, counted: words.optional() };

const application = z.strictObject({
  ...statedDay,
  units: z.array(words).min(1).optional(),
  scope: words.optional(),
  editions: z.array(date).min(1).optional(),
});

const work = z.strictObject({
  iri: words,
  designation: words,
  role: z.enum(['principal', 'amending']).default('principal'),
  short_title: z.union([words, z.record(language, words)]).optional(),
  aliases: z.array(words).default([]),
  in_force: z.strictObject(statedDay).optional(),
  editions: z.array(edition).min(1),
  application: z.array(application).default([]),
});

/** `pack.yaml`. */
export const recipeSchema = z.strictObject({
  format,
  id: z.string().regex(PACK_ID, 'expected lower-case letters, digits and hyphens'),
  version,
  title: words,
  jurisdiction: words.nullable().default(null),
  nature: z.enum(NATURES),
  sources_checked: date.nullable().default(null),
  /** Releases that can still be built: each holds the editions up to its own `sources_checked`. */
  earlier_releases: z.array(z.strictObject({ version, sources_checked: date })).default([]),
  limitations: z.array(words).default([]),
  works: z.array(work).default([]),
});

/** `vocabulary.yaml`: by language, the words that people use for the pack's subjects. */
export const vocabularySchema = z.object({ format }).catchall(
  z.strictObject({
    synonyms: z
      .array(z.strictObject({ legal: words, lay: z.array(z.coerce.string().min(1)).min(1) }))
      .default([]),
    summaries: z.record(z.string(), words).default({}),
  }),
);

export type Recipe = z.infer<typeof recipeSchema>;
export type WorkRecipe = z.infer<typeof work>;
export type EditionRecipe = z.infer<typeof edition>;
export type ApplicationRecipe = z.infer<typeof application>;
