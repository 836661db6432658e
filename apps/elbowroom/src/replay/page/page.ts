import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Conversation } from "@elbowroom/messages/entries";
import { plural } from "../../plural.js";
import { formatCount } from "../../style.js";
import type { ReplayResult } from "../result.js";
import type { Run } from "../run-strategy.js";
import {
  COLUMNS,
  describeFaults,
  describeSetup,
  describeWork,
  seconds,
  shortCount,
} from "../wording.js";
import { chart } from "./chart.js";
import { eventLanes, eventList, findEvents } from "./events.js";
import { html, Markup } from "./markup.js";
import { STYLESHEET } from "./stylesheet.js";

const SCRIPT = `
const reveal = (hash) => document.getElementById(hash.slice(1))?.setAttribute("open", "");
addEventListener("click", ({ target }) => target.hash && reveal(target.hash));
if (location.hash) reveal(location.hash);
`;

// A second guard behind escaping: the page can load nothing, and can run only the script above.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; " +
  `script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** A replay's result as one self-contained page. */
export function renderPage(
  result: ReplayResult,
  runs: readonly Run[],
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
    limit: { value: result.limit, label: `Limit ${formatCount(result.limit)}` },
    lanes: eventLanes(events, result.timeline),
  });
  const cost = chart({
    description: "Input cost so far at each step, for each strategy",
    series: runs.map(({ id, label, steps }) => ({ id, label, values: steps.map((s) => s.cost) })),
  });

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Replay of ${name}</title>
<style>${new Markup(STYLESHEET)}</style>
<main>
<h1><small>Elbowroom replay</small>${name}</h1>
<dl class="setup">${describeSetup(result).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${tiles(result)}
<section id="size"><h2>Context size</h2><p>Tokens in each request. Select a mark to open that step.</p>${size}</section>
<section id="cost"><h2>Input cost</h2><p>The running total, in tokens: those read from the cache × 0.1, the rest × 1.25.</p>${cost}${comparison(runs)}</section>
<section id="compactions"><h2>Compactions</h2><p>${describeWork(result)}</p>${eventList(events, conversation)}</section>
<footer>
<p>Needed-fact recall is the share of the file names and identifiers that the next reply used, and that the history held, which the request still shows. It only stands in for task success: a bare list of names would win it.</p>
<p>User messages is the share of the user's messages so far that a request still shows whole.</p>
${[...result.notes, ...result.warnings].map((note) => html`<p>${note}</p>`)}
</footer>
</main>
<script>${new Markup(SCRIPT)}</script>
</html>
`.source;
}

function tiles(result: ReplayResult): Markup {
  const { steps, waitedMs, summarizerCost, neededFacts, brokenRequests } = result;
  const captions = [
    `of ${formatCount(steps)}`,
    `${seconds(waitedMs)} of it simulated waiting`,
    summarizerCost ? `${shortCount(summarizerCost)} of it for summaries` : "tokens at cache prices",
    `over ${plural(neededFacts, "fact")}`,
  ];
  return html`<div class="tiles">${COLUMNS.slice(0, captions.length).map(
    ({ title, show }, at) =>
      html`<div class="tile ${at === 0 && brokenRequests > 0 && "broken"}">${title}<b>${show(result)}</b>${captions[at]}</div>`,
  )}</div>`;
}

function comparison(runs: readonly Run[]): Markup {
  const rows = runs.map(
    ({ label, measures }) =>
      html`<tr><th scope="row">${label}</th>${COLUMNS.map(
        ({ show }, at) =>
          html`<td class="${at === 0 && measures.brokenRequests > 0 && "broken"}">${show(measures)}</td>`,
      )}</tr>`,
  );
  return html`<div class="scroll"><table>
<thead><tr><th></th>${COLUMNS.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table></div>${runs.flatMap(describeFaults).map((line) => html`<p>${line}</p>`)}`;
}
