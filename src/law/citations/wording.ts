import { isCitedByHeading, type Place } from './numbering.js';
import type { Style } from './styles.js';

/** Stands for the provision's number in a wording. */
export const NUMBER = '\u{E000}';

/** A unit's citation without its act, and what its children need in order to continue it. */
export interface Wording {
  readonly place: Place;
  readonly text: string;
  /** The number of the provision that it is in, or none. */
  readonly number: string;
  /** The same, as it stands in the citation of a unit within it. */
  readonly enclosing: string;
  /** The citation of what encloses its last worded step. */
  readonly outer: string;
  /** Whether a child's number can follow in brackets. */
  readonly open: boolean;
  /** The citation of the annex that it is in, which is all that precedes a provision's own number. */
  readonly annex: string;
}

const NOTHING = { text: '', number: '', enclosing: '', outer: '', open: false, annex: '' };

/** The ways to cite a unit, the most usual first. */
export function wordingsOf(place: Place, parent: Wording | undefined, style: Style): [Wording, ...Wording[]] {
  const { unit, level, label } = place;
  if (level === null) return [{ ...NOTHING, ...parent, place }];
  const { enclosing, annex, open, outer } = parent ?? NOTHING;
  const within = (start: string): Wording => continued(place, parent, start, style);
  if (isProvision(place)) return annex === enclosing ? [within(annex)] : [within(annex), within(enclosing)];
  // The title of a code is in the act's name, and Russian chapters are numbered through the whole act.
  const isUnderTitle = style.nameFirst && parent?.place.level === 'title' && outer === '';
  if (unit.kind === 'division' && (isUnderTitle || style.genitive)) return [within(annex), within(enclosing)];
  if (!parent || !isNumbered(place) || sectionSignOf(place)) return [within(enclosing)];
  if (parent.text.includes(' comment ')) {
    const text = `${parent.text}${parent.place.level === 'comment' ? '-' : '.'}${label}`;
    return [{ ...parent, place, text, enclosing: text }];
  }
  if (open && style.brackets && !label.includes('.')) {
    const text = `${parent.text}(${label})`;
    return [{ place, text, number: parent.number, enclosing: text, outer, open, annex }];
  }
  if (label.startsWith(`${parent.place.label}.`)) {
    // Point 3.1 repeats the number of point 3, and so takes its place. Within section 3, it is section 3.1.
    const asSection: Place = { ...place, unit: { ...unit, kind: 'section' }, level: 'section' };
    if (parent.place.level === 'section' && parent.place.unit.kind === 'section')
      return [continued(asSection, parent, annex, style), within(enclosing)];
    if (parent.place.unit.kind === 'paragraph') return [within(outer), within(enclosing)];
  }
  const isInPart = annex !== '' && parent.place.unit.kind === 'division';
  return style.skipsParts && isInPart ? [within(annex), within(enclosing)] : [within(enclosing)];
}

function isProvision({ unit: { kind } }: Place): boolean {
  return kind === 'article' || kind === 'section' || kind === 'recital';
}

function isNumbered({ unit, counted, level }: Place): boolean {
  return (
    unit.kind === 'paragraph' &&
    !isCitedByHeading(unit) &&
    !counted &&
    level !== 'definition' &&
    level !== 'comment' &&
    level !== 'form'
  );
}

/** What a section within an article is called, as in a by-law. */
function sectionSignOf({ unit: { kind, eid, num } }: Place): string | undefined {
  if (kind !== 'paragraph' || !/^art_[^_]+__sec_[^_]+$/.test(eid)) return undefined;
  return num?.startsWith('§') ? '§' : 'Section';
}

function continued(place: Place, parent: Wording | undefined, outer: string, style: Style): Wording {
  const join = (step: string): string => {
    if (outer === '') return step;
    if (style.genitive) return `${step} ${outer}`;
    const setOff = style.brackets && (place.counted || place.level === 'definition' || outer.includes(','));
    return `${outer}${setOff ? ', ' : style.separator}${step}`;
  };
  const isFirst = place.level === 'article' && place.label === '1' && style.firstArticle !== '1';
  // In an annex the number stays as it is, so that it is never taken for the annex's own.
  const byNumber = isProvision(place) && outer === '' && !isFirst;
  const label = byNumber ? NUMBER : isFirst ? style.firstArticle : place.label;
  const text = join(worded(place, label, parent?.place, style));
  const enclosing = style.genitive
    ? join(worded(place, label, parent?.place, { ...style, ...style.genitive }))
    : text;
  return {
    place,
    text,
    number: byNumber ? place.label : outer.includes(NUMBER) ? (parent?.number ?? '') : '',
    enclosing,
    outer,
    open: (isProvision(place) && !isCitedByHeading(place.unit)) || isNumbered(place),
    annex: place.level === 'annex' ? enclosing : (parent?.annex ?? ''),
  };
}

function worded(place: Place, number: string, parent: Place | undefined, style: Style): string {
  const { unit, level, counted } = place;
  const label = isCitedByHeading(unit) ? style.quote(number) : number;
  const sign = sectionSignOf(place);
  if (sign) return `${sign} ${label}`;
  const name = style.names[level ?? 'point'] ?? '';
  if (level === 'definition') return `${name} ${style.quote(label.replaceAll('-', ' '))}`;
  if (level === 'annex') return annexWorded(unit.num ?? '', name, label.replace(/^supp-/, ''));
  if (level === 'comment' || level === 'form') return `${level} ${label}`;
  if (unit.kind === 'section') return `${sectionName(unit.eid, style) ?? name} ${label}`.trimStart();
  if (counted) {
    const ordinal = level === 'row' ? undefined : style.ordinals[Number(label) - 1]?.split('|')[0];
    if (!ordinal) return `${name} ${label}`;
    if (style.genitive) return `${name} ${ordinal}`;
    return `${ordinal} ${level === 'subparagraph' && parent?.unit.kind === 'article' ? style.unnumbered : name}`;
  }
  if (unit.kind !== 'paragraph') return `${name} ${label}`;
  if (isCitedByHeading(unit)) return `subsection ${label}`;
  if (name === 'lit.' && /^(?:\d|([a-h])\1$)/.test(label))
    return `${/^\d/.test(label) ? 'Nr.' : 'Doppelbuchst.'} ${label}`;
  return `${name} ${style.point(label, level)}`;
}

/** An annex keeps the word that its act calls it by, and the only one has no number. */
function annexWorded(num: string, usual: string, label: string): string {
  if (/^\s*(?:the )?schedule\s*$/i.test(num)) return 'Schedule';
  const own = /^(?:schedule|supplement|appendix|anlage|annex\b)/i.exec(num)?.[0].toLowerCase();
  const inStyle = own && /^[A-Z]/.test(usual) ? own.replace(/^./, (first) => first.toUpperCase()) : own;
  const name = inStyle === undefined || (own === 'schedule' && usual === 'Sch.') ? usual : inStyle;
  return /^\s*(?:annexe?|anhang|anlage)\s*$/i.test(num) ? name : `${name} ${label}`;
}

function sectionName(eid: string, { names, skipsParts }: Style): string | undefined {
  if (eid.startsWith('reg_')) return skipsParts ? 'reg.' : 'Regulation';
  if (eid.startsWith('rule_')) return skipsParts ? 'r.' : 'Rule';
  return names.provision;
}
