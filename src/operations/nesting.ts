/** No schema comes near this, and whatever walks a value by recursion is safe within it. */
export const DEEPEST_ARGUMENTS = 64;

/** Whether arrays and objects nest more than `levels` deep. It goes no deeper itself. */
export function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  const members: readonly unknown[] = Array.isArray(value) ? value : Object.values(value);
  return members.some((member) => nestsBeyond(member, levels - 1));
}
