import { LexpinError } from '../law/errors.js';

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new LexpinError(
      'malformed_source',
      'The file cannot be decoded: it is not UTF-8 text, or is cut off inside a character.',
      {
        hint: 'Save it as UTF-8, or download it again.',
        cause,
      },
    );
  }
}
