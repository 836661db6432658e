import { renderDocument } from "../../page/document.js";
import { html, type Markup } from "../../page/markup.js";
import { share } from "../../page/ticks.js";
import { plural } from "../../plural.js";
import { percent } from "../../replay/wording.js";
import { formatCount } from "../../style.js";
import type { Forecast } from "../forecast.js";
import type { BilledConversation, Statement } from "../statement.js";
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
} from "../wording.js";
import { plot } from "./plot.js";

// These keep the page of a year's logs small enough to open.
const MAX_CONVERSATIONS = 100;
const MAX_MISSES = 100;
const MAX_TOOLS = 8;

const STYLE = `
h1 + p { margin-top: -6px }
tbody tr:first-child > * { font-weight: 400 }
thead th:first-child { padding-left: 0; text-align: left }
tr.control > * { color: var(--quiet) }
tr.control th { padding-left: 14px }
tr.target > * { border-bottom: 0; padding-bottom: 0; font-weight: 600 }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); column-gap: 14px }
.scroll { margin-top: 8px }
.bar { width: 34% }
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
  const kinds = listKinds(statement).map(
    (kind) =>
      html`<tr><th scope="row">${kind.label}</th><td>${kind.tokens}</td><td>${kind.usd}</td><td>${percent(kind.share)}</td><td class="bar"><i style="width:${share(kind.share)}"></i></td></tr>`,
  );
  const tools = total.rereads
    .slice(0, MAX_TOOLS)
    .map((one) => row([oneLine(one.name, 40), shortCount(one.tokens), usd(one.usd)]));
  const misses = total.cacheMisses.map((one) =>
    row([CAUSES[one.cause], formatCount(one.count), shortCount(one.tokens), usd(one.usd)]),
  );
  const hidden = conversations.length - MAX_CONVERSATIONS;

  const main = html`<h1><small>Elbowroom bill</small>${total.usd !== null && `${usd(total.usd)} for `}${scope}</h1>
<p>${LIST_PRICES}</p>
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
<section id="conversations"><h2>Conversations</h2><p>The dearest first. Open one for its cache misses.</p>
${conversations.slice(0, MAX_CONVERSATIONS).map(conversation)}
${hidden > 0 && html`<p>And ${formatCount(hidden)} more; --json lists them all.</p>`}</section>
<footer>${[...listCaveats(statement), ...skipped.map(({ file, reason }) => `${file}: ${reason}`)].map((note) => html`<p>${note}</p>`)}</footer>`;
  return renderDocument({ title: `The bill for ${scope}`, main, style: STYLE });
}

function forecastTable({ actual, targets }: Forecast): Markup {
  const rows = targets.flatMap((target) => [
    row([`Target ${shortCount(target.targetTokens)}`, ...describeProspect(target)], "target"),
    row(["A plain cut", ...describeProspect(target.cutToHalf)], "control"),
  ]);
  const first = row(["As it ran", ...describeProspect(actual).with(1, "")]);
  return table(["", "Bill", "Net saving", "Misses", "Quoted lines"], [first, ...rows]);
}

function conversation(billed: BilledConversation): Markup {
  const { usd: cost, agent, model, date, file } = describeConversation(billed);
  const about = [agent, model, plural(billed.steps, "step"), date].filter(Boolean).join(" · ");
  const misses = billed.cacheMisses
    .slice(0, MAX_MISSES)
    .map((one) => row([CAUSES[one.cause], `${one.step}`, shortCount(one.tokens), usd(one.usd)]));
  const hidden = billed.cacheMisses.length - misses.length;
  return html`<details class="event"><summary><b>${cost}</b><span>${about}</span><span class="path">${file}</span></summary>
${table(["Cache miss", "Step", "Tokens", "Cost"], misses)}
${hidden > 0 && html`<p>And ${formatCount(hidden)} more.</p>`}
${billed.forecast !== null && html`<h3>Forecast</h3>${forecastTable(billed.forecast)}`}
</details>`;
}

function table(titles: readonly string[], rows: readonly Markup[]): Markup {
  const body = rows.length > 0 ? rows : html`<tr><th scope="row">None</th></tr>`;
  return html`<div class="scroll"><table><thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function row([title, ...cells]: readonly string[], kind = ""): Markup {
  return html`<tr class="${kind}"><th scope="row">${title}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}
