import { formatCount, percent, plural, shortCount } from "../../format.js";
import { renderDocument } from "../../page/document.js";
import { html, type Markup } from "../../page/markup.js";
import { share } from "../../page/ticks.js";
import { oneLine } from "../../printable.js";
import type { Forecast } from "../forecast/forecast.js";
import type { BilledConversation, Statement } from "../statement.js";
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
} from "../wording.js";
import { plot } from "./plot.js";

// These keep the page of a year's logs small enough to open.
const MAX_CONVERSATIONS = 100;
const MAX_ROWS = 100;
const MAX_TOOLS = 8;

const STYLE = `
.note { margin: 0 }
tbody tr:first-child > * { font-weight: 400 }
thead th:first-child { padding-left: 0; text-align: left }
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
.axis-title { text-align: center }
.event > summary span { color: var(--quiet); font-size: 13px }
.event .path { flex-basis: 100%; padding-left: 15px; font: 12px var(--mono) }
@media (max-width: 640px) { .bar { display: none } figure { margin-left: 40px } figcaption { margin-left: -40px } }
`;

/** A statement as one self-contained page. It holds names and figures, and no conversation's text. */
export function renderPage(statement: Statement): string {
  const { total, conversations, skipped } = statement;
  const scope = describeScope(statement);
  const kinds = listKinds(statement).map((kind) =>
    row([kind.label, kind.tokens, kind.usd, percent(kind.share)], "", kind.share),
  );
  const tools = (total.rereads ?? [])
    .slice(0, MAX_TOOLS)
    .map((one) => row([oneLine(one.name, 40), shortCount(one.tokens), usd(one.usd)]));
  const misses = (total.cacheMisses ?? []).map((one) =>
    row([CAUSES[one.cause], formatCount(one.count), shortCount(one.tokens), usd(one.usd)]),
  );
  const hidden = conversations.length - MAX_CONVERSATIONS;

  const main = html`<h1><small>Elbowroom bill</small>${total.usd !== null && `${markedUsd(total)} for `}${scope}</h1>
${[PRICES_NOTE, ...listCaveats(statement)].map((note) => html`<p class="note">${note}</p>`)}
${statement.by !== null && groups(statement)}
<section id="cost"><h2>What it cost</h2>${table(["", "Tokens", "Cost", "Share"], kinds)}</section>
<div class="pair">
<section id="rereads"><h2>Results reread</h2><p>Each tool's results, sent again with every later request.</p>${table(["Tool", "Tokens", "Cost"], tools)}</section>
<section id="misses"><h2>Cache misses</h2><p>What they cost beyond a read from the cache.</p>${table(["Cause", "Count", "Tokens", "Cost"], misses)}</section>
</div>
${
  total.forecast !== null &&
  html`<section id="forecast"><h2>Forecast for ${describeForecastScope(statement, total.forecast)}</h2>
<p>The bill under each target, against what the agent could no longer see. Lower and further left is better.</p>
${plot(total.forecast)}${forecastTable(total.forecast)}${explainForecast(total.forecast).map((line) => html`<p>${line}</p>`)}</section>`
}
<section id="conversations"><h2>Conversations</h2><p>The dearest first. Open one for its cache misses and subagents.</p>
${conversations.slice(0, MAX_CONVERSATIONS).map(conversation)}
${hidden > 0 && html`<p>And ${formatCount(hidden)} more; --json lists them all.</p>`}</section>
<footer>${[...listWithheld(statement), ...skipped.map(({ file, reason }) => `${file}: ${reason}`)].map((note) => html`<p>${note}</p>`)}</footer>`;
  return renderDocument({ title: `The bill for ${scope}`, main, style: STYLE });
}

function groups(statement: Statement): Markup {
  const { titles, rows } = listGroups(statement);
  const lines = rows.map(({ cells, share: size }) => row(cells, "", size));
  return html`<section id="groups"><h2>By ${statement.by ?? ""}</h2>${table(titles, lines)}</section>`;
}

function forecastTable({ actual, targets }: Forecast): Markup {
  const rows = targets.flatMap((target) => [
    row([`Target ${describeTarget(target.targetTokens)}`, ...describeProjection(target)], "target"),
    row(["A plain cut", ...describeProjection(target.cutToHalf)], "control"),
  ]);
  const first = row(["As it ran", ...describeProjection(actual).with(1, "")]);
  return table(["", "Bill", "Net saving", "Misses", "Quoted lines"], [first, ...rows]);
}

function conversation(billed: BilledConversation): Markup {
  const { usd: cost, agent, model, date, file } = describeConversation(billed);
  const about = [agent, model, plural(billed.steps, "step"), date].filter(Boolean).join(" · ");
  const { cacheMisses = [], subagents } = billed;
  const helpers = subagents
    .slice(0, MAX_ROWS)
    .map((one) =>
      row([
        oneLine(one.id ?? one.file, 40),
        oneLine(one.model ?? "", 40),
        formatCount(one.steps),
        markedUsd(one),
      ]),
    );
  const misses = cacheMisses
    .slice(0, MAX_ROWS)
    .map((one) =>
      row([
        CAUSES[one.cause],
        `${one.subagent ? "a subagent's " : ""}${one.step}`,
        shortCount(one.tokens),
        usd(one.usd),
      ]),
    );
  const hidden = cacheMisses.length - misses.length;
  return html`<details class="event"><summary><b>${cost}</b><span>${about}</span><span class="path">${file}</span></summary>
${table(["Cache miss", "Step", "Tokens", "Cost"], misses)}
${hidden > 0 && html`<p>And ${formatCount(hidden)} more.</p>`}
${helpers.length > 0 && table(["Subagent", "Model", "Steps", "Cost"], helpers)}
${billed.forecast !== null && html`<h3>Forecast</h3>${forecastTable(billed.forecast)}`}
</details>`;
}

function table(titles: readonly string[], rows: readonly Markup[]): Markup {
  const body = rows.length > 0 ? rows : html`<tr><th scope="row">None</th></tr>`;
  return html`<div class="scroll"><table><thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function row([title, ...cells]: readonly string[], kind = "", size?: number): Markup {
  const bar = size !== undefined && html`<td class="bar"><i style="width:${share(size)}"></i></td>`;
  return html`<tr class="${kind}"><th scope="row">${title}</th>${cells.map((cell) => html`<td>${cell}</td>`)}${bar}</tr>`;
}
