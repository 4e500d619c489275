import type { Answer } from './answer.js';
import type { Reliance } from './reliance.js';
import { TupleMap } from './tuple-map.js';
import { shapeOf, type Tuple } from './tuples.js';

/** Answers that are still coming, and those who read them. */
class Feed {
  readonly answers: Answer[] = [];
  #readers: { take: (answer: Answer) => void; read: number }[] | undefined;
  #agenda: Agenda | undefined;
  #task: Agenda[number] | undefined;
  #isDue = false;

  add(answer: Answer): void {
    this.answers.push(answer);
    this.#wake();
  }

  /** Hands over every answer, also those still to be found, when the agenda gets to it. */
  subscribe(agenda: Agenda, take: (answer: Answer) => void): void {
    this.#agenda = agenda;
    (this.#readers ??= []).push({ take, read: 0 });
    this.#wake();
  }

  #wake(): void {
    if (this.#isDue || !this.#agenda) return;
    this.#isDue = true;
    this.#agenda.push((this.#task ??= () => this.#handOver()));
  }

  #handOver(): void {
    this.#isDue = false;
    for (const reader of this.#readers ?? []) {
      for (let answer; (answer = this.answers[reader.read]);) {
        reader.read += 1;
        reader.take(answer);
      }
    }
  }
}

/** The answers to one question, each once. */
export class Table extends Feed {
  /** Once it is finished, if they are known. */
  reliance: Reliance | undefined;
  readonly #seen: TupleMap<true> | undefined;
  #indexes: Index[] | undefined;

  /** A ground question has one answer at most, which spares it an index. */
  constructor(isGround: boolean) {
    super();
    this.#seen = isGround ? undefined : new TupleMap();
  }

  override add(answer: Answer): void {
    if (!(this.#seen?.add(answer.tuple, true) ?? this.answers.length === 0)) return;
    super.add(answer);
    if (this.#indexes) for (const index of this.#indexes) feedIn(index, answer.tuple).add(answer);
  }

  /** Those of its answers, found or still to be found, that fit a narrower question. They must all be ground. */
  part(pattern: Tuple): Feed {
    const shape = shapeOf(pattern);
    let index = this.#indexes?.find((known) => known.shape === shape);
    if (!index) {
      (this.#indexes ??= []).push((index = { shape, feeds: new TupleMap(pattern) }));
      for (const answer of this.answers) feedIn(index, answer.tuple).add(answer);
    }
    return feedIn(index, pattern);
  }
}

/** A table's answers, by the arguments that a shape gives. */
interface Index {
  readonly shape: number;
  readonly feeds: TupleMap<Feed>;
}

function feedIn({ feeds }: Index, tuple: Tuple): Feed {
  let feed = feeds.get(tuple);
  if (!feed) feeds.add(tuple, (feed = new Feed()));
  return feed;
}

/** The work left in one recursion. It runs from a queue, so a long chain of facts does not deepen the stack. */
export type Agenda = (() => void)[];

export function finish(agenda: Agenda): void {
  while (agenda.length > 0) for (const task of agenda.splice(0)) task();
}
