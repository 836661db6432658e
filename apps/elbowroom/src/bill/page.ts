import { formatCount, formatUsd, plural, shortCount } from "../format.js";
import { chart, type Series, ticks } from "../page/chart.js";
import { renderDocument } from "../page/document.js";
import { html, type Markup } from "../page/markup.js";
import { andMore, notes, section, table } from "../page/parts.js";
import { oneLine } from "../printable.js";
import type { Forecast, Projection } from "./forecast/forecast.js";
import type { Amount, BilledConversation, Statement } from "./statement.js";
import * as words from "./wording.js";

// These keep the page of a year's logs small enough to open.
const MAX_ROWS = 100;
const MAX_TOOLS = 8;

const CAPTIONS = {
  rereads: "Each tool's results, sent again with every later request.",
  misses: "What they cost beyond a read from the cache.",
  forecast:
    "The bill under each target, against what the agent could no longer see. Lower and further left is better.",
  conversations: "The dearest first. Open one for its cache misses and subagents.",
};

const STYLE = `
main > p { margin: 0 }
tr.control > * { color: var(--quiet) }
tr.control th { padding-left: 14px }
tr.target > * { border-bottom: 0; padding-bottom: 0; font-weight: 600 }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); column-gap: 14px }
.scroll { margin-top: 8px }
.bar { width: 28% }
#groups tbody th { overflow-wrap: anywhere; min-width: 6em }
.bar i { display: block; height: 10px; min-width: 1px; border-radius: 3px; background: var(--blue) }
.plot { height: 300px }
.key::before, .key.noCompaction::before { width: 10px; height: 10px; border: 0; border-radius: 50%; background: var(--hue) }
.point { position: absolute; width: 11px; height: 11px; translate: -50% 50%; border: 1px solid var(--card); border-radius: 50%; background: var(--hue); color: var(--hue) }
.point span { position: absolute; left: 9px; bottom: 8px }
.point.elbowroom span { top: 9px; left: -8px }
.point.noCompaction span { display: none }
.event > summary span { color: var(--quiet); font-size: 13px }
.event .path { flex-basis: 100%; padding-left: 15px; font: 12px var(--mono) }
@media (max-width: 640px) { .bar { display: none } figure { margin-left: 40px } figcaption { margin-left: -40px } }
`;

/** A statement as one self-contained page. It holds names and figures, and no conversation's text. */
export function renderPage(statement: Statement): string {
  const { total, by, conversations, skipped } = statement;
  const { rereads = [], cacheMisses = [], forecast } = total;
  const title = words.describeTotal(statement);
  const groups = words.listGroups(statement);
  const tools = rereads.slice(0, MAX_TOOLS).map((one) => amountRow(one, oneLine(one.name, 40)));
  const misses = cacheMisses.map((one) =>
    amountRow(one, words.CAUSES[one.cause], formatCount(one.count)),
  );
  const unread = skipped.map(({ file, reason }) => `${file}: ${reason}`);

  const main = html`<h1><small>Elbowroom bill</small>${title}</h1>
${notes([words.PRICES_NOTE, ...words.listCaveats(statement)])}
${by !== null && section("groups", `By ${by}`, "", table(groups.titles, groups.rows))}
${section("cost", "What it cost", "", table(["", "Cost", "Share", ""], words.listKinds(statement)))}
<div class="pair">
${section("rereads", "Results reread", CAPTIONS.rereads, table(["Tool", "Tokens", "Cost"], tools))}
${section("misses", "Cache misses", CAPTIONS.misses, table(["Cause", "Count", "Tokens", "Cost"], misses))}
</div>
${forecast !== null && section("forecast", words.describeForecast(statement), CAPTIONS.forecast, plot(forecast), forecastTable(forecast), notes(words.explainForecast(forecast)))}
${section("conversations", "Conversations", CAPTIONS.conversations, conversations.slice(0, MAX_ROWS).map(conversation), andMore(conversations, MAX_ROWS))}
<footer>${notes([...words.listWithheld(statement), ...unread])}</footer>`;
  return renderDocument({ title: `The bill: ${title}`, main, style: STYLE });
}

