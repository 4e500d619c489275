import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LexpinError } from '../../law/errors.js';

const MEGABYTE = 1024 * 1024;
const MOST_ENTRIES = 10_000;
const LARGEST_UNPACKED = 256 * MEGABYTE;

/** Deflate expands a thousandfold at most, so one slice can overshoot a declared size by 16 MB and no more. */
const SLICE_BYTES = 16 * 1024;

const LOCAL_HEADER = Buffer.from('PK\u0003\u0004', 'latin1');
const FLAGS_OFFSET = 6;

/** The files of a zip by their paths. Folders are left out. */
export function entriesOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const declared = declaredSizes(bytes);
  try {
    return unpack(bytes, declared);
  } catch (cause) {
    if (isEncrypted(bytes)) {
      throw new LexpinError('malformed_source', 'The zip is encrypted.', {
        hint: 'Unpack it with its password, and give the files that it holds.',
      });
    }
    throw cause instanceof LexpinError ? cause : damaged('The zip is damaged and cannot be unpacked.', cause);
  }
}

/** Refuses a set of files, in a zip or a folder, that is past the limits. */
export function refuseOverfull(entries: number, bytes: number): void {
  if (entries <= MOST_ENTRIES && bytes <= LARGEST_UNPACKED) return;
  const limit =
    entries > MOST_ENTRIES ? `${MOST_ENTRIES} files` : `${LARGEST_UNPACKED / MEGABYTE} MB unpacked`;
  throw new LexpinError('input_too_large', `The zip or folder holds more than the limit of ${limit}.`, {
    hint: 'Give one act at a time.',
  });
}

/** Reads the directory at the end of the zip, and unpacks nothing. */
function declaredSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let [entries, total] = [0, 0];
  try {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        refuseOverfull(++entries, (total += originalSize));
        if (sizes.has(name)) throw damaged(`The zip holds \`${name}\` twice.`);
        if (!name.endsWith('/')) sizes.set(name, originalSize);
        return false;
      },
    });
  } catch (cause) {
    throw cause instanceof LexpinError
      ? cause
      : damaged('The zip is cut off, or its directory is damaged.', cause);
  }
  return sizes;
}

/** A bomb lies about its sizes, so each file is held to its declared size while it is unpacked. */
function unpack(bytes: Uint8Array, declared: ReadonlyMap<string, number>): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const awaited = new Map(declared);
  const unzip = new Unzip((file) => {
    const size = awaited.get(file.name);
    if (size === undefined) return;
    awaited.delete(file.name);
    const content = new Uint8Array(size);
    let filled = 0;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (filled + chunk.length > size) throw oversized(file.name);
      content.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) files.set(file.name, content);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  const missing = [...declared.keys()].find((name) => !files.has(name));
  if (missing !== undefined) throw damaged(`The zip is damaged: \`${missing}\` is not whole.`);
  return files;
}

function isEncrypted(bytes: Uint8Array): boolean {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = zip.indexOf(LOCAL_HEADER); at >= 0; at = zip.indexOf(LOCAL_HEADER, at + 1)) {
    if ((zip[at + FLAGS_OFFSET] ?? 0) % 2 === 1) return true;
  }
  return false;
}

function oversized(name: string): LexpinError {
  return new LexpinError(
    'input_too_large',
    `\`${name}\` unpacks to more than the zip declares, as in a zip bomb.`,
  );
}

function damaged(message: string, cause?: unknown): LexpinError {
  return new LexpinError('malformed_source', message, { hint: 'Download the file again.', cause });
}
