import { basename } from "node:path";
import type { Conversation } from "@elbowroom/messages/entries";
import { formatCount } from "../../format.js";
import { renderDocument } from "../../page/document.js";
import { html, type Markup } from "../../page/markup.js";
import type { ReplayResult, ScoredRun } from "../result.js";
import {
  describeFaults,
  describeSetup,
  describeWork,
  explainMeasures,
  MEASURES,
  type Measure,
  measuresOf,
} from "../wording.js";
import { chart } from "./chart.js";
import { eventList, eventRows, findEvents } from "./events.js";
import { lookUpList, lookUpRow, lossList } from "./memory.js";

const SCRIPT = `
const reveal = (hash) => document.getElementById(hash.slice(1))?.setAttribute("open", "");
addEventListener("click", ({ target }) => target.hash && reveal(target.hash));
if (location.hash) reveal(location.hash);
`;

/** A replay's result as one self-contained page. */
export function renderPage(
  result: ReplayResult,
  runs: readonly ScoredRun[],
  conversation: Conversation,
): string {
  const name = basename(result.file);
  const events = findEvents(result);
  const size = chart({
    description: "Tokens in each step's request, against the limit",
    series: [
      {
        id: "elbowroom",
        label: "Elbowroom",
        values: result.timeline.map(({ tokens }) => tokens),
        isFilled: true,
      },
    ],
    limit: nearestLimit(result),
    markRows: [...eventRows(events, result.timeline), lookUpRow(result)],
  });
  const cost = chart({
    description: "The bill so far at each step, for each strategy",
    series: runs.map(({ id, label, steps }) => ({ id, label, values: steps.map((s) => s.bill) })),
  });

  const main = html`<h1><small>Elbowroom replay</small>${name}</h1>
<dl class="setup">${describeSetup(result).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${tiles(result)}
<section id="size"><h2>Context size</h2><p>Tokens in each request. Select a mark to open that step.</p>${size}</section>
<section id="cost"><h2>Bill</h2><p>The running total, in tokens: those read from the cache × 0.1, the rest × 1.25.</p>${cost}${comparison(runs, measuresOf(result))}</section>
<section id="forgotten"><h2>Forgotten</h2>${lossList(result)}</section>
<section id="look-ups"><h2>Quoted back</h2>${lookUpList(result)}</section>
<section id="compactions"><h2>Compactions</h2><p>${describeWork(result)}</p>${eventList(events, conversation)}</section>
<footer>
${[...explainMeasures(result), ...result.notes, ...result.warnings].map((note) => html`<p>${note}</p>`)}
</footer>`;
  return renderDocument({ title: `Replay of ${name}`, main, script: SCRIPT });
}

function nearestLimit({ limit, target }: ReplayResult) {
  return typeof target === "number" && target < limit
    ? { value: target, label: `Target ${formatCount(target)}` }
    : { value: limit, label: `Limit ${formatCount(limit)}` };
}

function tiles(result: ReplayResult): Markup {
  const { steps, brokenRequests, refusedRequests, misses, quotingSteps } = result;
  const tile = ({ title, show }: Measure, caption: string) =>
    html`<div class="tile">${title}<b>${show(result)}</b>${caption}</div>`;
  const dollars = result.usd === null ? "" : `, or ${MEASURES.usd.show(result)}`;
  return html`<div class="tiles">
<div class="tile ${brokenRequests > 0 && "broken"}">Broken requests<b>${formatCount(brokenRequests)}</b>of ${formatCount(steps)}; ${formatCount(refusedRequests)} would be refused</div>
${tile(MEASURES.lines, `misses on ${formatCount(misses)} of ${formatCount(quotingSteps)} steps`)}
${result.facts.length > 0 ? tile(MEASURES.facts, `${MEASURES.asked.show(result)} when asked`) : result.actions > 0 ? tile(MEASURES.actions, `${formatCount(result.forgottenActions.length)} of ${formatCount(result.actions)} gone at the end`) : tile(MEASURES.users, "shown whole")}

${tile(MEASURES.bill, `of never compacting${dollars}`)}
</div>`;
}

function comparison(runs: readonly ScoredRun[], columns: readonly Measure[]): Markup {
  const rows = runs.map(
    ({ label, measures }) =>
      html`<tr><th scope="row">${label}</th>${columns.map(
        ({ show, isAlarming }) =>
          html`<td class="${isAlarming?.(measures) && "broken"}">${show(measures)}</td>`,
      )}</tr>`,
  );
  return html`<div class="scroll"><table>
<thead><tr><th></th>${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table></div>${runs.flatMap(describeFaults).map((line) => html`<p>${line}</p>`)}`;
}
