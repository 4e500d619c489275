import { writtenDate } from '../dates.js';
import { designationOf } from '../european-union/designation.js';
import type { Identity } from '../reading.js';

type Names = Pick<Identity, 'designation' | 'short_title' | 'aliases'>;

const SERIES = new Map(Object.entries({ uksi: 'SI', wsi: 'SI', nisi: 'SI', ssi: 'SSI', nisr: 'SR' }));

/** What an act, an instrument or a retained EU act is cited as. */
export function namesOf(title: string, work: string | null, category: string | undefined): Names {
  const retained = category === 'euretained' ? retainedNames(title) : undefined;
  if (retained) return retained;
  const [, type = '', number] = /\/id\/(\w+)\/(\d{4}\/\d+)$/.exec(work ?? '') ?? [];
  const series = SERIES.get(type);
  return {
    designation: title,
    short_title: title.replace(/^The /, ''),
    aliases: series
      ? [`${series} ${number}`, `${series.replaceAll(/./g, '$&.')} ${number}`]
      : initialsOf(title),
  };
}

/** Its title runs to several lines, and its number alone names the Union's act, whose text may differ. */
function retainedNames(title: string): Names | undefined {
  const adopted = writtenDate(title, 'en');
  const numbered = title.replace(' (Text with EEA relevance)', '');
  const own = designationOf([numbered], adopted)?.name;
  if (own === undefined) return undefined;
  const isGdpr = title.includes('(United Kingdom General Data Protection Regulation)');
  return { designation: `UK ${own}`, short_title: isGdpr ? 'UK GDPR' : `UK ${own}`, aliases: [] };
}

/** `Data Protection Act 2018` is `DPA 2018`. A title with brackets has no settled initials. */
function initialsOf(title: string): string[] {
  const [, words, year] = /^([\p{L} ]+ Act) (\d{4})$/u.exec(title) ?? [];
  const initials = words?.match(/\b\p{Lu}/gu)?.join('');
  return initials ? [`${initials} ${year}`] : [];
}
