import { LexpinError } from '../../law/errors.js';
import type { Ledger } from '../ledger.js';
import { inFile } from '../refusal.js';
import { rootElementName } from '../xml/prolog.js';
import { allText, childAt, elementsOf, parseXml, type XmlElement } from '../xml/tree.js';
import { wordsOf } from './title.js';

const ROOT = /^(?:ACT|CONS\.ACT|ANNEX|CORR|AGR|GENERAL|DOC|PUBLICATION)$/;
const SIGN = /formex|<(?:BIB\.(?:INSTANCE|DOC|OJ)|INFO\.CONSLEG|ENACTING\.TERMS)\b/;
/** A member names its manifest within this many bytes. */
export const MEMBER_HEAD_BYTES = 8192;

const MANIFESTS = new Set(['DOC', 'PUBLICATION']);
const ACTS = new Set(['ACT', 'CONS.ACT', 'CORR']);

export interface Member {
  readonly name: string;
  readonly root: XmlElement;
}

/** The files of one act. */
export interface Package {
  readonly main: Member;
  /** The annexes, and whatever else was published with the act, in the order of the Journal. */
  readonly attached: readonly Member[];
  /** The files that others include, such as an annex that an amending act quotes. */
  readonly included: Map<string, XmlElement>;
  /** Whether a manifest shows that no member is missing. */
  readonly isComplete: boolean;
}

export function isFormex(head: string): boolean {
  return ROOT.test(rootElementName(head) ?? '') && SIGN.test(head);
}

export function isFormexMember(bytes: Uint8Array): boolean {
  return isFormex(headOf(bytes));
}

function headOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, MEMBER_HEAD_BYTES));
}

/** The name of the manifest that a member belongs to. A manifest gives its own name. */
export function packageNameOf(name: string, bytes: Uint8Array): string | undefined {
  const head = headOf(bytes);
  if (!isFormex(head)) return undefined;
  if (rootElementName(head) === 'DOC') return name;
  return /<(?:DOCUMENT\.REF\sFILE|ITEM\.PUB\sDOC\.INSTANCE)="([^"]{1,200})"/.exec(head)?.[1];
}

export function parsePackage(sources: ReadonlyMap<string, string>, ledger: Ledger): Package {
  const members = [...sources].map(([name, source]) => ({ name, root: parseMember(name, source, ledger) }));
  const manifests = members.filter(({ root }) => MANIFESTS.has(root.name));
  for (const { root } of manifests) ledger.discard('metadata', allText(root));
  const includes = new Set(
    sources.size > 1
      ? [...sources.values()].flatMap((source) =>
          [...source.matchAll(/ FILEREF="([^"]*)"/g)].map(([, name]) => name),
        )
      : [],
  );
  const texts = members.filter(({ root }) => !MANIFESTS.has(root.name));
  const own = texts
    .filter(({ name }) => !includes.has(name))
    .map((member) => ({ ...member, place: wordsOf(childAt(member.root, 'BIB.INSTANCE', 'NO.SEQ')) }))
    .toSorted((a, b) => Number(a.place > b.place) - Number(a.place < b.place));
  const acts = own.filter(({ root }) => ACTS.has(root.name));
  const main = acts[0] ?? own[0];
  if (!main) throw onlyManifest();
  const manifestOf = ({ root }: Member): string | undefined =>
    childAt(root, 'BIB.INSTANCE', 'DOCUMENT.REF')?.attributes.FILE;
  const stranger = acts[1] ?? own.find((member) => member.root.name === 'ANNEX' && isOther(member));
  if (stranger) throw severalActs(main.name, stranger.name);

  function isOther(member: Member): boolean {
    return main !== undefined && manifestOf(member) !== manifestOf(main);
  }

  const listed = manifests.flatMap(({ root }) => listedFiles(root));
  const missing = listed.find((name) => !sources.has(name));
  // Files can be renamed, so a member is missing only if there are too few.
  if (missing !== undefined && new Set(listed).size > texts.length) throw incomplete(missing);
  return {
    main,
    attached: own.filter((member) => member !== main),
    included: new Map(texts.filter(({ name }) => includes.has(name)).map(({ name, root }) => [name, root])),
    isComplete: listed.length > 0,
  };
}

function parseMember(name: string, source: string, ledger: Ledger): XmlElement {
  try {
    return parseXml(source, ledger, /^CLG\.MDF[OC]$/);
  } catch (error) {
    throw name === '' ? error : inFile(name, error);
  }
}

function listedFiles(manifest: XmlElement): string[] {
  return elementsOf(childAt(manifest, 'FMX'))
    .flatMap((document) => elementsOf(document, 'REF.PHYS'))
    .flatMap(({ attributes: { FILE: file } }) => (file?.endsWith('.xml') ? [file] : []));
}

function onlyManifest(): LexpinError {
  return new LexpinError('not_legislation', 'This is the manifest of a Formex package, without the act.', {
    hint: 'Give the folder or the zip that holds all of the package.',
  });
}

function severalActs(first: string, second: string): LexpinError {
  return new LexpinError(
    'invalid_arguments',
    `\`${first}\` and \`${second}\` are not of one act and edition.`,
    {
      hint: 'Name the files themselves, or give each act its own folder or zip.',
    },
  );
}

function incomplete(name: string): LexpinError {
  return new LexpinError(
    'malformed_source',
    `The Formex package lacks \`${name}\`, which its manifest lists.`,
    {
      hint: 'Download the package again.',
    },
  );
}
