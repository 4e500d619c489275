import { v5 } from 'uuid';

/** Drawn once. Another would change every UID that calendars already hold. */
const NAMESPACE = '6f0c1d0e-7a55-4b1c-9d43-2c8e5b7a91f4';

/** The same UUID whenever the key is the same. */
export function stableId(key: unknown): string {
  return v5(Buffer.from(JSON.stringify(key)), NAMESPACE);
}
