import { LexpinError } from '../../law/errors.js';
import type { Database } from '../tables.js';
import { chunksOf } from './chunks.js';
import { shortDigest } from './ids.js';

export interface Document<Content = unknown> {
  readonly digest: string;
  readonly place: string;
  readonly content: Content;
}

export function documentOf<Content>(content: Content, place = ''): Document<Content> {
  return { digest: shortDigest(content), place, content };
}

const MOST_REMEMBERED = 5000;
const CITED = 'release';

/** Says that a run cites a release, so that these can be found without reading every run. */
export const citation = (release: string): Document => documentOf(release, CITED);

export async function citedByRuns(database: Database): Promise<string[]> {
  const rows = await database
    .selectFrom('customer_documents')
    .select('content')
    .where('place', '=', CITED)
    .execute();
  return rows.map(({ content }) => JSON.parse(content) as string);
}

/** One tenant's documents. They never change, so one that has been read is not read or written again. */
export class Documents {
  readonly #tenant: string;
  readonly #read = new Map<string, Document>();

  constructor(tenant: string) {
    this.#tenant = tenant;
  }

  async load(database: Database, digests: readonly string[]): Promise<void> {
    for (const some of chunksOf([...new Set(digests.filter((digest) => !this.#read.has(digest)))])) {
      const rows = await database
        .selectFrom('customer_documents')
        .select(['digest', 'place', 'content'])
        .where('tenant', '=', this.#tenant)
        .where('digest', 'in', some)
        .execute();
      for (const row of rows) this.#read.set(row.digest, { ...row, content: JSON.parse(row.content) });
    }
  }

  /** Between two profiles: starts afresh if it holds too many. */
  trim(): void {
    if (this.#read.size > MOST_REMEMBERED) this.#read.clear();
  }

  get(digest: string): Document {
    const document = this.#read.get(digest);
    if (!document)
      throw new LexpinError('internal', `The workspace lacks the document ${digest} of a profile.`);
    return document;
  }

  /** What it writes is not remembered, since the transaction may yet fail. */
  async keep(locked: Database, documents: readonly Document[]): Promise<void> {
    const byDigest = new Map(documents.map((document) => [document.digest, document]));
    await this.load(locked, [...byDigest.keys()]);
    for (const some of chunksOf([...byDigest.values()].filter(({ digest }) => !this.#read.has(digest)))) {
      await locked
        .insertInto('customer_documents')
        .values(
          some.map((each) => ({ ...each, tenant: this.#tenant, content: JSON.stringify(each.content) })),
        )
        .execute();
    }
  }
}
