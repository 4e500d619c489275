import { COMPLIANCE_PROMPTS } from './compliance-prompts.js';
import { type Prompt, withData } from './prompt.js';

const reviewListing: Prompt = {
  name: 'review_listing',
  description: 'Check a listing, cite the law, rewrite it, and check the rewrite.',
  needs: ['check_listing', 'explain_rule', 'suggest_rewrite'],
  arguments: { text: 'The listing', state: 'Its state, or US for federal law alone' },
  text: ({ text, state }) =>
    withData(
      [
        'Call check_listing with the text and the state. Give context only where the user has confirmed it. The verdict is final: do not argue with it or soften it.',
        'For each finding, cite the authority that the result or explain_rule gives. Cite none from memory.',
        'Call suggest_rewrite, and rewrite the listing yourself with its wording. Add each missing element, and ask the user for names and numbers; invent none.',
        'Call check_listing again on your rewrite, exactly as you will show it. Do not skip this step.',
        'If it still blocks, mend it and check again, or say plainly that the rewrite failed. Never present an unchecked text as fixed.',
        'Give the last receipt_id, list elements_manual for a person to check, and say that `blocking: false` is no clearance.',
      ],
      { text, state },
    ),
};

const explainVerdict: Prompt = {
  name: 'explain_verdict',
  description: "Turn a listing's receipt into what a licensed agent should do.",
  needs: ['get_receipt', 'explain_rule'],
  arguments: { receipt_id: 'From check_listing' },
  text: ({ receipt_id }) =>
    withData(
      [
        'Call get_receipt. It holds offsets and the digest of the text, not the text, so do not guess at the words.',
        'Say whether the listing was blocked, for which state and day, and under which rules_version. If the backend is sample or the nature is fixture, say that it is no check of the law.',
        'For each finding and each missing element, call explain_rule, and give its authority and what to change.',
        'List elements_manual apart: the engine could not check these, and a person must.',
        'Say that `blocking: false` is no clearance.',
      ],
      { receipt_id },
    ),
};

export const PROMPTS: readonly Prompt[] = [reviewListing, explainVerdict, ...COMPLIANCE_PROMPTS];
