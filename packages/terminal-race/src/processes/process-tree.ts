import type { ChildProcess } from "node:child_process";
import { attempt } from "../attempt.js";
import { lastPid, listNumbers, type ProcessInfo, readProc, readStat } from "./proc.js";
import { listWithPs } from "./ps.js";

/** Past this many new pids, listing all processes is cheaper than trying each. */
const MAX_PIDS_TO_TRY = 256;
/** Pids cannot wrap round within this time. */
const RECENT_MS = 250;
/** Without /proc, a pid that answers may be a zombie's or a stranger's, so it counts only this long. */
const TRUST_PID_MS = 60_000;

/**
 * The processes that one shell has started. A process belongs only on proof: it is in the leader's
 * session, carries the shell's random tag in its environment, or descends from one that belongs.
 */
export class ProcessTree {
  readonly tag: string;
  readonly #leader: ChildProcess;
  readonly #ttyPath: string;
  readonly #useProc: boolean;
  /** Start times by pid, so that a process still belongs after its parent has ended. */
  #known = new Map<number, string>();
  #leaderStarted: number;
  #commandStart = { pid: Number.NaN, at: 0 };
  /** One process that the last command left. While it lives, there is no need to list them all. */
  #leftover: (ProcessInfo & { listedAt: number }) | undefined;
  #leaderInPs: ProcessInfo | undefined;

  constructor(leader: ChildProcess, tag: string, ttyPath: string, useProc: boolean) {
    this.#leader = leader;
    this.tag = tag;
    this.#ttyPath = ttyPath;
    this.#useProc = useProc;
    this.#leaderStarted = useProc ? Number(readStat(leader.pid ?? 0)?.started ?? 0) : 0;
  }

  /** The id of the leader, its group and its session. Once it has ended, another may get that id. */
  get leaderPid(): number | undefined {
    const { exitCode, signalCode, pid } = this.#leader;
    return exitCode === null && signalCode === null ? pid : undefined;
  }

  noteStart(): void {
    if (this.#useProc) this.#commandStart = { pid: lastPid(), at: performance.now() };
  }

  /** Whether the last command left a process behind. The worker shell does not count. */
  async hasLeftovers(workerIsAlive: boolean): Promise<boolean> {
    if (this.#leftoverLives()) return true;
    const members = await this.#members(this.#recentPids());
    const leftover = members?.find(({ parent }) => !workerIsAlive || parent !== this.leaderPid);
    this.#leftover = leftover && { ...leftover, listedAt: performance.now() };
    return !members || leftover !== undefined;
  }

  /** False only if no process has started anywhere since the last command did. */
  mayHaveForked(): boolean {
    return !this.#useProc || lastPid() !== this.#commandStart.pid;
  }

  /** False once a program, such as a shell that was killed, has taken the terminal and kept it. */
  hasTerminal(): boolean {
    const leader = this.#useProc ? readStat(this.leaderPid ?? 0) : this.#leaderInPs;
    return leader !== undefined && leader.foregroundGroup === leader.pid;
  }

  /** The members that the terminal takes input for. `undefined` without /proc. */
  foreground(): ProcessInfo[] | undefined {
    if (!this.#useProc) return undefined;
    const leader = readStat(this.leaderPid ?? 0);
    if (!leader) return [];
    return descendants(leader.pid)
      .flatMap((pid) => readStat(pid) ?? [])
      .filter(({ group, state }) => group === leader.foregroundGroup && state !== "Z");
  }

  /** Signals every member, and says whether there was one. Signal 0 only asks. */
  async signal(signal: NodeJS.Signals | 0): Promise<boolean> {
    const members = await this.#members();
    if (!members) return this.leaderPid !== undefined && send(-this.leaderPid, signal);
    return members.filter(({ pid }) => send(pid, signal)).length > 0;
  }

  killLeadersGroup(): void {
    if (this.leaderPid !== undefined) send(-this.leaderPid, "SIGKILL");
  }

  #leftoverLives(): boolean {
    if (!this.#leftover) return false;
    const { pid, started, listedAt } = this.#leftover;
    if (!this.#useProc) return performance.now() - listedAt < TRUST_PID_MS && send(pid, 0);
    const stat = readStat(pid);
    return stat?.started === started && stat.state !== "Z";
  }

  #recentPids(): number[] | undefined {
    const { pid: first, at } = this.#commandStart;
    if (!this.#useProc || performance.now() - at > RECENT_MS) return undefined;
    const length = lastPid() - first;
    if (!(first > 0 && length >= 0 && length <= MAX_PIDS_TO_TRY)) return undefined;
    return Array.from({ length }, (_, index) => first + 1 + index);
  }

  /** The live members, without the leader. `undefined` where the system gives no list. */
  async #members(candidates?: number[]): Promise<ProcessInfo[] | undefined> {
    if (this.#useProc) {
      const all = (candidates ?? listNumbers("")).flatMap((pid) => readStat(pid) ?? []);
      return this.#select(all.filter(({ started }) => Number(started) >= this.#leaderStarted));
    }
    const all = await listWithPs();
    this.#leaderInPs = all?.find(({ pid }) => pid === this.leaderPid);
    return all && this.#select(all);
  }

  #select(all: ProcessInfo[]): ProcessInfo[] {
    const leader = this.leaderPid;
    const isInSession = ({ group, session, ttyPaths }: ProcessInfo) =>
      leader !== undefined &&
      (group === leader || session === leader || ttyPaths?.includes(this.#ttyPath));
    const members = all.filter(
      (it) =>
        this.#known.get(it.pid) === it.started ||
        isInSession(it) ||
        it.hasVariable(`${this.tag}=1`),
    );
    const pids = new Set(members.map(({ pid }) => pid));
    // The loop also visits the children that it appends.
    for (const { pid } of members) {
      for (const child of all) {
        if (child.parent !== pid || pids.has(child.pid)) continue;
        pids.add(child.pid);
        members.push(child);
      }
    }
    this.#known = new Map(members.map(({ pid, started }) => [pid, started]));
    return members.filter(({ pid, state }) => pid !== leader && state !== "Z");
  }
}

function descendants(root: number): number[] {
  // Some kernels are built without lists of children.
  if (readProc(`${root}/task/${root}/children`) === undefined) {
    return listNumbers("").filter((pid) => pid !== root);
  }
  const pids = [root];
  for (const pid of pids) {
    for (const thread of listNumbers(`${pid}/task`)) {
      const children = readProc(`${pid}/task/${thread}/children`)?.match(/\d+/g) ?? [];
      pids.push(...children.map(Number));
    }
  }
  return pids.slice(1);
}

/** False if the process has just ended, or runs as another user. */
function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  return attempt(() => process.kill(pid, signal)) ?? false;
}
