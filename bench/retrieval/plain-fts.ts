import { stopwords } from '@orama/stopwords/english';
import Database from 'better-sqlite3';

export function plainFts(passages: readonly { text: string }[]): (query: string) => unknown {
  const database = new Database(':memory:');
  database.exec("CREATE VIRTUAL TABLE passages USING fts5(text, tokenize = 'porter')");
  const insert = database.prepare('INSERT INTO passages VALUES (?)');
  database.transaction(() => passages.forEach(({ text }) => insert.run(text)))();
  // With stop words left in, the baseline would be several times slower and too easy to beat.
  const stop = new Set(stopwords);
  const select = database.prepare('SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT 10');
  return (query) =>
    select.all(
      [...new Set(query.toLowerCase().match(/\w+/g))]
        .filter((word) => !stop.has(word))
        .map((word) => `"${word}"`)
        .join(' OR '),
    );
}
