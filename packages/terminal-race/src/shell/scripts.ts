import { basename } from "node:path";
import type { ShellProgram } from "./locate.js";

// The worker shell evaluates the lines that arrive on its stdin, and reports on a pipe, in records
// that each start with its tag and a letter, and end with a NUL. Neither passes through the terminal,
// so typed input can never run as a command, and no output can pass for a report. The worker's own
// output goes nowhere, and so does whatever a trap or a trace prints between commands.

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
    // Out of the way of the descriptors that scripts use.
    reportFd: 219,
    prepare: "exec 219>&9 9>&-; shopt -s expand_aliases",
    // Bash keeps a command's redirections during its exit trap. The closed report's pipe then
    // survives only in bash's own copy, which takes the first free number from 10.
    beforeCommand: `${OWN}_fd=10; while [[ -e /dev/fd/$${OWN}_fd ]]; do ((++${OWN}_fd)); done;`,
    findReportAtExit: `[[ -S /dev/fd/$${OWN}_fd ]] || ${OWN}_fd=219`,
    stopTracing: "\\builtin trap - DEBUG",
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
    // Dash would die of a Ctrl-C that the running program handles, as a REPL does.
    prepare: `trap '[ $? = 0 ] || exit 130' INT`,
    beforeCommand: "",
    findReportAtExit: `${OWN}_fd=9`,
    stopTracing: "\\:",
    listings: {
      [RECORD.variables]: "set",
      [RECORD.exports]: "export -p",
      [RECORD.aliases]: "alias",
      [RECORD.definitions]: "printf 'umask '; \\command umask",
    },
  },
};

/** What the scripts of one shell have in common. */
export interface Worker extends ShellProgram {
  ttyPath: string;
  tag: string;
}

/** Makes any text one word on one line. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''").replaceAll("\n", `'"$${OWN}_newline"'`)}'`;
}

/**
 * The arguments of the session's leader, which takes the terminal, runs the worker and reports its
 * end. It outlives the worker, so that `exit` hangs up on no `&` job and the session's id stays ours.
 */
export function leaderArguments({ path, dialect, ttyPath, tag }: Worker): string[] {
  const { flags } = DIALECTS[dialect];
  const signals = "HUP INT QUIT TERM USR1 USR2";
  // Under `set -n` every command succeeds without running. That ends this loop; `while` would spin.
  const next = `IFS= TMOUT= \\command read -r ${OWN} || \\exit; \\command false`;
  const worker = `until ${next}; do \\eval "$${OWN}"; done`;
  const leader = [
    `trap : ${signals}`,
    'exec 8<>"$0"',
    '"$@" 9>&1 >/dev/null 8>&-',
    `printf '\\0${tag}${RECORD.shellEnded}%s\\0' $?`,
    `trap '' ${signals}`,
    "while read -r line; do :; done",
  ].join("; ");
  return [...flags, "-c", leader, ttyPath, path, ...flags, "-c", worker, basename(path), "\n"];
}

/** Sets a new worker up, runs `steps` and reports as after a command. */
export function startScript({ dialect, ttyPath, tag }: Worker, steps: string[]): string {
  const { builtin, reportFd, prepare, findReportAtExit, stopTracing, listings } = DIALECTS[dialect];
  const record = (letter: string, list: string) =>
    `${builtin} printf '\\0${tag}${letter}'; ${builtin} ${list}`;
  const state = Object.entries({ [RECORD.directory]: "pwd", ...listings })
    .map(([letter, list]) => record(letter, list))
    .join("; ");
  const records = [
    record(RECORD.options, `printf %s "$${OWN}_options"; ${builtin} trap`),
    state,
    record(RECORD.commandEnded, `printf '%s\\0' "$${OWN}_code"`),
  ].join("; ");
  const quieten = `${stopTracing}; ${builtin} set +euvx`;
  const report = `${OWN}_options=$-\${SHELLOPTS-}; ${quieten}; { ${records}; } >&${reportFd} || \\exit "$${OWN}_code"`;
  const atExit = `${quieten}; ${findReportAtExit}; { ${state}; ${builtin} printf '\\0'; } >&"$${OWN}_fd"`;
  return [
    `${OWN}_newline=$1; shift; ${prepare}`,
    `${OWN}_code=0; ${OWN}_report=${quote(report)}; trap ${quote(`{ ${atExit}; } <&- >&- 2>&-`)} EXIT`,
    `${OWN}_modes=$(\\command -p stty -g <${ttyPath})`,
    ...steps.map((step) => `\\eval ${quote(step)}`),
    `\\eval "$${OWN}_report"\n`,
  ].join("\n");
}

/** Opened anew each time, and apart for reading, since a program may leave either non-blocking. */
const onTerminal = (ttyPath: string) => `0<>${ttyPath} 1<>${ttyPath} 2>&1`;

/** Runs a command on the terminal. The redirections also undo any `exec >file` in it. */
export function commandScript({ dialect, ttyPath }: Worker, command: string): string {
  const { reportFd, beforeCommand, stopTracing } = DIALECTS[dialect];
  const run = `{ \\eval ${quote(` ${command}`)}; } ${reportFd}>&- ${onTerminal(ttyPath)}`;
  // A DEBUG trap runs twice more before it is gone, and must not read the lines that follow.
  const line = `{ ${beforeCommand} ${run}; ${OWN}_code=$?; ${stopTracing}; } </dev/null`;
  // The report has its own line, since some errors make a shell abandon the rest of one.
  return `${OWN}_code=1; ${line}\n\\eval "$${OWN}_report"\n`;
}

/** Puts the terminal's modes back as they were at the start. */
export function restoreModesScript({ ttyPath }: Worker): string {
  return `\\command -p stty "$${OWN}_modes" <${ttyPath}\n`;
}

/** Ends the worker, with the terminal in place for an exit trap that the command has set. */
export function exitScript({ ttyPath }: Worker, code: number): string {
  return `\\command exec ${onTerminal(ttyPath)}; \\exit ${code}\n`;
}
