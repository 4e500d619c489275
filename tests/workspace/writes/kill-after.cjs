// Preloaded into lexpin. It kills the process as soon as the database has answered its Nth change or commit.
const Sqlite = require('better-sqlite3');
const { Client } = require('pg');

let left = Number(process.env.KILL_AFTER);

function answered(text, result) {
  if (/^(insert|update|delete|commit)\b/i.test(text) && --left === 0) process.kill(process.pid, 'SIGKILL');
  return result;
}

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
for (const method of ['run', 'all']) {
  const original = statement[method];
  statement[method] = function counted(...values) {
    return answered(this.source, original.apply(this, values));
  };
}

const query = Reflect.get(Client.prototype, 'query');
Client.prototype.query = async function counted(text, values) {
  return answered(text, await Reflect.apply(query, this, [text, values]));
};
