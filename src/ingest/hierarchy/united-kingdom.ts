import type { Draft } from '../draft.js';

/** Makes the eIds of UK legislation follow its citations, and stay the same from one edition to the next. */
export function labelAsInUk(drafts: readonly Draft[]): void {
  for (const unit of drafts) {
    if (unit.kind !== 'annex' && unit.kind !== 'division') continue;
    labelAsInUk(unit.children);
    if (unit.kind === 'annex') runParagraphsOn(unit);
    // A position would change with each cross-heading inserted before it. Its first provision seldom does.
    if (unit.element === 'crossheading') unit.label ??= unit.children[0]?.label ?? null;
  }
}

/** A schedule that starts again at 1 in each part is cited with the part, so its eIds keep it. */
function runParagraphsOn(schedule: Draft): void {
  const paragraphs = paragraphsOf(schedule);
  if (paragraphs.filter(({ label }) => label === '1').length > 1) return;
  for (const paragraph of paragraphs) paragraph.runsOn = true;
}

function paragraphsOf({ children }: Draft): Draft[] {
  return children.flatMap((child) => {
    if (child.kind === 'division') return paragraphsOf(child);
    return child.element === 'para' && /^[A-Z]{0,2}\d/.test(child.label ?? '') ? [child] : [];
  });
}
