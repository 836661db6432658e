import type { ForegroundState } from "../execution.js";
import { listNumbers, type ProcessInfo, readBytes, readLink, readProc } from "./proc.js";

type WaitingCall = "read" | "select" | "poll" | "epoll";

/** The numbers of the system calls in which a program can wait for input. */
const X64 = { read: [0, 19], select: [23, 270], poll: [7, 271], epoll: [232, 281, 441] };
const GENERIC = { read: [63, 65], select: [72], poll: [73], epoll: [22, 441] };
const BY_ARCH: Record<string, Record<WaitingCall, number[]>> = {
  x64: X64,
  arm64: GENERIC,
  riscv64: GENERIC,
  loong64: GENERIC,
};
const CALLS = BY_ARCH[process.arch];

/** The same bit in poll and epoll. */
const READABLE = 1;
const MAX_DESCRIPTORS = 1024;

export function inspectForeground(processes: ProcessInfo[], ttyPath: string): ForegroundState {
  const verdicts = new Set(processes.flatMap(({ pid }) => inspectProcess(pid, ttyPath)));
  if (verdicts.has("reading")) return "reading";
  if (verdicts.has("working")) return "notWaiting";
  if (verdicts.has("listening")) return "listening";
  return verdicts.has("unknown") ? "unknown" : "notWaiting";
}

function inspectProcess(pid: number, ttyPath: string): (ForegroundState | "working")[] {
  const target = (fd: number) => readLink(`${pid}/fd/${fd}`) ?? "";
  const isTerminal = (fd: number) => [ttyPath, "/dev/tty"].includes(target(fd));
  const isRelay = () =>
    listNumbers(`${pid}/fd`).some((fd) => target(fd).endsWith("/ptmx") && !isInherited(pid, fd));

  return listNumbers(`${pid}/task`).map((thread) => {
    const line = readProc(`${pid}/task/${thread}/syscall`);
    if (line?.startsWith("running")) return "working";
    if (!line || !CALLS) return "unknown";
    const [number, ...args] = line.trim().split(" ");
    const call = (Object.keys(CALLS) as WaitingCall[]).find((it) =>
      CALLS[it].includes(Number(number)),
    );
    if (!call) return "notWaiting";
    const descriptors = awaitedDescriptors(pid, call, args.map(BigInt));
    if (!descriptors) return "unknown";
    if (!descriptors.some(isTerminal)) return "notWaiting";
    if (isRelay()) return "unknown";
    return call === "read" ? "reading" : "listening";
  });
}

/** A host that uses node-pty itself leaks its terminals into every child. */
function isInherited(pid: number, fd: number): boolean {
  const index = (owner: number | "self") =>
    readProc(`${owner}/fdinfo/${fd}`)?.match(/tty-index:.*/)?.[0];
  return index(pid) !== undefined && index(pid) === index("self");
}

function awaitedDescriptors(
  pid: number,
  call: WaitingCall,
  [first = 0n, second = 0n]: bigint[],
): number[] | undefined {
  const memory = (address: bigint, size: number) =>
    readBytes(`${pid}/mem`, Buffer.alloc(size), address);
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
  const capped = (count: bigint) => Math.min(Number(BigInt.asUintN(32, count)), MAX_DESCRIPTORS);
  switch (call) {
    case "read":
      return [Number(first)];
    case "select": {
      if (second === 0n) return [];
      const bits = memory(second, Math.ceil(capped(first) / 8));
      return bits && upTo(capped(first)).filter((fd) => (bits[fd >> 3] ?? 0) & (1 << (fd & 7)));
    }
    case "poll": {
      const list = memory(first, capped(second) * 8);
      if (!list) return undefined;
      return upTo(list.length >> 3)
        .filter((index) => list.readInt16LE(index * 8 + 4) & READABLE)
        .map((index) => list.readInt32LE(index * 8));
    }
    case "epoll": {
      const watched = readProc(`${pid}/fdinfo/${first}`)?.matchAll(
        /^tfd:\s*(\d+) events:\s*(\w+)/gm,
      );
      if (!watched) return undefined;
      return [...watched]
        .filter(([, , events = ""]) => Number.parseInt(events, 16) & READABLE)
        .map(([, fd]) => Number(fd));
    }
  }
}
