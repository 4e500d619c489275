import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Changes whenever a file in the folder does, and reads none of them. It says when to verify, never what is verified. */
export function folderStamp(folder: string): string {
  try {
    const files = readdirSync(folder).map((name) => {
      const { ino, size, ctimeMs } = statSync(join(folder, name));
      return `${name} ${ino} ${size} ${ctimeMs}`;
    });
    return JSON.stringify(files);
  } catch {
    return 'unreadable';
  }
}