function amountRow({ tokens, usd }: Amount, ...cells: string[]) {
  return { cells: [...cells, shortCount(tokens), formatUsd(usd)] };
}

function conversation(billed: BilledConversation): Markup {
  const { usd, agent, model, date, file } = words.describeConversation(billed);
  const about = [agent, model, plural(billed.steps, "step"), date].filter(Boolean).join(" · ");
  const { cacheMisses = [], subagents, forecast } = billed;
  const misses = cacheMisses.slice(0, MAX_ROWS).map((one) => {
    const step = `${one.subagent ? "a subagent's " : ""}${one.step}`;
    return amountRow(one, words.CAUSES[one.cause], step);
  });
  const helpers = subagents.slice(0, MAX_ROWS).map((one) => {
    const names = [one.id ?? one.file, one.model ?? ""].map((name) => oneLine(name, 40));
    return { cells: [...names, formatCount(one.steps), words.markedUsd(one)] };
  });
  return html`<details class="event"><summary><b>${usd}</b><span>${about}</span><span class="path">${file}</span></summary>
${table(["Cache miss", "Step", "Tokens", "Cost"], misses)}${andMore(cacheMisses, MAX_ROWS)}
${helpers.length > 0 && table(["Subagent", "Model", "Steps", "Cost"], helpers)}${andMore(subagents, MAX_ROWS)}
${forecast !== null && html`<h3>Forecast</h3>${forecastTable(forecast)}`}
</details>`;
}

function forecastTable(forecast: Forecast): Markup {
  const rows = forecast.targets.flatMap((target) => {
    const label = `Target ${words.describeTarget(target.targetTokens)}`;
    return [
      { cells: [label, ...words.describeProjection(target)], kind: "target" },
      { cells: ["A plain cut", ...words.describeProjection(target.cutToHalf)], kind: "control" },
    ];
  });
  return table(words.PROJECTION_TITLES, [{ cells: words.describeActual(forecast) }, ...rows]);
}

/** Cost against what is forgotten, with a dot for each target. */
function plot({ actual, targets }: Forecast): Markup {
  const series = (id: string, label: string, dots: ReturnType<typeof dot>[]): Series => {
    // `auto` is no size, and so has no place on the line through the sizes.
    return { id, label, dots, line: dots.filter((one) => one.label !== "auto") };
  };
  const ours = targets.map((one) => dot(one, words.describeTarget(one.targetTokens)));
  const cuts = targets.map((one) => dot(one.cutToHalf, words.describeTarget(one.targetTokens)));
  const asRun = dot(actual, "As it ran");
  const right = Math.max(1, ...[asRun, ...ours, ...cuts].map(({ x }) => x)) * 1.12;
  const top = Math.max(...[asRun, ...ours, ...cuts].map(({ y }) => y)) * 1.15 || 1;
  const title = "Quoted lines that were out of view";
  const label = (y: number) => (actual.usd === null ? `${y}%` : `$${shortCount(y)}`);
  return chart({
    description:
      "The bill against the share of quoted lines that are out of view, as in the table below",
    x: { title, from: 0, to: right, ticks: ticks(right, 5, 0.1), unit: "%" },
    y: { to: top, ticks: ticks(top, 5, 0.001), label },
    series: [
      series("noCompaction", "As it ran", [asRun]),
      series("elbowroom", "Elbowroom", ours),
      series("cutToHalf", "A plain cut to half", cuts),
    ],
  });
}

function dot(projection: Projection, label: string) {
  const [bill, saving, misses] = words.describeProjection(projection);
  return {
    x: 100 * (1 - (projection.quotedLinesVisible ?? 1)),
    y: projection.usd ?? 100 * (1 - projection.savedShare),
    label,
    title: `${label}: bill ${bill}, saving ${saving}, misses ${misses}`,
  };
}
