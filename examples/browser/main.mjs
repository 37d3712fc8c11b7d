// From the checkout, "npm run example" bundles this file and serves the page.
import { generate, Pathfinder } from "maze";

const TILE = 20;
const [WALL, FLOOR, SWAMP] = [0, 1, 9];
const COLOURS = { [WALL]: "#1f2937", [FLOOR]: "#fffdf7", [SWAMP]: "#8cad6d" };
const AFTER_CLICK = { [FLOOR]: SWAMP, [SWAMP]: WALL, [WALL]: FLOOR };

const { document } = globalThis;
const canvas = document.querySelector("canvas");
const smooth = document.querySelector("#smooth");
const pen = canvas.getContext("2d");

const maze = generate({ width: 20, height: 12, braid: 0.8 });
const finder = new Pathfinder(maze, { diagonal: true });
let goal = maze.goal;

function draw() {
  const found = finder.find(maze.start, goal, { closest: true, smooth: smooth.checked });
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      pen.fillStyle = COLOURS[finder.getCost(x, y)];
      pen.fillRect(x * TILE, y * TILE, TILE, TILE);
    }
  }
  pen.beginPath();
  for (const [x, y] of found.path) pen.lineTo((x + 0.5) * TILE, (y + 0.5) * TILE);
  pen.stroke();
  const outcome = found.solved ? "Reached" : "As near as it gets";
  document.querySelector("output").value =
    `${outcome}: ${found.steps} steps, at a cost of ${found.cost.toFixed(1)}.`;
}

function tileUnder({ offsetX, offsetY }) {
  const along = (share, tiles) => Math.max(0, Math.min(Math.floor(share * tiles), tiles - 1));
  return [along(offsetX / canvas.clientWidth, maze.width), along(offsetY / canvas.clientHeight, maze.height)];
}

canvas.addEventListener("pointermove", (event) => {
  goal = tileUnder(event);
  draw();
});
canvas.addEventListener("click", (event) => {
  const [x, y] = tileUnder(event);
  if (x !== maze.start[0] || y !== maze.start[1]) finder.setCost(x, y, AFTER_CLICK[finder.getCost(x, y)]);
  draw();
});
smooth.addEventListener("change", draw);

Object.assign(canvas, { width: maze.width * TILE, height: maze.height * TILE });
Object.assign(pen, { strokeStyle: "#3b82f6", lineWidth: 6, lineCap: "round", lineJoin: "round" });
draw();
