import { LexpinError } from '../../law/errors.js';

export const REGISTERS = ['obligations', 'evidence', 'calendar', 'all', 'text'] as const;
export type Register = (typeof REGISTERS)[number];

export const FORMATS = ['xlsx', 'csv', 'ics', 'oscal', 'akn'] as const;
export type Format = (typeof FORMATS)[number];

export const FILE_TYPES: Record<Format, { readonly extension: string; readonly media_type: string }> = {
  xlsx: {
    extension: '.xlsx',
    media_type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
  csv: { extension: '.csv', media_type: 'text/csv' },
  ics: { extension: '.ics', media_type: 'text/calendar' },
  oscal: { extension: '.json', media_type: 'application/json' },
  akn: { extension: '.xml', media_type: 'application/akn+xml' },
};

/** The first is the default. */
const FORMATS_OF: Record<Register, readonly [Format, ...Format[]]> = {
  obligations: ['xlsx', 'csv', 'oscal'],
  evidence: ['xlsx', 'csv'],
  calendar: ['xlsx', 'csv', 'ics'],
  all: ['xlsx'],
  text: ['akn'],
};

/** The arguments that only some exports read. One that would be ignored is refused. */
const READ_BY: Record<string, readonly Register[]> = {
  entity_profile: ['obligations', 'evidence', 'calendar', 'all'],
  events: ['calendar', 'all'],
  timezone: ['calendar', 'all'],
  calendar: ['calendar', 'all'],
  work_iri: ['text'],
  language: ['text'],
};

export const COMBINATIONS = REGISTERS.map((each) => `${each} as ${FORMATS_OF[each].join(', ')}`).join('; ');

/** The format to write, if the call makes sense. */
export function formatFor(asked: Record<string, unknown> & { register: Register; format?: Format }): Format {
  const { register, format = FORMATS_OF[register][0] } = asked;
  if (!FORMATS_OF[register].includes(format)) {
    throw new LexpinError('invalid_arguments', `\`${register}\` cannot be written as \`${format}\`.`, {
      hint: `These can: ${COMBINATIONS}.`,
    });
  }
  for (const [argument, registers] of Object.entries(READ_BY)) {
    if (asked[argument] === undefined || registers.includes(register)) continue;
    throw new LexpinError('invalid_arguments', `\`${argument}\` has no bearing on \`${register}\`.`, {
      hint: `It is for ${registers.join(', ')}.`,
    });
  }
  return format;
}
