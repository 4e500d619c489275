import canonicalize from 'canonicalize';
import { sha256 } from '../../law/digest.js';
import type { Situation } from '../evaluate/facts.js';
import type { Program } from '../program/program.js';
import { isExtracted } from '../program/review.js';

/** Raised whenever the same program and facts could get another result. */
const SEMANTICS_VERSION = 1;

/** SHA-256 over the RFC 8785 form of a document. */
function digestOf(document: unknown): string {
  return sha256(canonicalize(document) ?? '');
}

/** Who reviewed a norm changes no result, so only `extracted` is in the digest. */
export function programDigest(program: Program): string {
  const norms = program.norms.map((norm) => (isExtracted(norm) ? norm : { ...norm, review: undefined }));
  return digestOf({ ...program, norms });
}

/** `programs` are the digests of the compiled rules and calendars that were used. */
export function resultHash(
  programs: readonly string[],
  situation: Situation | undefined,
  question: object,
  result: object,
): string {
  const facts = [...(situation?.statements ?? [])].map(([{ name }, { holds, fails, closed }]) => {
    return [
      name,
      [holds.all.map(({ tuple }) => tuple), fails.all.map(({ tuple }) => tuple), closed],
    ] as const;
  });
  return digestOf({
    semantics: SEMANTICS_VERSION,
    programs,
    legalTime: situation?.day,
    facts: Object.fromEntries(facts),
    question,
    result,
  });
}
