/** Each hint costs a star, but a win keeps one. */
export function starsAfterHints(earned: number, hints: number): number {
  return Math.max(1, earned - hints);
}
