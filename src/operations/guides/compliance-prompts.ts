import { type Prompt, withData } from './prompt.js';

const PACK = { pack_id: 'From list_packs' };
const CIRCUMSTANCES = {
  organisation: 'The organisation, in your own words',
  as_of: 'YYYY-MM-DD; default today',
};

const PROFILE =
  'Call get_pack for the profile values that the pack reads, and turn the organisation into an entity_profile. Leave out what the user did not say: a list that you give is taken as complete. Without an organisation, send no profile and say that nothing was decided.';
const TO_THE_END = 'Follow `next` until it is null.';
const SHORT_ATOMS =
  'A long register comes without evidence and penalties, and a warning says so. Then call get_atom for each duty in your table: a field that was left out does not mean that there is none.';
const CAVEATS =
  "End with the date, the release, its readiness_label, limitations and warnings, and the trace_id. Add no duty or citation from memory, and send what is uncertain to a person's review.";

const obligationRegister: Prompt = {
  name: 'build_compliance_obligation_register',
  description: "Build a cited register of a pack's duties for an organisation.",
  needs: ['get_pack', 'list_obligations', 'get_atom'],
  arguments: PACK,
  optional: CIRCUMSTANCES,
  text: ({ pack_id, organisation, as_of }) =>
    withData(
      [
        PROFILE,
        `Call list_obligations. ${TO_THE_END}`,
        "Put the result's `questions` to the user, and call it again with the answers. Guess none.",
        SHORT_ATOMS,
        'Give a table of the obligations: id, citation, who, what, time limit, evidence and penalty.',
        'List apart the undetermined ones with their missing facts, the excluded ones with their exemption, and the upcoming ones with their date. Undetermined is not a no. State each assumption.',
        CAVEATS,
      ],
      { pack_id, organisation, as_of },
    ),
};

const filingCalendar: Prompt = {
  name: 'build_filing_calendar',
  description: "Build a cited calendar of a pack's time limits.",
  needs: ['get_pack', 'get_filing_calendar'],
  arguments: PACK,
  optional: { ...CIRCUMSTANCES, events: 'What happened, and when' },
  text: ({ pack_id, organisation, as_of, events }) =>
    withData(
      [
        PROFILE,
        "Match what happened to get_pack's `events`. Ask for a missing time or time zone; invent none.",
        `Call get_filing_calendar. ${TO_THE_END}`,
        'Give a table, soonest first: due, what, to whom, citation. Copy each due date, and count none yourself.',
        'List apart the items without a due date, each with its relative deadline and what it waits on, and those that are undetermined.',
        CAVEATS,
      ],
      { pack_id, organisation, as_of, events },
    ),
};

const evidenceRegister: Prompt = {
  name: 'build_evidence_register',
  description: "Build a cited list of the records that a pack's duties call for.",
  needs: ['get_pack', 'get_evidence_register'],
  arguments: PACK,
  optional: CIRCUMSTANCES,
  text: ({ pack_id, organisation, as_of }) =>
    withData(
      [
        PROFILE,
        `Call get_evidence_register. ${TO_THE_END}`,
        'Give a table for each evidence_type: the duty, its holder, workflow, citation and citation_id. Leave the owner and the place of each record for the user to fill in.',
        'Mark each item whose `list` is undetermined or upcoming. Say that the evidence types are a reading of the law, not its words.',
        CAVEATS,
      ],
      { pack_id, organisation, as_of },
    ),
};

const verifyAnswer: Prompt = {
  name: 'verify_generated_answer',
  description: 'Check the citations, quotations and figures of an answer before it is shown.',
  needs: ['verify_claim'],
  arguments: { answer: 'The text to check' },
  optional: { ...PACK, as_of: CIRCUMSTANCES.as_of },
  text: ({ answer, pack_id, as_of }) =>
    withData(
      [
        `Call verify_claim with the whole answer as the claim. ${TO_THE_END}`,
        'Mend each failed check with its correction and citation. Do not argue with it from memory.',
        'Call verify_claim again on the mended text, exactly as you will show it.',
        'Mark what is still unchecked or unverified for a person to review. Never present it as confirmed.',
        'Give the status and the last receipt_id, and say that `consistent` is no proof of the reasoning.',
      ],
      { answer, pack_id, as_of },
    ),
};

const compareDuties: Prompt = {
  name: 'compare_pack_duties',
  description: 'Set the duties of several packs side by side, with how the packs relate.',
  needs: ['get_pack', 'list_obligations', 'get_atom'],
  arguments: { pack_ids: 'Two or more, with commas between' },
  optional: { topic: 'Such as incident reporting', ...CIRCUMSTANCES },
  text: ({ pack_ids, topic, organisation, as_of }) =>
    withData(
      [
        `For each pack: ${PROFILE}`,
        `Call list_obligations for each pack, with the same profile and date, and a word of the topic as the query. ${TO_THE_END}`,
        SHORT_ATOMS,
        'Give a table with a column for each pack: who, what, trigger, time limit, recipient and penalty, each with its citation.',
        "State precedence and overlap only as get_pack's `relationships` and the exemptions give them. A missing relationship does not show independence, and similar duties are not the same duty.",
        'An empty cell, or a pack that is not modelled, does not show that its law is silent. Say so.',
        CAVEATS,
      ],
      { pack_ids, topic, organisation, as_of },
    ),
};

export const COMPLIANCE_PROMPTS: readonly Prompt[] = [
  obligationRegister,
  filingCalendar,
  evidenceRegister,
  verifyAnswer,
  compareDuties,
];
