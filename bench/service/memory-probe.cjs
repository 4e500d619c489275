// Loaded into the server that is measured. It answers each message with its memory after a full collection.
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage());
});
