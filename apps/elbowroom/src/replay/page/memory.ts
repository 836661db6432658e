import { plural } from "../../format.js";
import { html, type Markup } from "../../page/markup.js";
import { excerpt } from "../../printable.js";
import { findLosses } from "../losses.js";
import type { ReplayResult } from "../result.js";
import type { MarkRow } from "./chart.js";

/** The actions and facts that are no longer in view. */
export function lossList(result: ReplayResult): Markup {
  return html`${findLosses(result).map(
    ({ heading, lines }) =>
      html`<p>${heading}</p>${lines.length > 0 && html`<pre tabindex="0">\n${lines.join("\n")}</pre>`}`,
  )}`;
}

export function lookUpRow({ lookUps }: ReplayResult): MarkRow {
  const marks = lookUps.map(({ step }) => ({
    step,
    title: `Look-up at step ${step}`,
    target: `look-up-${step}`,
  }));
  return { id: "look-up", label: "Look-up", marks };
}

/** The user's messages that had a look-up, each of which opens to show what was quoted. */
export function lookUpList({ lookUps }: ReplayResult): Markup {
  return html`<p>${plural(lookUps.length, "message")} of the user's had earlier ones quoted back.</p>${lookUps.map(
    ({ step, question, messages, text }) => html`<details class="event" id="look-up-${step}">
<summary><b>Step ${step}</b><span>${excerpt(question, 80)}</span><span class="sizes">${plural(messages.length, "message")}</span></summary>
<pre tabindex="0">\n${text}</pre>
</details>`,
  )}`;
}
