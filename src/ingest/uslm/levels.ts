import { draft, type Draft, type Role } from '../draft.js';
import { bareHeading, labelOfNumber } from '../federal/numbers.js';
import { vacate } from '../federal/vacancy.js';
import { allText, type XmlElement, type XmlNode } from '../xml/tree.js';
import { LEVELS } from './vocabulary.js';
import { type Context, textOf } from './wording.js';

const WRAPPERS = new Set(['main', 'content', 'collection', 'component', 'preamble']);
const VACANT = new Set(
  'repealed omitted transferred renumbered redesignated reserved vacant expired terminated'.split(' '),
);
const NOT_YET_LAW = new Set(['pending', 'proposed']);
/** Below a section the Code gives no `status`, and prints `[(c) Repealed. Pub. L. …]`. */
const NOTICE =
  /^\[? ?(Repealed|Omitted|Transferred|Reserved|Vacant|Redesignated|Renumbered)(?=\.?\]?$|\. (?:Pub\.|Act|[A-Z][a-z]{2,4}\.? \d)| [§(])/;
const DESIGNATOR =
  /^\W*(?:sec(?:tion|s?\.)|(?:sub)?(?:title|chapter|part|division|article)|rule|appendix|schedule)/i;

/** Gives a unit its titles, its words, its notes and the units inside it. */
export function fillLevel(unit: Draft, content: readonly XmlNode[], context: Context): Draft {
  let run: XmlNode[] = [];

  function takeRun(): string {
    const text = run.length > 0 ? textOf(run, unit.notes, context) : '';
    run = [];
    return text;
  }

  function addLevel(element: XmlElement, role: Role): void {
    const text = takeRun();
    // Words between two lists close the first, and `closingText` would put them after the second.
    if (text && unit.children.length > 0) unit.children.push(draft('paragraph', 'wrapup', { text }));
    else if (text) unit.text = text;
    unit.children.push(levelOf(element, role, context));
  }

  function visit(node: XmlNode, isOwn: boolean): void {
    if (typeof node === 'string') {
      if (run.length > 0 || node.trim() !== '') run.push(node);
      return;
    }
    const role = node.attributes.changed === 'deleted' ? undefined : LEVELS.get(node.name);
    if (role) addLevel(node, role);
    else if (isOwn && node.name === 'num' && unit.num === null) takeNumber(unit, node, context);
    else if (isOwn && /^(?:sub)?heading$/.test(node.name) && unit.children.length === 0)
      takeHeading(unit, node, context);
    else if (node.name === 'elided') noteElision(unit, node, context);
    else if (WRAPPERS.has(node.name)) {
      for (const child of node.children) visit(child, false);
      run.push(' ');
    } else run.push(node);
  }

  for (const node of content) visit(node, true);
  const rest = takeRun();
  if (unit.children.length > 0) unit.closingText = rest;
  else unit.text = rest;
  keepUnnumberedApart(unit.children);
  return unit;
}

function levelOf({ attributes, children }: XmlElement, { kind, element }: Role, context: Context): Draft {
  const unit = fillLevel(draft(kind, element), children, context);
  const isBare = unit.children.length === 0 && (unit.heading === null || unit.text === '');
  const notice = isBare ? NOTICE.exec(unit.heading ?? unit.text)?.[1]?.toLowerCase() : undefined;
  const status = attributes.status ?? notice ?? 'operational';
  if (VACANT.has(status)) vacate(unit, status);
  else if (NOT_YET_LAW.has(status)) unit.status = 'not_yet_in_force';
  else if (status !== 'operational')
    unit.warnings.push(`The source gives this unit the status \`${status}\`.`);
  return unit;
}

function takeNumber(unit: Draft, { attributes, children }: XmlElement, context: Context): void {
  const printed = textOf(children, unit.notes, context).replaceAll('\n', ' ');
  unit.num = printed.replace(/^\[ ?|\.? ?—?$/g, '') || null;
  unit.label = labelOfNumber(attributes.value ?? '') ?? labelOfNumber(printed.replace(DESIGNATOR, ''));
}

function takeHeading(unit: Draft, { children }: XmlElement, context: Context): void {
  const printed = textOf(children, unit.notes, context).replaceAll('\n', ' ');
  const heading = bareHeading(printed.includes('[') ? printed : printed.replace(/\]$/, ''));
  if (heading) unit.heading = unit.heading ? `${unit.heading} — ${heading}` : heading;
}

/** A compilation prints stars for the provisions that only amend other laws. */
function noteElision(unit: Draft, element: XmlElement, context: Context): void {
  const warning = 'The source leaves out some of the text of this unit.';
  if (!unit.warnings.includes(warning)) unit.warnings.push(warning);
  context.isAbridged = true;
  context.ledger.discard('elision', allText(element));
}

/** An unnumbered section is not section 1 of the act for being the first of its title. */
function keepUnnumberedApart(siblings: readonly Draft[]): void {
  let count = 0;
  for (const sibling of siblings) {
    if (sibling.label === null && !/^(?:wrapup|crossheading)$/.test(sibling.element))
      sibling.label = `nn-${++count}`;
  }
}
