import { formatCount, percent, shortCount } from "../format.js";
import { oneLine } from "../printable.js";
import { bar, type Style } from "../style.js";
import { table } from "../table.js";
import type { Statement } from "./statement.js";
import {
  CAUSES,
  describeConversation,
  describeForecastScope,
  describeProjection,
  describeScope,
  describeTarget,
  explainForecast,
  listCaveats,
  listGroups,
  listKinds,
  listWithheld,
  markedUsd,
  PRICES_NOTE,
  usd,
} from "./wording.js";

// These keep it to one screen. The page and --json have the rest.
const MAX_CONVERSATIONS = 4;
const MAX_TOOLS = 4;
const COLUMNS = 80;
const GROUP_FIGURES_WIDTH = 56;

/** What it cost, for a terminal. */
export function renderTotals(statement: Statement, style: Style): string {
  const list = statement.by ? groups(statement, style) : dearest(statement, style);
  return [cost(statement, style), list, listCaveats(statement).map(style.dim)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function groups(statement: Statement, style: Style): string[] {
  const { titles, rows } = listGroups(statement);
  if (rows.length === 0) return [];
  const lines = rows.map(({ cells: [name = "", ...figures], share }) => [
    lastChars(name, (process.stdout.columns || COLUMNS) - GROUP_FIGURES_WIDTH),
    ...figures,
    style.cyan(bar(share, 8).replaceAll("░", "")),
  ]);
  return table([titles.map(style.bold), ...lines], "lrrrrrl");
}

// The name of a log or a project differs from the next at its end.
function lastChars(name: string, room: number): string {
  const count = Math.max(24, room);
  return name.length > count ? `…${name.slice(1 - count)}` : name;
}

function cost(statement: Statement, style: Style): string[] {
  const scope = describeScope(statement);
  const rows = listKinds(statement).map((kind) => [
    kind.label,
    kind.usd,
    percent(kind.share),
    `${kind.tokens} tokens`,
    style.cyan(bar(kind.share).replaceAll("░", "")),
  ]);
  const total = statement.total.usd;
  const heading =
    total === null
      ? [style.bold(scope)]
      : [style.bold(`${markedUsd(statement.total)} for ${scope}`), style.dim(PRICES_NOTE)];
  return [...heading, ...table(rows, "lrrrl")];
}

function dearest({ conversations }: Statement, style: Style): string[] {
  if (conversations.length === 0) return [];
  const shown = conversations.slice(0, MAX_CONVERSATIONS).map(describeConversation);
  const rows = shown.map((one) => [one.usd, one.steps, one.date, one.agent]);
  const lines = table(
    [["Dearest", "Steps", "Last call", "Agent"].map(style.bold), ...rows],
    "rrll",
  );
  const width = Math.max(...lines.slice(1).map((line) => line.length));
  const room = (process.stdout.columns || COLUMNS) - width - 2;
  return lines.map((line, at) => {
    const one = shown[at - 1];
    return one ? `${line.padEnd(width)}  ${style.dim(lastChars(one.file, room))}` : line;
  });
}

/** Why it cost that. */
export function renderCauses({ total }: Statement, style: Style): string {
  const { rereads = [], cacheMisses = [] } = total;
  const amount = (one: { usd: number | null; tokens: number }) =>
    one.usd === null ? shortCount(one.tokens) : usd(one.usd);
  const tools = rereads.slice(0, MAX_TOOLS).map((one) => [oneLine(one.name, 26), amount(one)]);
  const misses = cacheMisses.map((one) => [CAUSES[one.cause], formatCount(one.count), amount(one)]);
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
  return [...forecast(statement, style), ...listWithheld(statement).map(style.yellow)].join("\n");
}

function forecast(statement: Statement, style: Style): string[] {
  const { forecast } = statement.total;
  if (!forecast) return [];
  const [bill, , ...forgotten] = describeProjection(forecast.actual);
  const rows = forecast.targets.map((target) => {
    const [cost, saving, misses, lines] = describeProjection(target);
    const [, , cutMisses, cutLines] = describeProjection(target.cutToHalf);
    const paint = target.savedShare < -0.005 ? style.red : style.green;
    const control = [percent(target.cutToHalf.savedShare), cutMisses, cutLines].join(", ");
    const label = `--target ${describeTarget(target.targetTokens)}`;
    return [label, cost, paint(saving), misses, lines, style.dim(control)];
  });
  const titles = ["", "Bill", "Net saving", "Misses", "Quoted lines", "A plain cut"];
  return [
    style.bold(`Forecast for ${describeForecastScope(statement, forecast)}`),
    ...table([titles.map(style.bold), ["As it ran", bill, "", ...forgotten], ...rows], "lrrrrr"),
    ...explainForecast(forecast).map(style.dim),
  ];
}
