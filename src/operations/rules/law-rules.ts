import * as z from 'zod';
import { LexpinError } from '../../law/errors.js';
import { contractOf } from '../../rules/describe/contract.js';
import { rulesOf, withLowered } from '../../rules/describe/dependencies.js';
import type { Predicate } from '../../rules/program/program.js';
import { nextSchema } from '../envelope/paging.js';
import * as field from '../fields.js';
import { type Answer, defineOperation } from '../operation.js';
import { packWarnings } from '../selection.js';
import {
  type Call,
  packageLabel,
  packageLabelSchema,
  pinned,
  predicateEntry,
  predicateSchema,
} from './discovery/entries.js';
import {
  askTemplate,
  contractFrame,
  contractWarnings,
  inputContractSchema,
  inputEntry,
} from './discovery/input-contract.js';
import { paged } from './discovery/page.js';
import {
  contentsOf,
  contentsSchema,
  languageWarnings,
  predicateWarnings,
  ruleEntry,
  ruleSchema,
} from './discovery/readable.js';
import { hasRules, type Package, packageOf, solePackage } from './packages.js';

const limit = z.int().min(1).max(1000).default(50);

const input = z.strictObject({
  package: field.name.optional(),
  predicate: field.name.optional(),
  contract: z.boolean().optional(),
  limit,
  offset: field.offset,
  inputLimit: limit,
  inputOffset: field.offset,
  language: field.language,
  release: field.release,
});

const output = packageLabelSchema.extend({
  contents: z.array(contentsSchema).optional(),
  predicate: predicateSchema.optional(),
  rules: z.array(ruleSchema).optional(),
  inputContract: inputContractSchema.optional(),
  total: z.number().optional().describe('Of the contents, or of the rules'),
  warnings: z.array(z.string()),
  next: nextSchema.nullable().describe('The next page or, with a contract, a law_ask template'),
});

type Input = z.infer<typeof input>;
type Data = z.infer<typeof output>;

export const lawRules = defineOperation({
  name: 'law_rules',
  description:
    "A predicate's rules as cited sentences, or a package's contents. With predicate and contract: true, the facts it needs and a law_ask template. Decides no case.",
  toolset: 'rules',
  scope: 'law:read',
  input,
  output,
  offered: hasRules,
  handle(asked, { library, today }) {
    if (asked.predicate !== undefined) {
      const found = packageOf(library, asked, asked.predicate);
      const predicate = found.law.predicateNamed(asked.predicate);
      return (asked.contract ? inputContract : readableRules)(found, predicate, asked, today());
    }
    if (asked.contract) {
      throw new LexpinError('invalid_arguments', '`contract` needs a `predicate`.', {
        hint: 'Find the question with law_search, and give it as predicate.',
      });
    }
    return contents(solePackage(library, asked), asked, today());
  },
});

function contents(found: Package, asked: Input, day: string): Answer<Data> {
  const entries = contentsOf(found, asked.language);
  const none = 'It has no verdicts or norms. law_packages lists its deadline policies and calendars.';
  return paged(entries, asked, [found.release], (shown, offset) => ({
    ...packageLabel(found),
    contents: shown,
    total: entries.length,
    warnings: [...(entries.length === 0 ? [none] : []), ...packWarnings([found.release], day)],
    next: offset === null ? null : again(found, { ...asked, offset }),
  }));
}

function readableRules(found: Package, predicate: Predicate, asked: Input, day: string): Answer<Data> {
  const { law, release } = found;
  const language = asked.language ?? 'en';
  const rules = withLowered(law, predicate).flatMap((each) => rulesOf(law, each));
  return paged(rules, asked, [release], (shown, offset) => ({
    ...packageLabel(found),
    predicate: predicateEntry(predicate, language),
    rules: shown.map((rule) => ruleEntry(law, rule, language)),
    total: rules.length,
    warnings: [
      ...predicateWarnings(law, predicate),
      ...languageWarnings(law, shown, language),
      ...packWarnings([release], day),
    ],
    next: offset === null ? null : again(found, { ...asked, offset }),
  }));
}

function inputContract(found: Package, goal: Predicate, asked: Input, day: string): Answer<Data> {
  const { law, release } = found;
  const contract = contractOf(law, goal);
  const { constants, ...frame } = contractFrame(found, goal, contract, asked.language);
  const range = { offset: asked.inputOffset, limit: asked.inputLimit };
  const { data, smaller } = paged(contract.inputs, range, [release], (shown, inputOffset) => ({
    ...packageLabel(found),
    predicate: predicateEntry(goal, asked.language),
    inputContract: {
      ...frame,
      inputs: shown.map((each) => inputEntry(law, each, asked.language)),
      truncated: inputOffset !== null,
      next: inputOffset === null ? null : again(found, { ...asked, inputOffset }),
    },
    warnings: [
      ...predicateWarnings(law, goal),
      ...contractWarnings(contract, shown.length),
      ...packWarnings([release], day),
    ],
    next: askTemplate(found, goal, shown),
  }));
  return {
    data: { ...data, inputContract: { ...data.inputContract, constants } },
    releases: [release],
    *smaller() {
      yield data;
      yield* smaller?.() ?? [];
    },
  };
}

function again(found: Package, asked: Input): Call {
  return { tool: 'law_rules', arguments: { ...asked, ...pinned(found) } };
}
