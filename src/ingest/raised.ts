const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Raised digits stay raised, so that neither an exponent nor a footnote's mark joins the number before it. */
export function raised(text: string): string {
  return text.replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)]!);
}
