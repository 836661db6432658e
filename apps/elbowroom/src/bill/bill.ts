import type { AgentLog } from "@elbowroom/logs";
import { findLogs, type LogFile, readLog, UnreadableError, usualPlaces } from "@elbowroom/logs";
import { ElbowroomError } from "@elbowroom/messages";
import { addUpDollars } from "../cost/charge.js";
import { addUpCalls } from "../cost/totals.js";
import { nameOf, sourceOf } from "../input/files.js";
import { checkOutput, writeOutput } from "../input/write-output.js";
import { printJson } from "../print-json.js";
import { printable } from "../printable.js";
import { createProgress } from "../progress.js";
import { styleFor } from "../style.js";
import { sum } from "../sum.js";
import { UsageError } from "../usage-error.js";
import { type Account, Books } from "./books.js";
import type { Cause } from "./cache-misses.js";
import type { BillFlags } from "./flags.js";
import { addUpTrials, type Trial } from "./forecast.js";
import { renderPage } from "./page/page.js";
import { addUpRereads } from "./rereads.js";
import type { Statement } from "./statement.js";
import { renderText } from "./text-report.js";
import { tryTargets } from "./try-targets.js";

const TARGETS = [60_000, 100_000, 150_000];
// A forecast plays every step seven times, so by default it stops at either of these.
const MAX_FORECASTS = 5;
const MAX_FORECAST_STEPS = 600;

interface Entered extends Account {
  reopen(): Promise<AgentLog>;
}

/** `elbowroom bill`. */
export async function bill(paths: readonly string[], flags: BillFlags): Promise<void> {
  const skipped: Statement["skipped"] = [];
  const notes = new Set<string>();
  const skip = (path: string, reason: string) => skipped.push({ file: nameOf(path), reason });
  const found = findLogs({
    ...(paths.length > 0 && { paths: paths.filter((path) => path !== "-") }),
    onSkip: skip,
  });
  if (paths.includes("-")) found.push({ path: "-", changedAtMs: Date.now(), isPipe: true });
  for (const { path } of found) if (flags.html !== undefined) await checkOutput(flags.html, path);

  const books = new Books(flags.since);
  const files = found.filter(({ changedAtMs }) => changedAtMs >= (flags.since ?? 0));
  const accounts: Entered[] = [];
  let readable = found.length - files.length;
  const progress = createProgress(files.length);
  for (const file of files) {
    progress.advance("Reading logs");
    await unlessUnreadable(file.path, skip, async () => {
      const log = await openLog(file, (warning) => notes.add(`${nameOf(file.path)}: ${warning}`));
      const account = books.enter(nameOf(file.path), log, file.changedAtMs);
      readable++;
      if (!account) return;
      for (const note of log.notes ?? []) notes.add(note);
      accounts.push({ ...account, reopen: reopener(file, log) });
    });
  }
  progress.clear();
  for (const { file, reason } of skipped) console.error(`elbowroom: skipped ${file}: ${reason}`);
  if (readable === 0) throw new UsageError([nothingFound(paths), ...notes].join("\n"));

  const size = ({ billed }: Account) => sum(Object.values(billed.tokens), Number);
  const usd = ({ billed }: Account) => addUpDollars(billed.usdByKind);
  accounts.sort((a, b) => usd(b) - usd(a) || size(b) - size(a));
  const trials = await forecast(accounts, flags, (note) => notes.add(note));
  const conversations = accounts.map(({ billed }) => billed);
  const statement: Statement = {
    conversations,
    total: {
      conversations: conversations.length,
      ...addUpCalls(books.calls),
      steps: sum(conversations, ({ steps }) => steps),
      cacheMisses: byCause(conversations.flatMap(({ cacheMisses }) => cacheMisses)),
      rereads: addUpRereads(conversations.flatMap(({ rereads }) => rereads)),
      forecast: addUpTrials(trials),
    },
    since: flags.since === undefined ? null : new Date(flags.since).toISOString(),
    skipped,
    notes: [...notes],
  };

  if (flags.json) printJson(statement);
  else console.log(renderText(statement, styleFor(process.stdout)));
  if (flags.html !== undefined) {
    await writeOutput(flags.html, renderPage(statement));
    if (!flags.json) console.log(`\nWrote ${printable(flags.html)}`);
  }
}

async function forecast(accounts: Entered[], flags: BillFlags, note: (note: string) => void) {
  const billable = accounts.filter(({ counted }) => counted.size > 0);
  let steps = 0;
  const chosen = billable.slice(0, flags.forecasts ?? MAX_FORECASTS).filter(({ billed }, at) => {
    steps += billed.steps;
    return at === 0 || flags.forecasts !== undefined || steps <= MAX_FORECAST_STEPS;
  });
  const progress = createProgress(sum(chosen, ({ billed }) => billed.steps));
  const trials: Trial[] = [];
  const skip = (file: string, reason: string) => note(`No forecast for ${file}: ${reason}`);
  for (const { billed, counted, reopen } of chosen) {
    await unlessUnreadable(billed.file, skip, async () => {
      const log = await reopen();
      const calls = new Set(log.calls.filter((_, at) => counted.has(at)));
      const trial = await tryTargets(log, {
        targets: flags.target ?? TARGETS,
        isCounted: (call) => calls.has(call),
        onProgress: (share) => progress.advance("Forecasting", share * billed.steps),
      });
      if (!trial) return;
      trials.push(trial);
      billed.forecast = addUpTrials([trial]);
    });
  }
  progress.clear();
  return trials;
}

async function openLog({ path }: LogFile, warn: (message: string) => void): Promise<AgentLog> {
  const log = await readLog(sourceOf(path));
  log.warnings.forEach(warn);
  return log;
}

// Logs are let go of once they are added up, so that any number of them fits in memory.
function reopener(file: LogFile, log: AgentLog): Entered["reopen"] {
  if (!file.isPipe) return openLog.bind(undefined, file, noWarning);
  return async () => log;
}

function noWarning(): void {}

async function unlessUnreadable(
  path: string,
  skip: (path: string, reason: string) => void,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (
      !(
        error instanceof UsageError ||
        error instanceof UnreadableError ||
        error instanceof ElbowroomError
      )
    )
      throw error;
    skip(path, printable(error.message));
  }
}

function byCause(misses: Statement["conversations"][number]["cacheMisses"]) {
  const causes = new Set<Cause>(misses.map(({ cause }) => cause));
  return [...causes]
    .map((cause) => {
      const own = misses.filter((miss) => miss.cause === cause);
      const usd = own.some((miss) => miss.usd !== null) ? sum(own, (miss) => miss.usd ?? 0) : null;
      return { cause, count: own.length, tokens: sum(own, (miss) => miss.tokens), usd };
    })
    .sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || b.tokens - a.tokens);
}

function nothingFound(paths: readonly string[]): string {
  if (paths.length > 0) return "found no log to read.";
  const places = usualPlaces().map(({ path }) => `  ${path}`);
  return ["found no log to read. Name a file or a folder. These were searched:", ...places].join(
    "\n",
  );
}
