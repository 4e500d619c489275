import type { Role } from '../draft.js';
import type { XmlElement } from '../xml/tree.js';
import type { Context } from './context.js';

/** Where an element stands, which decides what it is: `P1` is a section, or a paragraph of a schedule. */
export interface Place {
  readonly within: 'body' | 'schedule' | 'preamble';
  readonly isVersion?: true;
  /** The eId's word for the enclosing `P1`, inside one. */
  readonly provision: string | null;
}

const GROUPINGS = new Map(
  Object.entries({
    Group: 'group',
    Part: 'part',
    Chapter: 'chp',
    Pblock: 'crossheading',
    PsubBlock: 'crossheading',
    P1group: 'crossheading',
    P2group: 'crossheading',
    P3group: 'crossheading',
    EUPart: 'part',
    EUTitle: 'title',
    EUChapter: 'chp',
    EUSection: 'sec',
    EUSubsection: 'subsec',
  }),
);
const ANNEXES = new Set(['Schedule', 'Appendix', 'Attachment']);
const LOWER_LEVELS = new Map(
  Object.entries({ P3: 'para', P4: 'subpara', P5: 'cl', P6: 'subcl', P7: 'point' }),
);

/** By the word that opens the publisher's id of a provision, which is also its name for an instrument's type. */
export const PROVISIONS = new Map(
  Object.entries({ section: 'sec', regulation: 'reg', article: 'art', order: 'art', rule: 'rule' }),
);

/** They hold blocks and say nothing themselves. */
const WRAPPERS = new Set(
  'Body EUBody Schedules ScheduleBody AppendixBody Attachments AttachmentGroup TitleBlock P Para P1para P2para P3para P4para P5para P6para P7para BlockText Tabular Form Figure Formula Where'.split(
    ' ',
  ),
);
const TEXT_BLOCKS = new Set(
  'Text Title Subtitle Number Reference ListItem OrderedList UnorderedList KeyList KeyListItem Division P1 P2 table caption tr math'.split(
    ' ',
  ),
);

export const isWrapper = (name: string): boolean => WRAPPERS.has(name);

/** Whether an element starts a line of its own. */
export function isBlock(name: string): boolean {
  return (
    TEXT_BLOCKS.has(name) ||
    WRAPPERS.has(name) ||
    LOWER_LEVELS.has(name) ||
    GROUPINGS.has(name) ||
    ANNEXES.has(name)
  );
}

/** What unit an element makes in its place, or null if it is no level of the hierarchy. */
export function roleOf(source: XmlElement, place: Place, context: Context): Role | null {
  const role = ownRole(source, place, context);
  // A version for another extent is not one more section of the act.
  return role && (place.isVersion || place.provision) ? { ...role, kind: 'paragraph' } : role;
}

function ownRole({ name, attributes }: XmlElement, place: Place, context: Context): Role | null {
  const lower = LOWER_LEVELS.get(name);
  if (lower) return { kind: 'paragraph', element: context.isEuAct ? 'point' : lower };
  if (name === 'P2') return { kind: 'paragraph', element: secondLevel(place) };
  if (name === 'P1') {
    if (place.within === 'schedule') return { kind: 'paragraph', element: 'para' };
    const element = PROVISIONS.get(attributes.id?.split('-')[0] ?? '') ?? context.provision;
    return { kind: element === 'art' ? 'article' : 'section', element };
  }
  if (name === 'Division') {
    return place.within === 'preamble'
      ? { kind: 'recital', element: 'rec' }
      : { kind: 'paragraph', element: 'point' };
  }
  if (ANNEXES.has(name)) return { kind: 'annex', element: 'annex' };
  const grouping = GROUPINGS.get(name);
  return grouping ? { kind: 'division', element: grouping } : null;
}

function secondLevel({ within, provision }: Place): string {
  if (within === 'schedule') return 'subpara';
  return provision === 'sec' ? 'subsec' : 'para';
}
