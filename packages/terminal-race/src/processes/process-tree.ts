import type { ChildProcess } from "node:child_process";
import {
  lastPid,
  listNumbers,
  type ProcessInfo,
  type ProcStat,
  readProc,
  readStat,
} from "./proc.js";
import { listWithPs, type PsRow } from "./ps.js";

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
  /** The terminal as ps names it. */
  readonly #ttyName: string;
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
    this.#ttyName = ttyPath.replace("/dev/", "");
    this.#useProc = useProc;
    this.#leaderStarted = useProc ? Number(readStat(leader.pid ?? 0)?.started ?? 0) : 0;
  }

  /** The id of the leader, its group and its session. Once it has ended, another may get that id. */
  get leaderPid(): number | undefined {
    const { exitCode, signalCode, pid } = this.#leader;
    return exitCode === null && signalCode === null ? pid : undefined;
  }

  onLeaderExit(listener: () => void): void {
    this.#leader.once("exit", listener);
  }

  noteStart(): void {
    if (this.#useProc) this.#commandStart = { pid: lastPid(), at: performance.now() };
  }

  /** The live members, without the leader. `undefined` where the system gives no list. */
  async members(): Promise<ProcessInfo[] | undefined> {
    if (this.#useProc) return this.#selectFromProc(listNumbers(""));
    const rows = await listWithPs();
    const leader = this.leaderPid;
    this.#leaderInPs = rows?.find(({ pid }) => pid === leader);
    // On Linux a terminal's name proves nothing, since every container has a pts/0 of its own.
    const isInSession = ({ session, tty }: PsRow) =>
      process.platform === "linux"
        ? session === leader
        : [tty, `tty${tty}`].includes(this.#ttyName);
    return (
      rows &&
      this.#select(
        rows,
        (row) =>
          row.command.includes(` ${this.tag}=1`) ||
          (leader !== undefined && (row.group === leader || isInSession(row))),
      )
    );
  }

  /** Whether the last command left a process behind. The worker shell does not count. */
  async hasLeftovers(workerIsAlive: boolean): Promise<boolean> {
    if (this.#leftoverLives()) return true;
    const recent = this.#recentPids();
    const members = recent ? this.#selectFromProc(recent) : await this.members();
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
  foreground(): ProcStat[] | undefined {
    if (!this.#useProc) return undefined;
    const leader = readStat(this.leaderPid ?? 0);
    if (!leader) return [];
    return descendants(leader.pid)
      .flatMap((pid) => readStat(pid) ?? [])
      .filter(({ group, state }) => group === leader.foregroundGroup && state !== "Z");
  }

  /** Signals every member, and says whether there was one. Signal 0 only asks. */
  async signal(signal: NodeJS.Signals | 0): Promise<boolean> {
    const members = await this.members();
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

  #selectFromProc(pids: number[]): ProcStat[] {
    const younger = pids
      .flatMap((pid) => readStat(pid) ?? [])
      .filter(({ started }) => Number(started) >= this.#leaderStarted);
    return this.#select(
      younger,
      ({ pid, session }) =>
        session === this.leaderPid || !!readProc(`${pid}/environ`)?.includes(`${this.tag}=1\0`),
    );
  }

  #select<P extends ProcessInfo>(all: P[], isProven: (process: P) => boolean): P[] {
    const members = all.filter((it) => this.#known.get(it.pid) === it.started || isProven(it));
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
    return members.filter(({ pid, state }) => pid !== this.leaderPid && state !== "Z");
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

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    // It has just ended, or runs as another user.
    return false;
  }
}
