// Runs every file in sections/, or those whose names hold a word given: `npm run bench -- peers`.
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

async function main(words) {
  const all = fs.readdirSync(path.join(__dirname, "sections")).map((file) => path.parse(file).name);
  const chosen = all.filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
  if (chosen.length === 0) {
    console.error(`No section matches. Choose from: ${all.join(", ")}.`);
    process.exit(2);
  }
  if (!fs.existsSync(path.join(__dirname, "node_modules"))) {
    execSync("npm ci --ignore-scripts", { cwd: __dirname, stdio: "inherit" });
  }

  console.log(`Node ${process.version}, ${os.machine()}, ${os.availableParallelism()} cores`);
  for (const name of chosen) {
    const section = require(`./sections/${name}`);
    console.log(`\n## ${name}: ${section.title}\n`);
    await section.run();
  }
}

main(process.argv.slice(2));
