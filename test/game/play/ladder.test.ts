import { dailyChallenge, streakOf } from "../../../src/game/play/daily";
import { levelChallenge, tipFor } from "../../../src/game/play/ladder";
import { gradeOf, GRADES } from "../../../src/solve/grade";
import { stats } from "../../../src/solve/stats";

test.each([
  [7, 3],
  [19, 10],
  [49, 23],
  [60, 4],
])("in a window of %ix%i cells, each level is larger and measures no easier", (width, height) => {
  const levels = Array.from(
    { length: 14 },
    (_, at) => levelChallenge(at + 1, { width, height }, "seed").maze,
  );
  const grades = levels.map((maze) => GRADES.indexOf(gradeOf(maze)));
  expect(grades).toEqual(grades.toSorted());
  expect([grades[0], grades.at(-1)]).toEqual([0, 3]);
  expect(levels.slice(1).every((maze, at) => maze.tiles.length > levels[at].tiles.length)).toBe(true);
});

test("loops and fog each come in with a tip", () => {
  const levels = [1, 2, 3, 4, 5].map((level) => levelChallenge(level, { width: 19, height: 10 }, "seed"));
  expect(tipFor(levels.find(({ maze }) => stats(maze).loops > 0).level)).toMatch(/Loops/);
  expect(tipFor(levels.find(({ fog }) => fog).level)).toMatch(/Fog/);
});

test("each date has its own daily maze", () => {
  const codeOn = (date) => dailyChallenge(date).maze.code;
  expect(codeOn("2027-01-03")).toBe(codeOn("2027-01-03"));
  expect(codeOn("2027-01-03")).not.toBe(codeOn("2027-01-04"));
});

test.each([
  [[], 0],
  [["2028-02-28", "2028-02-29", "2028-03-01", "2028-03-01"], 3],
  [["2028-02-28", "2028-02-29"], 2],
  [["2028-02-27", "2028-02-28"], 0],
  [["2028-02-28", undefined, "2028-03-01"], 1],
])("on 1 March 2028, wins on %j are a streak of %i", (dates, streak) => {
  expect(streakOf(dates, "2028-03-01")).toBe(streak);
});
