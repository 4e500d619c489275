import { ENGLISH } from './english.js';
import { FRENCH } from './french.js';
import { GERMAN } from './german.js';
import type { Grammar } from './grammar.js';
import { RUSSIAN } from './russian.js';

export const GRAMMARS: ReadonlyMap<string, Grammar> = new Map([
  ['en', ENGLISH],
  ['de', GERMAN],
  ['fr', FRENCH],
  ['ru', RUSSIAN],
]);
