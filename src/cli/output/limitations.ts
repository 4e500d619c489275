import { colours } from './colours.js';

export function limitationLines({
  pack_id,
  limitations = [],
}: {
  pack_id: string;
  limitations?: readonly string[];
}): string[] {
  if (limitations.length === 0) return [];
  return [`\nLimits of ${pack_id}:`, ...limitations.map((limitation) => `  - ${limitation}`)].map((line) =>
    colours.dim(line),
  );
}
