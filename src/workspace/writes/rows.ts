/** The result of a write that came with an `Idempotency-Key`. */
export interface KeyedWriteRow {
  tenant: string;
  key: string;
  request_sha256: string;
  result: string;
  written_at: string;
}
