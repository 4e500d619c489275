// `lexpin/client`. All that it exports is a promise to users.
export { createClient } from './client.js';
export { type FailureCode, LexpinError } from './error.js';
export type { Envelope } from './operations.js';
export type {
  ArgumentsOf,
  CallOptions,
  Client,
  ClientOptions,
  OperationName,
  ReadOptions,
  ReadyCall,
  ResultOf,
  Tool,
} from './types.js';
