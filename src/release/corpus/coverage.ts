/** A unit by both of its names. */
export interface NamedUnit {
  readonly eid: string;
  readonly citation: string;
}

/** The part of an act that a pack's rules answer for, and what they leave out of it. It rests on no words. */
export interface Coverage {
  readonly work_iri: string;
  /** As the author wrote it: a unit, or a run of them. `units` are the outermost that it takes in. */
  readonly scope: readonly { readonly citation: string; readonly units: readonly string[] }[];
  /** Each takes in what is inside it. `partly` is set when a statement cites it or a unit inside it. */
  readonly not_modelled: readonly (NamedUnit & { readonly reason: string; readonly partly?: true })[];
}
