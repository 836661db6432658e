import type { Attempt } from "@elbowroom/background-summarizer";
import type { Conversation, Entry } from "@elbowroom/messages/entries";
import { formatCount, plural, seconds } from "../../format.js";
import { entryText } from "../../input/entry-text.js";
import type { MarkRow } from "../../page/chart.js";
import { type Fragment, html, type Markup } from "../../page/markup.js";
import { andMore, notes } from "../../page/parts.js";
import { excerpt } from "../../printable.js";
import type { ReplayResult } from "../result.js";
import type { StepResult } from "../run-strategy.js";
import { FAULTS, isFailure } from "../wording.js";

// These keep the page of a very long conversation small enough to open.
const MAX_LISTED_MESSAGES = 300;
const MAX_MESSAGE_CHARS = 1200;

const KINDS = { clip: "Clip", mask: "Mask", summary: "Summary", cut: "Cut", failure: "Failure" };

/** The marks under the size chart. Each opens its step in a list. */
export function markRows({ timeline, lookUps }: ReplayResult): MarkRow[] {
  const opening = (label: string, list: string) => (x: number) => {
    return { x, title: `${label} at step ${x}`, target: `${list}-${x}` };
  };
  const compactions = Object.entries(KINDS).map(([id, label]) => {
    const steps = timeline.flatMap((result, at) => (kindsOf(result).includes(id) ? at + 1 : []));
    return { id, label, marks: steps.map(opening(label, "step")) };
  });
  const broken = timeline.flatMap(({ faults }, at) => {
    const title = `Step ${at + 1}: ${faults.map((fault) => FAULTS[fault]).join(", ")}`;
    return faults.length > 0 ? { x: at + 1, title } : [];
  });
  const asked = lookUps.map(({ step }) => step).map(opening("Look-up", "look-up"));
  return [
    ...compactions,
    { id: "broken", label: "Broken", marks: broken },
    { id: "look-up", label: "Look-up", marks: asked },
  ];
}

/** The user's messages that had a look-up, each of which opens to show what was quoted. */
export function lookUpList({ lookUps }: ReplayResult): Fragment {
  return lookUps.map(
    ({ step, question, messages, text }) => html`<details class="event" id="look-up-${step}">
<summary><b>Step ${step}</b><span>${excerpt(question, 80)}</span><span class="sizes">${plural(messages.length, "message")}</span></summary>
<pre tabindex="0">\n${text}</pre>
</details>`,
  );
}

/** The steps at which something was compacted or a summary failed, with what was replaced. */
export function compactionList(result: ReplayResult, { entries }: Conversation): Fragment {
  const byMessage: Entry[][] = [];
  for (const entry of entries) byMessage[entry.index] = [...(byMessage[entry.index] ?? []), entry];
  return result.timeline.map((step, at) => {
    const kinds = kindsOf(step);
    if (kinds.length === 0) return false;
    const compaction = result.compactions.find((one) => one.step === at + 1);
    const { summary, replaced = [] } = compaction ?? {};
    const sizes = compaction ? [compaction.tokensBefore, compaction.tokensAfter] : [step.tokens];
    return html`<details class="event" id="step-${at + 1}">
<summary><b>Step ${at + 1}</b>${kinds.map((kind) => html`<span class="tag ${kind}">${kind}</span>`)}<span class="sizes">${sizes.map(formatCount).join(" → ")} tokens</span></summary>
${step.waitedMs > 0 && html`<p>The agent waited ${seconds(step.waitedMs)} (simulated).</p>`}
${notes(step.attempts.map(describeAttempt))}
${summary !== undefined && html`<h3>Summary</h3><pre class="summary-text" tabindex="0">\n${summary}</pre>`}
${replaced.length > 0 && html`<h3>Replaced ${plural(replaced.length, "message")}</h3>`}
${replaced.slice(0, MAX_LISTED_MESSAGES).map(({ index, fate }) => message(index, fate, byMessage[index] ?? []))}
${andMore(replaced, MAX_LISTED_MESSAGES)}
</details>`;
  });
}

function kindsOf({ actions, attempts }: StepResult): string[] {
  return [...new Set(actions), ...(attempts.some(isFailure) ? ["failure"] : [])];
}

function describeAttempt({ source, mode, outcome, error, durationMs }: Attempt): string {
  const what = `${source === "background" ? "Background" : "Foreground"} summary (${mode})`;
  return `${what}: ${outcome} after ${seconds(durationMs)}.${error ? ` ${error}` : ""}`;
}

function message(index: number, fate: string, entries: readonly Entry[]): Markup {
  const text = entries.map(entryText).join("\n");
  const rest = text.length - MAX_MESSAGE_CHARS;
  const shown = text.slice(0, MAX_MESSAGE_CHARS);
  return html`<details class="message"><summary><span>${index}</span><span>${entries[0]?.role}</span><span>${fate}</span><code>${excerpt(text, 120)}</code></summary><pre>\n${shown}${rest > 0 && `\n… and ${plural(rest, "more character")}`}</pre></details>`;
}
