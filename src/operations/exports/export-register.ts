import * as z from 'zod';
import { sha256 } from '../../law/digest.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { briefProfileField } from '../profile/entity-profile.js';
import { packLabel, packLabelSchema } from '../selection.js';
import { COMBINATIONS, FILE_TYPES, formatFor, FORMATS, REGISTERS } from './kinds.js';

const output = z.object({
  as_of: z.string(),
  register: z.enum(REGISTERS),
  format: z.enum(FORMATS),
  file_name: z.string(),
  media_type: z.string(),
  encoding: z.enum(['utf8', 'base64']),
  content: z.string().nullable().describe('The whole file, or null where it does not fit'),
  bytes: z.number(),
  sha256: z.string(),
  counts: z.record(z.string(), z.number()).describe('Rows, events, controls or units'),
  left_out: z
    .array(z.string())
    .readonly()
    .describe('Of an iCalendar file: the time limits that are no events'),
  receipt_ids: z.array(z.string()).readonly().describe('Of the decisions in it'),
  whole: z
    .object({ route: z.string(), command: z.string() })
    .optional()
    .describe('Where the same arguments give the file'),
  packs: z.array(packLabelSchema),
  warnings: z.array(z.string()).readonly(),
});

export const exportRegister = defineOperation({
  name: 'export_register',
  description: `A whole register for a profile, or a pack's text, as a file: ${COMBINATIONS}. A file too large for MCP comes only through REST and the CLI.`,
  toolset: 'registers',
  scope: 'law:read',
  input: z.strictObject({
    register: z.enum(REGISTERS),
    format: z.enum(FORMATS).optional().describe('Default: xlsx, or akn (Akoma Ntoso) for text'),
    entity_profile: briefProfileField,
    pack_id: field.packId,
    as_of: field.asOf,
    events: z.record(z.string(), field.name).optional().describe('As in get_filing_calendar'),
    timezone: field.name.optional(),
    calendar: field.name.optional(),
    work_iri: field.name.optional(),
    language: field.language,
    release: field.release,
  }),
  output,
  async handle(asked, context, caller) {
    const format = formatFor(asked);
    const file =
      asked.register === 'text'
        ? (await import('./act-text.js')).actText(asked, context)
        : await (await import('./register-file.js')).registerFile(asked, format, context, caller);
    const bytes = Buffer.from(file.content);
    const encoding = typeof file.content === 'string' ? 'utf8' : 'base64';
    const data: z.infer<typeof output> = {
      as_of: file.day,
      register: asked.register,
      format,
      file_name: file.name + FILE_TYPES[format].extension,
      media_type: FILE_TYPES[format].media_type,
      encoding,
      content: bytes.toString(encoding),
      bytes: bytes.length,
      sha256: sha256(bytes),
      counts: file.counts,
      left_out: file.leftOut ?? [],
      receipt_ids: file.receipts ?? [],
      packs: file.releases.map(packLabel),
      warnings: file.warnings,
    };
    return {
      data,
      releases: file.releases,
      // Part of a file opens nowhere, or passes for the whole register. So it is all or nothing.
      *smaller() {
        const whole = {
          route: 'POST /v1/export_register',
          command: `lexpin export ${asked.register} --out ${data.file_name}`,
        };
        const tooLarge = `The file has ${bytes.length} bytes and does not fit here. Send the same arguments to \`${whole.route}\`, or give them as flags to \`${whole.command}\`.`;
        const described = { ...data, content: null, whole, warnings: [tooLarge, ...data.warnings] };
        yield described;
        yield { ...described, left_out: [] };
      },
    };
  },
});
