// Loaded into the process that is measured. It writes its peak, in KiB, to a file that is named or else to descriptor 3.
process.on('exit', () =>
  require('node:fs').writeFileSync(process.env.PEAK_MEMORY_FILE ?? 3, String(process.resourceUsage().maxRSS)),
);
