export function sumOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function meanOf(values: number[]): number {
  return sumOf(values) / values.length;
}

export function gapsOf(positions: number[]): number[] {
  return positions.slice(1).map((position, at) => position - positions[at]);
}

export function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

/** The value that `share` of the counted values do not exceed, where `counts[value]` says how many there are. */
export function quantileOf(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (left -= count) <= 0);
}

/** Up to `most` of the numbers below `count`. The stride varies, so that it cannot fall in step with the walls. */
export function samplesOf(count: number, most: number): number[] {
  const samples = Array<number>(Math.min(count, Math.floor(most))).fill(0);
  return samples.map((_, at) => Math.floor((count / samples.length) * (at + ((at * 0.618034) % 1))));
}
