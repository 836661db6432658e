import { percent } from "../replay/wording.js";
import { bar, formatCount, type Style } from "../style.js";
import { table } from "../table.js";
import type { Statement } from "./statement.js";
import {
  CAUSES,
  describeConversation,
  describeForecastScope,
  describeProspect,
  describeScope,
  explainForecast,
  LIST_PRICES,
  listCaveats,
  listKinds,
  oneLine,
  shortCount,
  usd,
} from "./wording.js";

// These keep it to one screen. The page and --json have the rest.
const MAX_CONVERSATIONS = 4;
const MAX_TOOLS = 4;
const COLUMNS = 80;

/** A statement, for a terminal. */
export function renderText(statement: Statement, style: Style): string {
  const sections = [
    cost(statement, style),
    dearest(statement, style),
    causes(statement, style),
    forecast(statement, style),
    listCaveats(statement).map(style.dim),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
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
      : [style.bold(`${usd(total)} for ${scope}`), style.dim(LIST_PRICES)];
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
  const room = Math.max(24, (process.stdout.columns || COLUMNS) - width - 2);
  // A log's name differs from the next at its end.
  const file = (name: string) => (name.length > room ? `…${name.slice(1 - room)}` : name);
  return lines.map((line, at) => {
    const one = shown[at - 1];
    return one ? `${line.padEnd(width)}  ${style.dim(file(one.file))}` : line;
  });
}

function causes({ total }: Statement, style: Style): string[] {
  const amount = (one: { usd: number | null; tokens: number }) =>
    one.usd === null ? shortCount(one.tokens) : usd(one.usd);
  const tools = total.rereads
    .slice(0, MAX_TOOLS)
    .map((one) => [oneLine(one.name, 26), amount(one)]);
  const misses = total.cacheMisses.map((one) => [
    CAUSES[one.cause],
    formatCount(one.count),
    amount(one),
  ]);
  if (tools.length + misses.length === 0) return [];
  const unit = total.usd === null ? "Tokens" : "Cost";
  const titles = ["Results reread", unit, "", "Cache misses", "Count", unit].map(style.bold);
  const rows = Array.from({ length: Math.max(tools.length, misses.length) }, (_, at) => [
    ...(tools[at] ?? [at ? "" : "None", ""]),
    "",
    ...(misses[at] ?? [at ? "" : "None"]),
  ]);
  return table([titles, ...rows], "lrllrr");
}

function forecast(statement: Statement, style: Style): string[] {
  const { forecast } = statement.total;
  if (!forecast) return [];
  const [bill, , ...forgotten] = describeProspect(forecast.actual);
  const rows = forecast.targets.map((target) => {
    const [cost, saving, misses, lines] = describeProspect(target);
    const [, , cutMisses, cutLines] = describeProspect(target.cutToHalf);
    const paint = target.savedShare < -0.005 ? style.red : style.green;
    const control = [percent(target.cutToHalf.savedShare), cutMisses, cutLines].join(", ");
    const label = `--target ${shortCount(target.targetTokens)}`;
    return [label, cost, paint(saving), misses, lines, style.dim(control)];
  });
  const titles = ["", "Bill", "Net saving", "Misses", "Quoted lines", "A plain cut"];
  return [
    style.bold(`Forecast for ${describeForecastScope(statement, forecast)}`),
    ...table([titles.map(style.bold), ["As it ran", bill, "", ...forgotten], ...rows], "lrrrrr"),
    ...explainForecast(forecast).map(style.dim),
  ];
}
