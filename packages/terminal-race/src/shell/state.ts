import { OWN, quote, RECORD } from "./scripts.js";

/**
 * What a shell remembers, as the shell listed it, by record letter. It holds bytes (as latin1), and
 * stays in memory, because variables hold keys.
 */
export type ShellState = Readonly<Record<string, string | undefined>>;

/** A state that is being listed. It is lost if the shell is killed or replaced first. */
export type PendingState = Promise<ShellState | undefined>;

/** Variables that a shell keeps up itself, and that lose their meaning when they are set. */
const SHELLS_OWN =
  /^(BASH(?!_ENV$)(_\w+|OPTS|PID)?|_|COMP_WORDBREAKS|DIRSTACK|EPOCH(REALTIME|SECONDS)|E?UID|FUNCNAME|GROUPS|HISTCMD|LINENO|OPTIND|PIPESTATUS|PPID|PWD|S?RANDOM|SECONDS|SHELLOPTS)$/;
const ASSIGNMENT = /^(?:declare -\S+ |export )?([A-Za-z_]\w*)(?:=|$)/;
const EXPORTED = /^(?:declare -\w*x|export )/;
const MAX_NAMES = 6;

export const toBytes = (text: string): string => Buffer.from(text).toString("latin1");

export const fromBytes = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

/** A line for each variable that is new or has changed, as the shell would assign it. */
export function addedVariables(before?: ShellState, after?: ShellState): string {
  const linesOf = (state: ShellState = {}) =>
    [RECORD.variables, RECORD.exports].flatMap((letter) => state[letter]?.split("\n") ?? []);
  const known = new Set(linesOf(before));
  const added = linesOf(after).filter((line) => !known.has(line));
  return fromBytes(added.join("\n"));
}

export function directoryOf(state: ShellState): string {
  return (state[RECORD.directory] ?? "").replace(/\n$/, "");
}

const isUsers = (name: string) =>
  /^[A-Za-z_]\w*$/.test(name) && !SHELLS_OWN.test(name) && !name.startsWith(OWN);

/** The statements that set the user's variables, each with the variable's name. */
function variablesOf(state: ShellState): { name: string; statement: string }[] {
  return [RECORD.variables, RECORD.exports]
    .flatMap((letter) => splitStatements(state[letter] ?? ""))
    .map((statement) => ({ name: ASSIGNMENT.exec(statement)?.[1] ?? "", statement }))
    .filter(({ name }) => isUsers(name));
}

/** The steps that take a shell started with the variables `inherited` to `state`. */
export function restoreSteps(state: ShellState, inherited: string[]): string[] {
  const aliases = splitStatements(state[RECORD.aliases] ?? "").map(
    (statement) => `\\alias ${statement.replace(/^alias /, "")}`,
  );
  return [
    `unset ${[...inherited, "OLDPWD"].filter(isUsers).join(" ")}`,
    ...variablesOf(state).map(({ statement }) => statement),
    state[RECORD.definitions] ?? "",
    ...aliases,
  ];
}

/** The steps that replace the variables `inherited` with `wanted`, but for those that are fixed. */
export function environmentSteps(
  inherited: string[],
  wanted: Map<string, string>,
  isFixed: (name: string) => boolean,
): string[] {
  const isFree = (name: string) =>
    isUsers(name) && !isFixed(name) && !["OLDPWD", "SHLVL"].includes(name);
  return [
    ...inherited.filter((name) => isFree(name) && !wanted.has(name)).map((name) => `unset ${name}`),
    ...[...wanted].flatMap(([name, value]) =>
      isFree(name) ? `export ${name}=${quote(value)}` : [],
    ),
  ];
}

/** Names what `command` changed. Variables that only a loop or a `read` has set are left out. */
export function describeChanges(before: ShellState, after: ShellState, command: string): string[] {
  const onlyIn = (one: ShellState, other: ShellState) => {
    const others = new Set(variablesOf(other).map(({ statement }) => statement));
    return variablesOf(one).filter(({ statement }) => !others.has(statement));
  };
  const isMeant = ({ name, statement }: { name: string; statement: string }) =>
    name !== "OLDPWD" && (EXPORTED.test(statement) || command.includes(`${name}=`));
  const changed = [...onlyIn(after, before), ...onlyIn(before, after)].filter(isMeant);
  const names = [...new Set(changed.map(({ name }) => `$${name}`))];
  const differs = (letter: string) => before[letter] !== after[letter];
  return [
    ...(differs(RECORD.directory) ? ["the directory"] : []),
    ...(names.length > MAX_NAMES ? [`${names.length} variables`] : names),
    ...(differs(RECORD.aliases) ? ["aliases"] : []),
    ...(differs(RECORD.definitions) ? ["functions or settings"] : []),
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
