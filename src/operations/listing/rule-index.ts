import * as z from 'zod';
import type { Region } from '../../screen/screening.js';
import * as field from '../fields.js';
import { defineOperation } from '../operation.js';
import { describeRule } from './explain-rule.js';
import { gateFor, gateLabel, gateLabelSchema, regionNamed } from './gate.js';

// These two are served as resources only: as tools they would cost every prompt their schemas.

const entries = z.array(z.looseObject({ rule_id: z.string() }));

export const listRules = defineOperation({
  name: 'list_rules',
  description: 'An index of the phrase rules and the required elements.',
  toolset: 'listing',
  scope: 'law:read',
  input: z.strictObject({}),
  output: gateLabelSchema.extend({ states: z.array(z.string()), rules: entries, elements: entries }),
  handle(_, { library }) {
    const gate = gateFor(library, {});
    const { screening } = gate.screener;
    const [rules = [], elements = []] = [screening.rules, screening.elements].map((list) =>
      list.map((declared) => {
        const { rule_id, category, binds } = describeRule(screening, declared);
        return {
          rule_id,
          category,
          // An element is as grave as its absence.
          severity: binds[0]?.severity ?? (binds.some(({ can_block }) => can_block) ? 'high' : 'advisory'),
          states: [...new Set(binds.map(({ state }) => state))],
        };
      }),
    );
    return {
      data: { ...gateLabel(gate), states: screening.regions.map(({ id }) => id), rules, elements },
      releases: [gate.release],
    };
  },
});

export const listElements = defineOperation({
  name: 'list_elements',
  description: 'What an advertisement must carry in a state, federal requirements included.',
  toolset: 'listing',
  scope: 'law:read',
  input: z.strictObject({ state: field.name }),
  output: gateLabelSchema.extend({ state: z.string(), elements: entries }),
  handle(input, { library }) {
    const gate = gateFor(library, {});
    const { screening } = gate.screener;
    const state = regionNamed(gate, input.state);
    const governing = lineageOf(screening.regions, state);
    const elements = screening.elements
      .map((element) => ({
        ...element,
        binds: element.binds.filter(({ region }) => governing.includes(region)),
      }))
      .filter(({ binds }) => binds.length > 0)
      .map((element) => describeRule(screening, element));
    return { data: { ...gateLabel(gate), state, elements }, releases: [gate.release] };
  },
});

function lineageOf(regions: readonly Region[], id: string | null | undefined): string[] {
  return id ? [id, ...lineageOf(regions, regions.find((region) => region.id === id)?.within)] : [];
}
