import { LISTS } from '../../operations/regulation/atoms/register.js';
import { listObligations } from '../../operations/regulation/list-obligations.js';
import { answer } from '../answer.js';
import { atomLines } from '../output/atom.js';
import { colours } from '../output/colours.js';
import { limitationLines } from '../output/limitations.js';
import type { Globals } from '../output/print.js';
import { profileOf, type ProfileOptions } from '../profile.js';

interface ObligationOptions extends Globals, ProfileOptions {
  readonly pack?: string;
  readonly asOf?: string;
  readonly query?: string;
  readonly holder?: string;
}

const TITLES = {
  obligations: 'Duties',
  excluded: 'Exempted',
  undetermined: 'Undetermined',
  upcoming: 'Upcoming',
  entitlements: 'Powers, liberties and immunities',
};

export function obligations(options: ObligationOptions): Promise<void> {
  const { pack: pack_id, asOf: as_of, query, holder: duty_holder } = options;
  return answer(
    options,
    listObligations,
    { entity_profile: profileOf(options), pack_id, as_of, query, duty_holder, limit: 1000 },
    (data) => [
      `As of ${data.as_of}:`,
      ...data.classifications.map(
        ({ label, citations }) => `  ${label}  ${colours.dim(`[${citations.join('; ')}]`)}`,
      ),
      ...LISTS.flatMap((list) =>
        data[list].length === 0
          ? []
          : ['', colours.bold(`${TITLES[list]} (${data.totals[list]})`), ...data[list].flatMap(atomLines)],
      ),
      ...data.ruled_out.map(({ pack_id: pack, because }) => `\n${pack} is ruled out: ${because.join('; ')}`),
      ...Object.entries(data.assumptions).map(
        ([pack, assumed]) => `\n${pack} assumes: ${assumed.join(', ')}`,
      ),
      ...data.packs.flatMap(limitationLines),
      data.questions.length > 0 && `\n${colours.bold('To settle the rest, add to the profile')}`,
      ...data.questions.map(
        ({ fact, question, values, atoms, classifications = [] }) =>
          `  ${fact}: ${question}${values ? ` [${values.join(', ')}]` : ''} (settles ${[atoms > 0 ? `${atoms} atom(s)` : [], classifications].flat().join(', ')})`,
      ),
    ],
  );
}
