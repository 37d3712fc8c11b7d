import { formatBytes } from "../../src/formats/writers";
import { generate } from "../../src/generate/generate";

test.each([["blocks", true], ...["blocks", "lines", "box", "svg", "png"].map((name) => [name, false])])(
  "writing %s reports its progress, with colour %s",
  (name, colour) => {
    const shares = [];
    formatBytes(generate({ seed: 1 }), name, {
      colour,
      onProgress: (done, total) => shares.push(done / total),
    });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeLessThan(0.2);
    expect(shares.at(-1)).toBeGreaterThan(0.8);
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  },
);
