/** Every unit of a pack goes through each of these. */
export const STAGES = ['citing', 'linking', 'indexing', 'storing'] as const;
export type Stage = (typeof STAGES)[number];

/** Called as an edition enters a stage. What it returns hears how many of that edition's units are through. */
export type Progress = (stage: Stage) => (done: number) => void;
