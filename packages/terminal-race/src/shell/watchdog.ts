import { SYSTEM_PATH } from "../defaults.js";
import type { ProcessTree } from "../processes/process-tree.js";
import { PS_ARGUMENTS } from "../processes/ps.js";
import type { TerminalSettings } from "../settings.js";
import { type PipedProcess, spawnDetached } from "./spawn-detached.js";

// Each line on stdin lists the trees as SESSION:TAG words. The pipe closes when the host dies,
// however it dies. Membership is proved as in process-tree.ts; `rows` prints "PID PARENT IS_PROVEN".
const SCRIPT = `
trap '' HUP INT TERM PIPE
while read -r line; do trees=$line; done
proven() {
  for tree in $trees; do
    [ "$1" = "\${tree%:*}" ] && return
    case "$2" in *"\${tree#*:}=1"*) return 0; esac
  done
  return 1
}
rows_proc() {
  tagged=" $(for tree in $trees; do grep -l "\${tree#*:}=1" /proc/[0-9]*/environ; done | tr '\\n' ' ')"
  for file in /proc/[0-9]*/stat; do
    read -r stat <"$file" || continue
    set -- "\${stat%% *}" \${stat##*) }
    case "$tagged" in *" /proc/$1/environ "*) echo "$1 $3 0" ;; *) proven "$5" ""; echo "$1 $3 $?"; esac
  done
}
rows_ps() {
  ps ${PS_ARGUMENTS.join(" ")} | while read -r pid parent group rest; do
    proven "$group" "$rest"; echo "$pid $parent $?"
  done
}
members() {
  "rows_$source" | {
    found=" " others=
    while read -r pid parent proof; do
      if [ "$proof" = 0 ]; then found="$found$pid "; else others="$others $pid:$parent"; fi
    done
    until [ "$found" = "$before" ]; do
      before=$found
      for pair in $others; do
        case "$found" in *" \${pair%:*} "*) ;; *" \${pair#*:} "*) found="$found\${pair%:*} "; esac
      done
    done
    echo $found
  }
}
folder=$1 source=$2
if [ -n "$trees" ]; then
  for round in 1 2 3; do
    pids=$(members)
    [ -n "$pids" ] && kill -KILL $pids
  done
fi
rm -rf -- "$folder"
`;

/** A small shell that ends the terminal's processes and removes its files if the host dies. */
export class Watchdog {
  readonly #spawn: () => PipedProcess;
  #process: PipedProcess | undefined;

  constructor({ shell, useProc }: TerminalSettings, folder: string) {
    const args = ["-c", 'eval "$SCRIPT"', "elbowroom-watchdog", folder, useProc ? "proc" : "ps"];
    // SHLVL keeps bash from taking its piped stdin for a remote login and reading ~/.bashrc.
    const env = { PATH: SYSTEM_PATH, LC_ALL: "C", SHLVL: "2", SCRIPT };
    this.#spawn = () => spawnDetached(shell.path, args, env);
  }

  start(): void {
    this.#process ??= this.#spawn().once("exit", () => {
      this.#process?.stdin.destroy();
      this.#process?.stdout.destroy();
      this.#process = undefined;
    });
  }

  watch(trees: ProcessTree[]): void {
    const words = trees.map(({ leaderPid, tag }) => `${leaderPid ?? "gone"}:${tag}`);
    this.#process?.stdin.write(`${words.join(" ")}\n`);
  }

  async close(): Promise<void> {
    const child = this.#process;
    if (!child) return;
    child.ref();
    child.kill("SIGKILL");
    await new Promise((resolve) => child.once("exit", resolve));
  }
}
