import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { format, words } from '../recipe/fields.js';
import { type LocatedYaml, readLocatedYaml } from '../recipe/read-yaml.js';

const runs = z
  .array(
    z
      .string()
      .refine((run) => run.split('..').length <= 2, 'expected an eId, or a range such as `art_5..art_9`'),
  )
  .min(1);

const schema = z.strictObject({
  format,
  act: z.string().min(1).optional(),
  scope: runs,
  not_modelled: z.array(z.strictObject({ units: runs, reason: words })).default([]),
});

export interface DeclaredCoverage extends LocatedYaml<z.infer<typeof schema>> {
  readonly path: string;
}

export function readCoverage(folder: string): DeclaredCoverage | undefined {
  const path = join(folder, 'coverage.yaml');
  return existsSync(path) ? { path, ...readLocatedYaml(path, schema) } : undefined;
}
