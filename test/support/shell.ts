import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BIN } from "./cli";
import { scratchFolder, until } from "./scratch";

const MAZE = "#S#####\n#     #\n##### #\n#     E\n#######\n";
const servers = [];

afterEach(() => servers.splice(0).forEach((tmux) => tmux("kill-server")));

/** An interactive shell in tmux, where signals and job control are the real thing. */
export async function openShell() {
  const folder = scratchFolder();
  const env = {
    ...process.env,
    XDG_DATA_HOME: join(folder, "data"),
    LC_ALL: "C.UTF-8",
    PS1: "ready> ",
    HISTFILE: "",
    TMUX: "",
    NO_COLOR: "",
  };
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(folder, "socket"), ...words], {
      env,
    }).toString();
  writeFileSync(join(folder, "maze.txt"), MAZE);
  writeFileSync(join(folder, "maze"), `#!/bin/sh\necho $$ >pid\nexec "${process.execPath}" "${BIN}" "$@"\n`, {
    mode: 0o755,
  });
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", folder, "env", "PS1=ready> ", "bash", "--norc");
  tmux("set", "-g", "exit-empty", "off");
  servers.push(tmux);
  const text = () => tmux("capture-pane", "-p", "-J");
  const shell = {
    folder,
    tmux,
    text,
    keys: (...keys) => tmux("send-keys", ...keys),
    shows: (pattern) => until(() => pattern.test(text()), text),
    signal: (name) => process.kill(Number(readFileSync(join(folder, "pid"), "utf8")), name),
    /** Runs a command, and afterwards prints its status and whether it left the terminal's modes alone. */
    run: (command) =>
      shell.keys(`m=$(stty -g); ${command}; s=$?; [ $m = $(stty -g) ] && echo "ended $s"`, "Enter"),
    modes: () =>
      tmux("display", "-p", "alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}").trim(),
  };
  await shell.shows(/ready>/);
  return shell;
}
