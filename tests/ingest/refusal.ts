import { readText } from '../../src/ingest/read.js';

/** The error with which a source is refused. */
export function refusalOf(source, options?) {
  try {
    readText(Buffer.from(source), options);
  } catch (error) {
    return error;
  }
  throw new Error('The source was read, and should have been refused.');
}
