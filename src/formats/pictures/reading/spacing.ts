/** The centres of the heaps in `counts` that weigh at least `least`. A heap is `reach` wide at the most. */
export function peaksOf(counts: Uint32Array, reach: number, least: number): number[] {
  const peaks: number[] = [];
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] === 0) continue;
    let weight = 0;
    let moment = 0;
    let highest = true;
    for (let near = Math.max(0, at - reach); near <= at + reach && near < counts.length; near++) {
      highest &&= near < at ? counts[near] < counts[at] : counts[near] <= counts[at];
      weight += counts[near];
      moment += counts[near] * near;
    }
    if (highest && weight >= least) peaks.push(moment / weight);
  }
  return peaks;
}

export function gapsOf(positions: number[]): number[] {
  return positions.slice(1).map((position, at) => position - positions[at]);
}

/** The step that the narrowest gaps are one of and all gaps are a whole number of, if there is one. */
export function unitOf(gaps: number[], slack: number): number | undefined {
  const least = gaps.reduce((one, other) => Math.min(one, other), Infinity);
  const singles = gaps.filter((gap) => gap <= 1.5 * least);
  const unit = singles.reduce((sum, gap) => sum + gap, 0) / singles.length;
  const fits = gaps.every(
    (gap) => Math.abs(gap - Math.round(gap / unit) * unit) <= Math.max(slack, unit / 5),
  );
  return fits && gaps.length > 0 ? unit : undefined;
}

/** The positions, with more put evenly into any gap that is several units wide. */
export function filledIn(positions: number[], unit: number): number[] {
  const between = gapsOf(positions).flatMap((gap, at) => {
    const count = Math.round(gap / unit);
    return Array.from({ length: count }, (_, step) => positions[at] + (gap * (step + 1)) / count);
  });
  return [positions[0], ...between];
}

export function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}
