import { OWN, quote, RECORD } from "./scripts.js";

/**
 * What a shell remembers, as the shell listed it, by record letter. It holds bytes (as latin1), and
 * stays in memory, because variables hold keys.
 */
export type ShellState = Readonly<Record<string, string | undefined>>;

/** Variables that a shell keeps up itself, and that lose their meaning when they are set. */
const SHELLS_OWN =
  /^(BASH(?!_ENV$)(_\w+|OPTS|PID)?|_|COMP_WORDBREAKS|DIRSTACK|EPOCH(REALTIME|SECONDS)|E?UID|FUNCNAME|GROUPS|HISTCMD|LINENO|OPTIND|PIPESTATUS|PPID|PWD|S?RANDOM|SECONDS|SHELLOPTS)$/;
const ASSIGNMENT = /^(?:declare -\S+ |export )?([A-Za-z_]\w*)(?:=|$)/;

export const toBytes = (text: string): string => Buffer.from(text).toString("latin1");

export function directoryOf(state: ShellState): string {
  return (state[RECORD.directory] ?? "").replace(/\n$/, "");
}

/** The steps that take a shell started with the variables `inherited` to `state`. */
export function restoreSteps(state: ShellState, inherited: string[]): string[] {
  const isUsers = (name = "") =>
    /^[A-Za-z_]\w*$/.test(name) && !SHELLS_OWN.test(name) && !name.startsWith(OWN);
  const variables = [RECORD.variables, RECORD.exports]
    .flatMap((letter) => splitStatements(state[letter] ?? ""))
    .filter((statement) => isUsers(ASSIGNMENT.exec(statement)?.[1]));
  const aliases = splitStatements(state[RECORD.aliases] ?? "").map(
    (statement) => `\\alias ${statement.replace(/^alias /, "")}`,
  );
  return [
    `unset ${[...inherited, "OLDPWD"].filter(isUsers).join(" ")}`,
    ...variables,
    state[RECORD.definitions] ?? "",
    ...aliases,
  ];
}

export function changeDirectoryStep(directory: string): string {
  return `\\command cd ${quote(directory)} || exit`;
}

/** Splits a shell's listing at the line ends that are outside quotes. */
function splitStatements(listing: string): string[] {
  const statements: string[] = [];
  let start = 0;
  let within: "" | "'" | '"' | "$'" = "";
  for (let at = 0; at < listing.length; at++) {
    const char = listing[at];
    if (char === "\\" && within !== "'") at++;
    else if (within) within = char === within.at(-1) ? "" : within;
    else if (char === "'") within = listing[at - 1] === "$" ? "$'" : "'";
    else if (char === '"') within = '"';
    else if (char === "\n") {
      statements.push(listing.slice(start, at));
      start = at + 1;
    }
  }
  return statements;
}
