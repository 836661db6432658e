import { basename } from "node:path";
import type { Conversation } from "@elbowroom/messages/entries";
import { formatCount, plural, shortCount } from "../../format.js";
import { type Chart, chart, ticks } from "../../page/chart.js";
import { renderDocument } from "../../page/document.js";
import { html, type Markup } from "../../page/markup.js";
import { notes, section, table } from "../../page/parts.js";
import type { ReplayResult, ScoredRun } from "../result.js";
import * as words from "../wording.js";
import { compactionList, lookUpList, markRows } from "./events.js";

const SCRIPT = `
const reveal = (hash) => document.getElementById(hash.slice(1))?.setAttribute("open", "");
addEventListener("click", ({ target }) => target.hash && reveal(target.hash));
if (location.hash) reveal(location.hash);
`;
const CAPTIONS = {
  size: "Tokens in each request. Select a mark to open that step.",
  bill: "The running total, in tokens: those read from the cache × 0.1, the rest × 1.25.",
};

/** A replay's result as one self-contained page. */
export function renderPage(
  result: ReplayResult,
  runs: readonly ScoredRun[],
  conversation: Conversation,
): string {
  const name = basename(result.file);
  const lookUps = `${plural(result.lookUps.length, "message")} of the user's had earlier ones quoted back.`;
  const losses = words
    .listLosses(result)
    .map(({ heading, lines }) => [
      notes([heading]),
      lines.length > 0 && html`<pre tabindex="0">\n${lines.join("\n")}</pre>`,
    ]);
  const main = html`<h1><small>Elbowroom replay</small>${name}</h1>
<dl class="setup">${words.describeSetup(result).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${tiles(result)}
${section("size", "Context size", CAPTIONS.size, sizeChart(result))}
${section("cost", "Bill", CAPTIONS.bill, billChart(runs), comparison(result, runs))}
${section("forgotten", "Forgotten", "", losses)}
${section("look-ups", "Quoted back", lookUps, lookUpList(result))}
${section("compactions", "Compactions", words.describeWork(result), compactionList(result, conversation))}
<footer>${notes([...words.explainMeasures(result), ...result.notes, ...result.warnings])}</footer>`;
  return renderDocument({ title: `Replay of ${name}`, main, script: SCRIPT });
}

function sizeChart(result: ReplayResult): Markup {
  const { limit, target, timeline } = result;
  const line = timeline.map(({ tokens }, at) => ({ x: at + 1, y: tokens }));
  const y = typeof target === "number" ? Math.min(target, limit) : limit;
  return stepChart({
    description: "Tokens in each step's request, against the limit",
    series: [{ id: "elbowroom", label: "Elbowroom", line, isFilled: true }],
    limit: { y, label: `${y < limit ? "Target" : "Limit"} ${formatCount(y)}` },
    markRows: markRows(result),
  });
}

function billChart(runs: readonly ScoredRun[]): Markup {
  const series = runs.map(({ id, label, steps }) => {
    return { id, label, line: steps.map(({ bill }, at) => ({ x: at + 1, y: bill })) };
  });
  return stepChart({ description: "The bill so far at each step, for each strategy", series });
}

function stepChart(content: Omit<Chart, "x" | "y">): Markup {
  const points = content.series.flatMap(({ line }) => line);
  const top = 1.12 * points.reduce((most, { y }) => Math.max(most, y), content.limit?.y ?? 1);
  const steps = points.at(-1)?.x ?? 1;
  return chart({
    ...content,
    x: { title: "Step", from: 1, to: steps, ticks: [1, ...ticks(steps, 6).filter((x) => x > 1)] },
    y: { to: top, ticks: ticks(top, 5), label: shortCount },
  });
}

function tiles(result: ReplayResult): Markup {
  const { steps, brokenRequests, refusedRequests, misses, quotingSteps, actions } = result;
  const { MEASURES } = words;
  const tile = ({ title, show }: words.MeasureWording, caption: string) =>
    html`<div class="tile">${title}<b>${show(result)}</b>${caption}</div>`;
  const gone = `${formatCount(result.forgottenActions.length)} of ${formatCount(actions)} gone at the end`;
  const memory =
    (result.facts.length > 0 &&
      tile(MEASURES.facts, `${MEASURES.asked.show(result)} when asked`)) ||
    (actions > 0 && tile(MEASURES.actions, gone)) ||
    tile(MEASURES.users, "shown whole");
  return html`<div class="tiles">
<div class="tile ${brokenRequests > 0 && "broken"}">Broken requests<b>${formatCount(brokenRequests)}</b>of ${formatCount(steps)}; ${formatCount(refusedRequests)} would be refused</div>
${tile(MEASURES.lines, `misses on ${formatCount(misses)} of ${formatCount(quotingSteps)} steps`)}
${memory}
${tile(MEASURES.bill, `of never compacting${result.usd === null ? "" : `, or ${MEASURES.usd.show(result)}`}`)}
</div>`;
}

function comparison(result: ReplayResult, runs: readonly ScoredRun[]): Markup {
  const columns = words.measuresOf(result);
  const rows = runs.map(({ id, label, measures }) => {
    const cells = columns.map(({ show, isAlarming }) =>
      isAlarming?.(measures) ? html`<span class="broken">${show(measures)}</span>` : show(measures),
    );
    return { cells: [label, ...cells], kind: id === "elbowroom" ? "ours" : "" };
  });
  return html`${table(["", ...columns.map(({ title }) => title)], rows)}${notes(runs.flatMap(words.describeFaults))}`;
}
