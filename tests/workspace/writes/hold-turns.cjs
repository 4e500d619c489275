// Preloaded into lexpin. While the file HOLD exists, work that makes way for requests gets a few turns and then waits.
const { existsSync } = require('node:fs');
const timers = require('node:timers/promises');

const { setImmediate: nextTurn } = timers;
let left = 6;

timers.setImmediate = async () => {
  while (existsSync(process.env.HOLD) && left-- <= 0) await timers.setTimeout(10);
  await nextTurn();
};
