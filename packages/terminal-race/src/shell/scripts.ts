import { basename } from "node:path";
import type { ShellProgram } from "./locate.js";

// The worker shell evaluates the lines that arrive on its stdin, and reports on a pipe, in records
// that each start with its mark and a letter, and end with a NUL. Neither passes through the terminal,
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

// `onTerminal` opens the terminal anew for each command, and apart for reading, since a program may
// leave either end non-blocking. Its redirections also undo any `exec >file` in the command.
const DIALECTS = {
  bash: {
    flags: ["--norc"],
    builtin: "\\builtin",
    // Out of the way of the descriptors that scripts use.
    reportFd: 219,
    silence: { before: "exec 229>/dev/null;", redirections: "1>&229 2>&229" },
    prepare: `exec 219>&9 9>&- 229>&-; shopt -s expand_aliases; ${OWN}_shopts=\${BASHOPTS-}`,
    // Bash keeps its own copy of what a redirection replaces, which no program inherits. From version
    // 4, the copy goes above the descriptor that is duplicated, and so leaves 10 and up to scripts.
    // An exit trap may run with the redirections in place, and then needs the copy of the report's.
    onTerminal: (tty: string, run: string, after: string) =>
      `\\command exec 220</dev/null 221<>${tty} 222<>${tty}; { ` +
      `${OWN}_fd=$((BASH_VERSINFO > 3 ? 223 : 10)); while [[ -e /dev/fd/$${OWN}_fd ]]; do ((++${OWN}_fd)); done; ` +
      `{ \\command exec 219>&- 220>&- 221>&- 222>&-; ${run}; } 219>&222 0<&221 1>&222 2>&222; ${after}; } 0<&220`,
    findReportAtExit: `[[ -S /dev/fd/$${OWN}_fd ]] || ${OWN}_fd=219`,
    stopTracing: "\\builtin trap - DEBUG",
    listings: {
      // Before version 4, `declare -p` gives attributes only for the names that it is asked about.
      [RECORD.variables]:
        "declare -p; ((BASH_VERSINFO > 3)) || \\builtin declare -p $(\\builtin compgen -v)",
      [RECORD.aliases]: "alias",
      // Each line costs a write, and `shopt -p` has over fifty, so it lists only after a change.
      [RECORD.definitions]: `umask -p; [[ $BASHOPTS && $BASHOPTS = "$${OWN}_shopts" ]] || \\builtin shopt -p; \\builtin declare -f`,
    },
  },
  sh: {
    flags: [],
    builtin: "\\command",
    reportFd: 9,
    silence: { before: "", redirections: ">/dev/null 2>&1" },
    // Dash would die of a Ctrl-C that the running program handles, as a REPL does.
    prepare: `trap '[ $? = 0 ] || exit 130' INT`,
    onTerminal: (tty: string, run: string, after: string) =>
      `{ ${run}; } 9>&- 0<>${tty} 1<>${tty} 2>&1; ${after}`,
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

/** Under `set -v` a shell prints a trap's text, so this one ends in a comment that erases it. */
const RUN_AT_EXIT = `{ \\eval "$${OWN}_exit"; } <&- >&- 2>&- #`;
const EXIT_TRAP = `${RUN_AT_EXIT}\x1b[${RUN_AT_EXIT.length}D\x1b[K`;

/** What the scripts of one shell have in common. */
export interface WorkerShell extends ShellProgram {
  ttyPath: string;
  /** Random, so that nothing else that reaches the pipe passes for a record. */
  mark: string;
}

/** Makes any text one word on one line. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''").replaceAll("\n", `'"$${OWN}_newline"'`)}'`;
}

/**
 * The arguments of the session's leader, which takes the terminal, runs the worker and reports its
 * end. It outlives the worker, so that `exit` hangs up on no `&` job and the session's id stays ours.
 */
export function leaderArguments({ path, dialect, ttyPath, mark }: WorkerShell): string[] {
  const { flags, silence } = DIALECTS[dialect];
  const signals = "HUP INT QUIT TERM USR1 USR2";
  // Under `set -n` every command succeeds without running. That ends this loop; `while` would spin.
  const next = `IFS= TMOUT= \\command read -r ${OWN} || \\exit; \\command false`;
  // An exit may undo every redirection before a command's exit trap runs, so the terminal is beneath.
  const worker = `exec 2>&1; ${silence.before} until ${next}; do \\eval "$${OWN}"; done ${silence.redirections}`;
  const leader = [
    `trap : ${signals}`,
    'exec 8<>"$0"',
    '"$@" 9>&1 >&8 8>&-',
    `printf '\\0${mark}${RECORD.shellEnded}%s\\0' $?`,
    `trap '' ${signals}`,
    "while read -r line; do :; done",
  ].join("; ");
  return [...flags, "-c", leader, ttyPath, path, ...flags, "-c", worker, basename(path), "\n"];
}

/** Sets a new worker up, runs `steps` and reports as after a command. */
export function startScript({ dialect, ttyPath, mark }: WorkerShell, steps: string[]): string {
  const { builtin, reportFd, prepare, onTerminal, findReportAtExit, stopTracing, listings } =
    DIALECTS[dialect];
  const record = (letter: string, list: string) =>
    `${builtin} printf '\\0${mark}${letter}'; ${builtin} ${list}`;
  const state = Object.entries({ [RECORD.directory]: "pwd", ...listings })
    .map(([letter, list]) => record(letter, list))
    .concat(`${builtin} printf '\\0'`)
    .join("; ");
  const listState = `\\eval "$${OWN}_state"`;
  // The end comes first, so that a result need not wait for the listing of the state.
  const records = [
    record(RECORD.options, `printf %s "$${OWN}_options"; ${builtin} trap`),
    record(RECORD.commandEnded, `printf '%s\\0' "$${OWN}_code"`),
    listState,
  ].join("; ");
  // A DEBUG trap still runs for what follows the command, where bash gives it nothing to read.
  const after = `${OWN}_code=$?; ${stopTracing}`;
  const run = `${OWN}_code=1; ${onTerminal(ttyPath, `\\eval " $${OWN}_command"`, after)}`;
  const quieten = `${stopTracing}; ${builtin} set +euvx; ${OWN}_command=`;
  const report = `${OWN}_options=$-\${SHELLOPTS-}; ${quieten}; { ${records}; } >&${reportFd} || \\exit "$${OWN}_code"`;
  const atExit = `${quieten}; ${findReportAtExit}; ${listState} >&"$${OWN}_fd"`;
  return [
    `${OWN}_newline=$1; shift; ${prepare}`,
    ...Object.entries({ code: "0", run, state, report, exit: atExit }).map(
      ([name, value]) => `${OWN}_${name}=${quote(value)}`,
    ),
    `trap ${quote(EXIT_TRAP)} EXIT`,
    `${OWN}_modes=$(\\command -p stty -g <${ttyPath})`,
    ...steps.map((step) => `\\eval ${quote(step)}`),
    `\\eval "$${OWN}_report"\n`,
  ].join("\n");
}

/** Runs a command on the terminal. Short, since a shell reads it a byte at a time. */
export function commandScript(command: string): string {
  // The report has its own line, since some errors make a shell abandon the rest of one.
  return `${OWN}_command=${quote(command)}; \\eval "$${OWN}_run"\n\\eval "$${OWN}_report"\n`;
}

/** Puts the terminal's modes back as they were at the start. */
export function restoreModesScript({ ttyPath }: WorkerShell): string {
  return `\\command -p stty "$${OWN}_modes" <${ttyPath}\n`;
}

/** Ends the worker, with the terminal in place for an exit trap that the command has set. */
export function exitScript({ ttyPath }: WorkerShell, code: number): string {
  return `\\command exec 0<>${ttyPath} 1>&0 2>&0; \\exit ${code}\n`;
}
