import { findLogs, type LogFile, usualPlaces } from "@elbowroom/logs";
import { Prices } from "../cost/prices.js";
import { nameOf, unlessUnreadable } from "../input/files.js";
import { checkOutput, writeOutput } from "../input/write-output.js";
import { printable, printJson } from "../printable.js";
import { createProgress } from "../progress.js";
import { styleFor } from "../style.js";
import { UsageError } from "../usage-error.js";
import { type Account, openAccounts } from "./accounts.js";
import { addUp } from "./add-up.js";
import type { BillFlags } from "./flags.js";
import type { Statement } from "./statement.js";
import { renderCauses, renderForecast, renderTotals } from "./text-report.js";

/** `elbowroom bill`. Each part is shown as soon as it is known, and loads only what it needs. */
export async function bill(paths: readonly string[], flags: BillFlags): Promise<void> {
  const { by, html } = flags;
  const prices = new Prices(flags.price);
  const { statement, bills } = addUp(await readAccounts(paths, flags), prices, flags);

  const style = styleFor(process.stdout);
  const show = (text: string, gap = "\n") => !flags.json && text && console.log(gap + text);
  show(renderTotals(statement, style), "");
  const isBrief = by && html === undefined && !flags.target && !flags.forecasts;
  if (!isBrief) {
    const known = statement.notes.length;
    const { addCauses } = await import("./causes.js");
    await addCauses(statement, bills, prices);
    show(renderCauses(statement, style));
    if (flags.forecasts !== 0) {
      const { addForecasts } = await import("./forecast/add-forecasts.js");
      await addForecasts(statement, bills, prices, flags);
      show(renderForecast(statement, style));
    }
    show(statement.notes.slice(known).map(style.dim).join("\n"));
  }

  if (flags.json) printJson(statement);
  if (html !== undefined) {
    const { renderPage } = await import("./page.js");
    await writeOutput(html, renderPage(statement));
    show(`Wrote ${printable(html)}`);
  }
}

async function readAccounts(paths: readonly string[], { since = 0, html }: BillFlags) {
  const skipped: Statement["skipped"] = [];
  const skip = (path: string, reason: string) => {
    skipped.push({ file: nameOf(path), reason });
    return [];
  };
  const named = paths.filter((path) => path !== "-");
  const found: LogFile[] = [
    ...findLogs({ ...(paths.length > 0 && { paths: named }), onSkip: skip }),
    ...(paths.includes("-") ? [{ path: "-", changedAtMs: Date.now(), isPipe: true }] : []),
  ];
  for (const { path } of found) if (html !== undefined) await checkOutput(html, path);

  const files = found.filter(({ changedAtMs }) => changedAtMs >= since);
  const accounts: Account[] = [];
  const progress = createProgress(files.length);
  for (const file of files) {
    progress.advance("Reading logs");
    const open = () => openAccounts(file);
    accounts.push(...(await unlessUnreadable(open, (why) => skip(file.path, why))));
  }
  progress.clear();
  for (const { file, reason } of skipped) console.error(`elbowroom: skipped ${file}: ${reason}`);
  if (accounts.length === 0 && files.length === found.length) throw nothingFound(paths);
  return { accounts, skipped };
}

function nothingFound(paths: readonly string[]): UsageError {
  if (paths.length > 0) return new UsageError("found no log to read.");
  const places = usualPlaces().map(({ path }) => `\n  ${path}`);
  return new UsageError(
    `found no log to read. Name a file or a folder. These were searched:${places.join("")}`,
  );
}
