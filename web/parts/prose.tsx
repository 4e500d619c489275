import type { ReactNode } from 'react';

/** A message of the server's, which puts commands and the user's own input in backticks. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]*)`/).map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part));
}
