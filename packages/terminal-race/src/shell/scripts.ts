import { basename } from "node:path";
import type { ShellProgram } from "./locate.js";

// The worker shell evaluates the lines that arrive on its stdin, and reports on a pipe, in records
// that each start with a letter and end with a NUL. Neither passes through the terminal, so typed
// input can never run as a command, and no output can pass for a report.

/** The start of the name of every shell variable of ours. */
export const OWN = "__elbowroom";

export const RECORD = {
  directory: "P",
  variables: "V",
  exports: "E",
  aliases: "A",
  definitions: "F",
  options: "O",
  commandEnded: "D",
  shellEnded: "X",
} as const;

const DIALECTS = {
  bash: {
    flags: ["--norc"],
    builtin: "\\builtin",
    // Bash keeps a command's redirections during its exit trap, so this one has to stay open.
    reportFd: 219,
    hideReport: "",
    prepare: "exec 219>&9 9>&-; shopt -s expand_aliases",
    listings: {
      // Before version 4, `declare -p` gives attributes only for the names that it is asked about.
      [RECORD.variables]:
        "declare -p; ((BASH_VERSINFO > 3)) || \\builtin declare -p $(\\builtin compgen -v)",
      [RECORD.aliases]: "alias",
      [RECORD.definitions]: "umask -p; \\builtin shopt -p; \\builtin declare -f",
    },
  },
  sh: {
    flags: [],
    builtin: "\\command",
    reportFd: 9,
    hideReport: "9>&-",
    // Dash would die of a Ctrl-C that the running program handles, as a REPL does.
    prepare: `trap '[ $? = 0 ] || exit 130' INT`,
    listings: {
      [RECORD.variables]: "set",
      [RECORD.exports]: "export -p",
      [RECORD.aliases]: "alias",
      [RECORD.definitions]: "printf 'umask '; \\command umask",
    },
  },
};

/** Makes any text one word on one line. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''").replaceAll("\n", `'"$${OWN}_newline"'`)}'`;
}

/**
 * The arguments of the session's leader, which takes the terminal, runs the worker and reports its
 * end. It outlives the worker, so that `exit` hangs up on no `&` job and the session's id stays ours.
 */
export function leaderArguments({ path, dialect }: ShellProgram, ttyPath: string): string[] {
  const { flags } = DIALECTS[dialect];
  const signals = "HUP INT QUIT TERM USR1 USR2";
  const worker = `while IFS= TMOUT= \\command read -r ${OWN}; do \\eval "$${OWN}"; done`;
  const leader = [
    `trap : ${signals}`,
    'exec 8<>"$0"',
    '"$@" 9>&1 >&8 8>&-',
    `printf '\\0${RECORD.shellEnded}%s\\0' $?`,
    `trap '' ${signals}`,
    "while read -r line; do :; done",
  ].join("; ");
  return [...flags, "-c", leader, ttyPath, path, ...flags, "-c", worker, basename(path), "\n"];
}

/** Sets a new worker up, runs `restore` and reports as after a command. */
export function startScript({ dialect }: ShellProgram, restore: string[]): string {
  const { builtin, reportFd, prepare, listings } = DIALECTS[dialect];
  const record = (letter: string, list: string) =>
    `${builtin} printf '\\0${letter}'; ${builtin} ${list}`;
  const state = Object.entries({ [RECORD.directory]: "pwd", ...listings })
    .map(([letter, list]) => record(letter, list))
    .join("; ");
  const report = [
    record(RECORD.options, `printf %s "$-\${SHELLOPTS-}"; \\trap; \\set +euvx`),
    state,
    record(RECORD.commandEnded, `printf '%s\\0' "$${OWN}_code"`),
  ].join("; ");
  const atExit = `{ \\set +euvx; ${state}; ${builtin} printf '\\0'; } 2>/dev/null >&${reportFd}`;
  return [
    `${OWN}_newline=$1; shift; ${prepare}`,
    `${OWN}_code=0; ${OWN}_report=${quote(`{ ${report}; } >&${reportFd}`)}; trap ${quote(atExit)} EXIT`,
    ...restore.map((step) => `\\eval ${quote(step)}`),
    `\\eval "$${OWN}_report"\n`,
  ].join("\n");
}

/** Runs a command on the terminal. The redirections also undo any `exec >file` in it. */
export function commandScript({ dialect }: ShellProgram, command: string): string {
  const run = `{ \\eval ${quote(` ${command}`)}; } 0<&1 2>&1 1>&2 ${DIALECTS[dialect].hideReport}`;
  // The report has its own line, since some errors make a shell abandon the rest of one.
  return `${OWN}_code=1; ${run}; ${OWN}_code=$?\n\\eval "$${OWN}_report"\n`;
}

/** Ends the worker, with the terminal in place for an exit trap that the command has set. */
export function exitScript(code: number): string {
  return `\\exec 0<&1 2>&1; \\exit ${code}\n`;
}
