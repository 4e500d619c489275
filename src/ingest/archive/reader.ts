import { LexpinError } from '../../law/errors.js';
import { decode } from '../decode.js';
import { isFormexMember } from '../formex/members.js';
import { formexReader, readFormexPackage } from '../formex/reader.js';
import type { BinaryReader, Reading } from '../reading.js';
import { inFile } from '../refusal.js';
import { entriesOf } from './zip.js';

const SIGNATURE = /^PK\p{Cc}{2}/u;
const NO_DOCUMENT =
  /(?:^|\/)(?:\.[^./]|__MACOSX\/)|\.(?:jpe?g|png|gif|tiff?|svg|bmp|css|js|xsd|xslt?|dtd|zip)$/i;
const MOST_NAMED = 8;

/** A zip that holds a Formex package, or one document. `readDocument` must not open zips, which can nest without end. */
export function archiveReader(readDocument: (bytes: Uint8Array) => Promise<Reading>): BinaryReader {
  return {
    name: 'zip',
    recognises: (bytes) => SIGNATURE.test(String.fromCodePoint(...bytes.subarray(0, 4))),
    async read(bytes) {
      const entries = entriesOf(bytes);
      if (entries.has('mimetype') || entries.has('[Content_Types].xml')) throw officeFile();
      const documents = [...entries].filter(([path]) => !NO_DOCUMENT.test(path));
      const members = documents.filter(([, content]) => isFormexMember(content));
      if (members.length > 0) return { reader: formexReader.name, ...readFormexPackage(byFileName(members)) };

      // Publishers put an act's figures and forms beside its XML, often as PDFs.
      const markup = documents.filter(([path]) => /\.xml$/i.test(path));
      const [only, ...others] = markup.length > 0 ? markup : documents;
      if (!only || others.length > 0) throw notOneDocument(documents.map(([path]) => path));
      return readDocument(only[1]).catch((error: unknown) => {
        throw inFile(only[0], error);
      });
    },
  };
}

/** Members refer to each other by their names alone. */
function byFileName(members: readonly (readonly [string, Uint8Array])[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const [path, content] of members) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    try {
      sources.set(sources.has(name) ? path : name, decode(content));
    } catch (error) {
      throw inFile(path, error);
    }
  }
  return sources;
}

function notOneDocument(paths: readonly string[]): LexpinError {
  if (paths.length === 0) return new LexpinError('not_legislation', 'The zip holds no document.');
  return new LexpinError(
    'invalid_arguments',
    `The zip holds ${paths.length} documents, and they are no Formex package.`,
    {
      hint: 'Unpack it, and name the files to read.',
      candidates: paths.slice(0, MOST_NAMED),
    },
  );
}

function officeFile(): LexpinError {
  return new LexpinError(
    'unknown_format',
    'The file is an office document or an e-book, of a kind that lexpin does not read.',
    {
      hint: 'Save it as DOCX or PDF.',
    },
  );
}
