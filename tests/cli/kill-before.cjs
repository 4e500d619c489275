// Preloaded into lexpin. It kills the process just before a file or folder whose path matches would be put in place.
const fs = require('node:fs');

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (new RegExp(process.env.KILL_BEFORE).test(to)) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
