import {
  type AgentLog,
  findUnloggedCalls,
  type LogFile,
  type LogUsage,
  type ModelCall,
  readLogs,
  readUsage,
  toRequest,
} from "@elbowroom/logs";
import { sourceOf } from "../input/files.js";
import { findSteps } from "../replay/steps.js";

/** A log, and the calls that it is billed for. Its text is let go, so any number fit in memory. */
export interface Account {
  file: LogFile;
  usage: LogUsage;
  /** Those in the period that no other log has. */
  calls: ModelCall[];
  /** Calls in the period that another log has. */
  repeatedCalls: number;
  /** The replies in a log that holds no usage. */
  stepsWithoutUsage: number;
  subagents: Account[];
  /** Tells it from the other logs in its file. */
  key: string;
  /** The whole log, if it came from a pipe and so cannot be read again. */
  piped: AgentLog | undefined;
}

/** An account's whole log, read again. */
export interface WholeLog {
  account: Account;
  log: AgentLog;
  /** Whether a call of the log is one of the account's. */
  isCounted(call: ModelCall): boolean;
}

/** An account for each log in a file, with no call counted yet. */
export async function openAccounts(file: LogFile): Promise<Account[]> {
  const piped: AgentLog[] = [];
  if (file.isPipe) for await (const log of readLogs(sourceOf(file.path))) piped.push(log);
  const keyOf = createKeys();
  const accounts = (file.isPipe ? piped : await readUsage(file.path)).map((usage, at): Account => {
    const counts = { calls: [], repeatedCalls: 0, stepsWithoutUsage: 0, subagents: [] };
    return { file, usage, key: keyOf(usage), piped: piped[at], ...counts };
  });
  for await (const { account, log } of readWhole(accounts.filter(({ usage }) => !usage.calls[0]))) {
    if (log.messages.length < 2) continue;
    const { readConversation } = await import("@elbowroom/messages/entries");
    const conversation = readConversation(toRequest(log), { format: log.format });
    account.stepsWithoutUsage = findSteps(conversation).length;
  }
  return accounts;
}

/** The whole logs of some accounts, which are all in one file. */
export async function* readWhole(accounts: readonly Account[]): AsyncGenerator<WholeLog> {
  for (const account of accounts) if (account.piped) yield pair(account, account.piped);
  const [first] = accounts;
  if (!first || first.piped) return;
  const byKey = new Map(accounts.map((account) => [account.key, account]));
  const ids = accounts.flatMap(({ usage }) => usage.id ?? []);
  const keyOf = createKeys();
  const wanted = ids.length === accounts.length ? { id: ids } : {};
  for await (const log of readLogs(first.file.path, wanted)) {
    const account = byKey.get(keyOf(log));
    if (account) yield pair(account, log);
  }
}

function pair(account: Account, log: AgentLog): WholeLog {
  const own = new Set<unknown>(account.calls);
  const counted = new Set(log.calls.filter((_, at) => own.has(account.usage.calls[at])));
  return { account, log, isCounted: (call) => counted.has(call) };
}

/** Settles who is billed for what. Gives the conversations in which something happened. */
export function settle(accounts: readonly Account[], sinceMs = -Infinity): Account[] {
  addUnloggedCalls(accounts);
  shareOutCalls(accounts, sinceMs);
  return nestSubagents(accounts);
}

/** Adds the calls that only an agent's running total shows. They come after those that are logged. */
function addUnloggedCalls(accounts: readonly Account[]): void {
  const all = accounts.map(({ usage }) => usage);
  for (const usage of all) {
    if (!usage.ownTotals?.some(({ compacted }) => compacted)) continue;
    const subagents = all.filter(({ parentId }) => parentId && parentId === usage.id);
    usage.calls.push(...findUnloggedCalls(usage, subagents));
  }
}

/** Gives each call in the period to one account: the first for which it is more than an aside. */
function shareOutCalls(accounts: readonly Account[], sinceMs: number): void {
  const owners = new Map<string | undefined, ModelCall>();
  for (const call of accounts.flatMap(({ usage }) => usage.calls)) {
    const known = owners.get(call.id);
    const isBetter = !known || (known.purpose === "aside" && call.purpose !== "aside");
    if (isBetter) owners.set(call.id, call);
  }
  for (const account of accounts) {
    const { usage, file } = account;
    const recent = usage.calls.filter(({ atMs = file.changedAtMs }) => atMs >= sinceMs);
    account.calls = recent.filter((call) => !call.id || owners.get(call.id) === call);
    account.repeatedCalls = recent.length - account.calls.length;
  }
}

/** Puts each subagent under the conversation at the top of its line. */
function nestSubagents(accounts: readonly Account[]): Account[] {
  const byId = new Map(accounts.map((one) => [`${one.usage.agent} ${one.usage.id}`, one]));
  const rootOf = (account: Account) => {
    const seen = new Set([account]);
    for (const { usage } of seen) {
      const parent = usage.parentId && byId.get(`${usage.agent} ${usage.parentId}`);
      if (parent && seen.has(parent)) return account;
      if (parent) seen.add(parent);
    }
    return [...seen].at(-1) ?? account;
  };
  const roots = new Set<Account>();
  for (const account of accounts) {
    if (account.calls.length + account.repeatedCalls + account.stepsWithoutUsage === 0) continue;
    const root = rootOf(account);
    roots.add(root);
    if (root !== account) root.subagents.push(account);
  }
  return [...roots];
}

// An id may be missing, or stand twice in a file.
function createKeys(): (log: LogUsage) => string {
  const counts = new Map<unknown, number>();
  return ({ id }) => `${id} ${counts.set(id, (counts.get(id) ?? 0) + 1).get(id)}`;
}
