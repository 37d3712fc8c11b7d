import { createHash } from "node:crypto";
import { generate } from "../../src/generate/generate";
import { maskOf } from "../support/cells";
import { wallsOf } from "../support/drawn";

// People keep and share codes. If one of these fails, mend the generator: never change the pin.

const mask = maskOf(".x.", "xxx", ".x.");

function hashOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

function digestOf(maze) {
  return hashOf([wallsOf(maze), maze.start, maze.goal]);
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

test.each([
  ["M2-MAFQ-KR09-K6CZ", "66598fb93723", { shape: "hex" }],
  [
    "M2-MAFQ-KRK9-K60J-D013",
    "62b7e50b5191",
    { shape: "hex", algo: "branching", braid: 0.5, ends: "corners" },
  ],
  ["M2-MAFQ-KR0T-N529", "93d25331aeda", { shape: "triangle" }],
  [
    "M2-MAFQ-KRKT-N50J-D00M",
    "db16132ded98",
    { shape: "triangle", algo: "branching", braid: 0.5, ends: "corners" },
  ],
  ["M2-MAFQ-KR0B-K6CD", "f00042b2842a", { shape: "round" }],
  [
    "M2-MAFQ-KRKB-K60J-D0VY",
    "3495075193d5",
    { shape: "round", algo: "branching", braid: 0.5, ends: "corners" },
  ],
  ["M2-MAFQ-KR04-35YJ", "c8186a623cfd", { shape: "weave" }],
  [
    "M2-MAFQ-KRK4-350J-D0ZT",
    "0d94a8dd488a",
    { shape: "weave", algo: "branching", braid: 0.5, ends: "corners" },
  ],
  ["M2-MAFQ-KR51-7F40-00C4", "e66d681243be", { shape: "hex", algo: "wilson", mask: "cat" }],
  ["M2-MAFQ-KR44-35TF", "09ae733a8611", { shape: "weave", algo: "kruskal" }],
  ["M2-MAFQ-KR1J-HA00-02TY-MGC0-001V", "3d73d5e3d1f7", { shape: "triangle", algo: "prim", text: "Zoë" }],
  ["M2-MAFQ-KR0G-QD10-007R", "fc23b4eae7f7", { mask: "heart" }],
  ["M2-MAFQ-KR00-8F20-00VS", "23a1ad93fcc0", { mask: "star" }],
  ["M2-MAFQ-KR0G-7F30-0059", "1f20e4c8b245", { mask: "circle" }],
  ["M2-MAFQ-KR0G-7E40-00X1", "4df9f5c1b971", { mask: "cat" }],
  ["M2-MAFQ-KR0G-5H50-007P", "86cdcc2ad79a", { mask: "rabbit" }],
  ["M2-MAFQ-KR00-SB60-00ER", "0dc4dfbfca06", { mask: "fish" }],
  ["M2-MAFQ-KR0G-8D70-007S", "93b45906908e", { mask: "butterfly" }],
  ["M2-MAFQ-KR00-TF80-00Y6", "7ab464dd01d7", { mask: "dinosaur" }],
  ["M2-MAFQ-KR00-PH90-00ZS", "73025988edda", { mask: "rocket" }],
  ["M2-MAFQ-KR0G-9BA0-00K9", "0eaac6cbb2c4", { mask: "car" }],
  ["M2-MAFQ-KR0G-QEB0-00CM", "a7c0ba93d5c1", { mask: "house" }],
  ["M2-MAFQ-KR00-QGC0-00AH", "8921ffbc41f4", { mask: "tree" }],
  [
    "M2-MAFQ-KR0G-P800-0014-C0H2-6G00-R149-MC13-0000-00DW-W1M8-J6H2-00PF",
    "1b98d45391fb",
    { text: "ABCDEFGHIJKLMNOPQRST" },
  ],
  [
    "M2-MAFQ-KR0G-S700-06NC-X2PC-T000-R6EX-WX38-0000-0015-E490-00ZT",
    "23f4ae8012dc",
    { text: "UVWXYZ0123456789" },
  ],
  ["M2-MAFQ-KR0G-V800-026F-P4TM-A100-RAPD-1000", "b9ba424847e0", { text: "-' !?♥ØÆŁ" }],
  [
    "M2-MAFQ-KR0G-JE00-041W-6RV0-G100-8GR1-47RC-0000-00K8-F8X0-PFW6-00BJ",
    "f1ac492c1ddd",
    { text: "àáâãäåšçāğ" },
  ],
  ["M2-MAFQ-KR0G-PC00-00TG-78E0-00RM", "8c26a3849ac0", { text: "żą" }],
])("%s still means the same shape", (code, digest, options) => {
  expect(generate({ ...options, seed: "pinned" }).code).toBe(code);
  const { tiles, passages, start, goal, startDoor, goalDoor } = generate({ code });
  expect(hashOf([[...(tiles ?? passages)], start, goal, startDoor, goalDoor])).toBe(digest);
});
