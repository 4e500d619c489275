import { LexpinError } from './errors.js';

const MAKE_ROOM = 'Make room, and try again.';
const GET_ACCESS = 'Check its owner and mode, and those of its folder.';

const TROUBLES = new Map<string, readonly [reason: string, hint: string]>([
  ['ENOSPC', ['cannot be written: the disk is full', MAKE_ROOM]],
  ['EDQUOT', ['cannot be written: the disk quota is used up', MAKE_ROOM]],
  ['EFBIG', ['cannot be written: it would pass the limit on the size of a file', 'Raise it, and try again.']],
  ['EROFS', ['cannot be written: the file system is read-only', 'Mount it writable, or use another folder.']],
  ['EACCES', ['cannot be used: permission is denied', GET_ACCESS]],
  ['EPERM', ['cannot be used: permission is denied', GET_ACCESS]],
]);

/**
 * The refusal for a system's error that is the disk's doing and no fault of lexpin's. A failed write names no file
 * itself, and a failed lock names one that the user has never seen, hence `path`.
 */
export function storageRefusal(cause: unknown, path?: string): LexpinError | undefined {
  const { code = '', syscall, path: own } = (cause ?? {}) as NodeJS.ErrnoException;
  const [trouble, place] = [TROUBLES.get(code), path ?? own];
  // A port can be denied too.
  if (!trouble || (place === undefined && syscall !== 'write')) return undefined;
  const subject = place === undefined ? 'A file' : `\`${place}\``;
  return new LexpinError('storage_unavailable', `${subject} ${trouble[0]}.`, { hint: trouble[1], cause });
}
