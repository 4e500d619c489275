import type { ServedRelease } from '../../release/library/served-release.js';
import { labelOf } from '../../rules/explain/statements.js';
import { packagesOf } from '../rules/packages.js';

interface Row {
  readonly pack_id: string;
  readonly assumptions?: string[];
}

const STATEMENT = /^(?<not>not )?(?<name>[\w.]+)(?:\((?<args>.*)\))?$/s;

/** Rows with their assumptions in the pack's words. The statement stays, since it names the fact to send if it is otherwise. */
export function inWords<Each extends Row>(rows: readonly Each[], releases: readonly ServedRelease[]): Each[] {
  const laws = new Map(packagesOf(releases).map(({ release, law }) => [release.pack, law]));
  const worded = (statement: string, pack: string): string => {
    const { not, name = '', args } = STATEMENT.exec(statement)?.groups ?? {};
    const predicate = laws.get(pack)?.findPredicate(name);
    const values = args?.split(', ').map((value) => (value.startsWith('?') ? '…' : value)) ?? [];
    const label = predicate?.parameters.length === values.length ? labelOf(predicate, values) : undefined;
    return label ? `${not ? 'it is not so that ' : ''}${label} [${statement}]` : statement;
  };
  return rows.map((row) => ({
    ...row,
    assumptions: row.assumptions?.map((each) => worded(each, row.pack_id)),
  }));
}
