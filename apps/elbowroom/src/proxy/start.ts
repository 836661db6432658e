import { InvalidInputError } from "@elbowroom/messages";
import { type LogEntry, type ProxyOptions, type RunningProxy, startProxy } from "@elbowroom/proxy";
import { UsageError } from "../usage-error.js";
import type { ProxyFlags } from "./flags.js";

/** The package's warnings and errors name its options. Here the reader has flags. */
const FLAGS: Record<string, string> = {
  contextWindow: "--window",
  targetTokens: "--target",
  summaryModel: "--summary-model",
};
const OPTION = new RegExp(`\\b(${Object.keys(FLAGS).join("|")})\\b:?`, "g");

/** Starts the proxy that the flags describe. */
export function startWithFlags(
  flags: ProxyFlags,
  { onLog, ...options }: ProxyOptions,
): Promise<RunningProxy> {
  return startProxy({
    host: flags.host,
    port: flags.port,
    contextWindow: flags.window,
    targetTokens: flags.target === "off" ? undefined : flags.target,
    observe: flags.observe,
    scope: flags.scope,
    summarizer: flags.summarizer,
    summaryModel: flags.summaryModel,
    waitMs: flags.waitSeconds === undefined ? undefined : flags.waitSeconds * 1_000,
    autoRecall: flags.autoRecall,
    maxBodyMb: flags.maxBodyMb,
    maxInFlightMb: flags.maxInFlightMb,
    allowOrigins: flags.allowOrigin,
    onLog: (entry) => onLog?.(namingFlags(entry)),
    ...options,
  }).catch(throwForFlag);
}

/** Throws an option's fault as its flag's. */
export function throwForFlag(error: unknown): never {
  if (!(error instanceof InvalidInputError)) throw error;
  const flag = FLAGS[error.path] ?? `--${error.path}`;
  throw new UsageError(error.message.replace(error.path, flag));
}

function namingFlags(entry: LogEntry): LogEntry {
  if (typeof entry.message !== "string") return entry;
  return { ...entry, message: entry.message.replace(OPTION, (_, name) => FLAGS[name] ?? name) };
}
