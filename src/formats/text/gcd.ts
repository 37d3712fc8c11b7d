/** The greatest common divisor, which is the spacing of positions that stand evenly apart. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
