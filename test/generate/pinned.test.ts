import { createHash } from "node:crypto";
import { generate } from "../../src/generate/generate";
import { maskOf } from "../support/cells";
import { wallsOf } from "../support/drawn";

// People keep and share codes. If one of these fails, mend the generator: never change the pin.

const mask = maskOf(".x.", "xxx", ".x.");

function digestOf(maze) {
  return createHash("sha256")
    .update(JSON.stringify([wallsOf(maze), maze.start, maze.goal]))
    .digest("hex")
    .slice(0, 12);
}

test.each([
  ["M1-MAFQ-KR09-S5HV", "f1822b1a508a", { algo: "backtracker", width: 41, height: 23 }],
  ["M1-MAFQ-KR19-S58V", "cd3be613849e", { algo: "prim", width: 41, height: 23 }],
  ["M1-MAFQ-KR29-S5ZR", "2f386e8950fa", { algo: "restart-walk", width: 41, height: 23 }],
  ["M1-MAFQ-KR39-S50C-009P", "d36c9cde1cfb", { algo: "branching", width: 41, height: 23 }],
  ["M1-MAFQ-KR49-S5DR", "6d924d216c77", { algo: "kruskal", width: 41, height: 23 }],
  ["M1-MAFQ-KR59-S54R", "f56e42950da8", { algo: "wilson", width: 41, height: 23 }],
  ["M1-MAFQ-KR69-S5VN", "ab9ddc5d1715", { algo: "aldous-broder", width: 41, height: 23 }],
  ["M1-MAFQ-KR79-S5JN", "768e0a47a6db", { algo: "eller", width: 41, height: 23 }],
  ["M1-MAFQ-KR89-S59N", "d9e94d02feac", { algo: "hunt-and-kill", width: 41, height: 23 }],
  ["M1-MAFQ-KR99-S50N", "eb325b9694a1", { algo: "growing-tree", width: 41, height: 23 }],
  ["M1-MAFQ-KRA9-S5QJ", "de47db94e287", { algo: "division", width: 41, height: 23 }],
  ["M1-MAFQ-KRB9-S5EJ", "8376fe13520d", { algo: "sidewinder", width: 41, height: 23 }],
  ["M1-MAFQ-KRC9-S55J", "9da2b87ba82c", { algo: "binary-tree", width: 41, height: 23 }],
  ["M1-MAFQ-KRGK-G2SY", "7397543d0365", { ends: "corners" }],
  ["M1-MAFQ-KR1K-G231-00H1", "6ff6b4d46777", { algo: "prim", braid: 0.35 }],
  ["M1-MAFQ-KR3K-G2FA", "77642b98550f", { branches: 0 }],
  ["M1-MAFQ-KR4G-4J00-G477", "a99e015af04d", { algo: "kruskal", width: 400, height: 200 }],
  ["M1-MAFQ-KR2G-4400-GCMR", "ecb0cf4802fc", { algo: "restart-walk", width: 400, height: 400 }],
  ["M1-MAFQ-KR9G-4400-GCW2", "c9e4e0fb2e94", { algo: "growing-tree", width: 400, height: 400 }],
  ["M1-MAFQ-KR0C-8200-007H-DM1T-007A", "7acb622a6888", { mask, width: 12, height: 9 }],
  ["M1-MAFQ-KR8C-8200-007H-DM1T-0053", "7030ba27e5f6", { algo: "hunt-and-kill", mask, width: 12, height: 9 }],
  ["M1-MX6K-ZWHA-02FW", "ce9597d333f4", { difficulty: "easy" }],
  ["M1-45NT-ADGK-G29F", "2ed00443fbd6", { difficulty: "medium" }],
  ["M1-F2TX-680W-05QX", "af0682504b9f", { difficulty: "hard" }],
  ["M1-JYRH-8587-H7Z6", "7afc4ec1b581", { difficulty: "expert" }],
])("%s still means the same maze", (code, digest, options) => {
  expect(generate({ ...options, seed: "pinned" }).code).toBe(code);
  expect(digestOf(generate({ code, mask: options.mask }))).toBe(digest);
});
