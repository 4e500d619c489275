import type { Amendment } from '../../law/unit.js';
import type { Identity } from '../reading.js';
import { numericDate, writtenDate } from '../dates.js';
import { designationOf, editionUrl } from '../european-union/designation.js';
import { isCorrigendumTitle } from '../numbering/formulas.js';
import type { Line } from '../numbering/line.js';
import type { Page } from './page.js';
import type { Parts } from './parts.js';

const LANGUAGE = '(BG|CS|DA|DE|EL|EN|ES|ET|FI|FR|GA|HR|HU|IT|LT|LV|MT|NL|PL|PT|RO|SK|SL|SV)';
/** `02016R0679 — EN — 04.05.2016 — 000.002`. Older consolidations leave out the first digit. */
const REFERENCE = new RegExp(String.raw`^0?(\d{4}[A-Z]\d{4}(?:\(\d+\))?) ?— ?${LANGUAGE} ?— ?([\d.]{10})`);
const LANGUAGE_CODE = new RegExp(String.raw`(?<![A-Za-z])${LANGUAGE}(?![A-Za-z])`);
const CELEX = /\b3(\d{4}[A-Z]\d{4}(?:\(\d+\))?)/;

const MAX_NOTICE_LINES = 20;

export function isConsolidation(lines: readonly Line[]): boolean {
  return lines.slice(0, 5).some(({ text }) => REFERENCE.test(text));
}

export function identify(page: Page, lines: readonly Line[], { front, title }: Parts): Identity {
  const reference = front.map(({ text }) => REFERENCE.exec(text)).find(Boolean);
  const header = lines.filter(({ role }) => role === 'page_header').map(({ text }) => text);
  const code = reference?.[2] ?? LANGUAGE_CODE.exec([...header, page.language, page.name].join(' '))?.[1];
  const titles = title.length > 0 ? title.map(({ text }) => text) : titleInFrontTable(front);
  const fullTitle = titles.join(' ');
  const isCorrigendum = isCorrigendumTitle(fullTitle);
  const adopted = writtenDate(fullTitle, code ?? 'EN');
  const designation = isCorrigendum ? undefined : designationOf(titles, adopted);
  const celex = reference?.[1] ?? CELEX.exec(page.name)?.[1] ?? designation?.celex;
  const consolidation = numericDate(reference?.[3] ?? '');
  // A repealed act's last consolidation is its front matter alone, whose table names the repealing act.
  const isNotice =
    reference &&
    lines.length <= MAX_NOTICE_LINES &&
    title.length === 0 &&
    !lines.some(({ role }) => role === 'article');
  return {
    title: fullTitle || null,
    language: code?.toLowerCase() ?? null,
    document: isCorrigendum ? 'corrigendum' : isNotice ? 'repeal_notice' : 'act',
    work_iri: designation?.eli ?? null,
    designation: designation?.name ?? null,
    jurisdiction: 'EU',
    url: celex && !isCorrigendum ? editionUrl(celex, code ?? 'EN', consolidation) : null,
    date: isCorrigendum ? numericDate(header.join(' ')) : (consolidation ?? adopted),
    consolidated: Boolean(reference),
  };
}

/** The rows `►M1 | title | L 333 | 80 | 27.12.2022` and `►C1 | Corrigendum, OJ L 127, 23.5.2018, p. 2`. */
export function amendmentsOf(front: readonly Line[], language: string | null): Amendment[] {
  return front.flatMap(({ text }): Amendment[] => {
    const [, key, cells] = /^►? ?([A-Z]{1,2}\d+) \| (.+)/.exec(text) ?? [];
    if (key === undefined || cells === undefined) return [];
    const [title = '', ...journal] = cells.split(' | ');
    if (key.startsWith('C')) {
      return [
        {
          key,
          kind: 'corrigendum',
          name: title.replace(/ \((?:\(\p{L}+\))?[^()]{1,40}\)$/u, ''),
          date: numericDate(title),
        },
      ];
    }
    const adopted = writtenDate(title, language ?? 'en');
    const name = designationOf([title], adopted)?.name ?? title;
    return [{ key, kind: 'amendment', name, date: numericDate(journal.join(' | ')) }];
  });
}

function titleInFrontTable(front: readonly Line[]): string[] {
  const title = front.map(({ text }) => /^►B \| (.+)/.exec(text)?.[1]).find(Boolean);
  return title ? [title.replace(/ \([^()]{1,40}\d{4}[^()]{0,20}\)$/, '')] : [];
}
