import { formatCount, formatUsd, percent, shortCount } from "../format.js";
import { oneLine } from "../printable.js";
import { type Style, shareBar } from "../style.js";
import { paragraphs, table } from "../table.js";
import type { Amount, Statement } from "./statement.js";
import * as words from "./wording.js";

// These keep it to one screen. The page and --json have the rest.
const MAX_CONVERSATIONS = 4;
const MAX_TOOLS = 4;
const COLUMNS = 80;
const GROUP_FIGURES_WIDTH = 56;

/** What it cost, for a terminal. */
export function renderTotals(statement: Statement, style: Style): string {
  const note = statement.total.usd === null ? [] : [style.dim(words.PRICES_NOTE)];
  const kinds = words
    .listKinds(statement)
    .map(({ cells, share }) => [...cells, shareBar(share, style)]);
  return paragraphs(
    [style.bold(words.describeTotal(statement)), ...note, ...table(kinds, "lrrrl")],
    statement.by ? groups(statement, style) : dearest(statement, style),
    words.listCaveats(statement).map(style.dim),
  );
}

function groups(statement: Statement, style: Style): string[] {
  const { titles, rows } = words.listGroups(statement);
  const lines = rows.map(({ cells: [name = "", ...figures], share }) => [
    lastChars(name, GROUP_FIGURES_WIDTH),
    ...figures,
    shareBar(share, style, 8),
  ]);
  return rows.length > 0 ? table([titles.map(style.bold), ...lines], "lrrrrrl") : [];
}

function dearest({ conversations }: Statement, style: Style): string[] {
  const shown = conversations.slice(0, MAX_CONVERSATIONS).map(words.describeConversation);
  const titles = ["Dearest", "Steps", "Last call", "Agent"].map(style.bold);
  const rows = shown.map((one) => [one.usd, one.steps, one.date, one.agent]);
  const [heading = "", ...lines] = table([titles, ...rows], "rrll");
  const width = Math.max(...lines.map((line) => line.length)) + 2;
  const named = shown.map(
    ({ file }, at) => lines[at]?.padEnd(width) + style.dim(lastChars(file, width)),
  );
  return named.length > 0 ? [heading, ...named] : [];
}

// The name of a log or a project differs from the next at its end.
function lastChars(name: string, takenColumns: number): string {
  const count = Math.max(24, (process.stdout.columns || COLUMNS) - takenColumns);
  return name.length > count ? `…${name.slice(1 - count)}` : name;
}

/** Why it cost that. */
export function renderCauses({ total }: Statement, style: Style): string {
  const { rereads = [], cacheMisses = [] } = total;
  const amount = ({ usd, tokens }: Amount) => (usd === null ? shortCount(tokens) : formatUsd(usd));
  const tools = rereads.slice(0, MAX_TOOLS).map((one) => [oneLine(one.name, 26), amount(one)]);
  const misses = cacheMisses.map((one) => [
    words.CAUSES[one.cause],
    formatCount(one.count),
    amount(one),
  ]);
  if (tools.length + misses.length === 0) return "";
  const unit = total.usd === null ? "Tokens" : "Cost";
  const titles = ["Results reread", unit, "", "Cache misses", "Count", unit].map(style.bold);
  const rows = Array.from({ length: Math.max(tools.length, misses.length) }, (_, at) => [
    ...(tools[at] ?? [at ? "" : "None", ""]),
    "",
    ...(misses[at] ?? [at ? "" : "None"]),
  ]);
  return table([titles, ...rows], "lrllrr").join("\n");
}

/** What a target would change. */
export function renderForecast(statement: Statement, style: Style): string {
  const { forecast } = statement.total;
  const withheld = words.listWithheld(statement).map(style.yellow);
  if (!forecast) return withheld.join("\n");
  const rows = forecast.targets.map((target) => {
    const [cost, saving, misses, lines] = words.describeProjection(target);
    const [, , ...forgotten] = words.describeProjection(target.cutToHalf);
    const paint = target.savedShare < -0.005 ? style.red : style.green;
    const control = [percent(target.cutToHalf.savedShare), ...forgotten].join(", ");
    const label = `--target ${words.describeTarget(target.targetTokens)}`;
    return [label, cost, paint(saving), misses, lines, style.dim(control)];
  });
  const titles = [...words.PROJECTION_TITLES, "A plain cut"].map(style.bold);
  return [
    style.bold(words.describeForecast(statement)),
    ...table([titles, words.describeActual(forecast), ...rows], "lrrrrr"),
    ...words.explainForecast(forecast).map(style.dim),
    ...withheld,
  ].join("\n");
}
