import type { Attempt } from "@elbowroom/background-summarizer";
import type { Conversation, Entry } from "@elbowroom/messages/entries";
import { formatCount, plural, seconds } from "../../format.js";
import { entryText } from "../../input/entry-text.js";
import { html, type Markup } from "../../page/markup.js";
import { excerpt } from "../../printable.js";
import type { Compaction } from "../compactions.js";
import type { ReplayResult } from "../result.js";
import type { StepResult } from "../run-strategy.js";
import { FAULTS, isFailure } from "../wording.js";
import type { MarkRow } from "./chart.js";

// These keep the page of a very long conversation small enough to open.
const MAX_LISTED_MESSAGES = 300;
const MAX_MESSAGE_CHARS = 1200;

const KINDS = { clip: "Clip", mask: "Mask", summary: "Summary", cut: "Cut", failure: "Failure" };

/** A step at which something was compacted, or a summary failed. */
export interface StepEvent {
  step: number;
  kinds: string[];
  result: StepResult;
  compaction: Compaction | undefined;
}

export function findEvents({ timeline, compactions }: ReplayResult): StepEvent[] {
  const byStep = new Map(compactions.map((compaction) => [compaction.step, compaction]));
  return timeline.flatMap((result, at) => {
    const kinds: string[] = [...new Set(result.actions)];
    if (result.attempts.some(isFailure)) kinds.push("failure");
    return kinds.length ? [{ step: at + 1, kinds, result, compaction: byStep.get(at + 1) }] : [];
  });
}

/** The marks under the size chart. Each opens its step in the list. */
export function eventRows(
  events: readonly StepEvent[],
  timeline: readonly StepResult[],
): MarkRow[] {
  const markRows = Object.entries(KINDS).map(([id, label]) => ({
    id,
    label,
    marks: events
      .filter(({ kinds }) => kinds.includes(id))
      .map(({ step }) => ({ step, title: `${label} at step ${step}`, target: `step-${step}` })),
  }));
  const broken = timeline.flatMap(({ faults }, at) =>
    faults.length
      ? [{ step: at + 1, title: `Step ${at + 1}: ${faults.map((f) => FAULTS[f]).join(", ")}` }]
      : [],
  );
  return [...markRows, { id: "broken", label: "Broken", marks: broken }];
}

/** The list of steps, each of which opens to show its summary and what that replaced. */
export function eventList(events: readonly StepEvent[], { entries }: Conversation): Markup {
  const byMessage: Entry[][] = [];
  for (const entry of entries) {
    byMessage[entry.index] = [...(byMessage[entry.index] ?? []), entry];
  }
  return html`${events.map(({ step, kinds, result, compaction }) => {
    const { summary, replaced = [] } = compaction ?? {};
    const hidden = replaced.length - MAX_LISTED_MESSAGES;
    const sizes = compaction ? [compaction.tokensBefore, compaction.tokensAfter] : [result.tokens];
    return html`<details class="event" id="step-${step}">
<summary><b>Step ${step}</b>${kinds.map((kind) => html`<span class="tag ${kind}">${kind}</span>`)}<span class="sizes">${sizes.map(formatCount).join(" → ")} tokens</span></summary>
${result.waitedMs > 0 && html`<p>The agent waited ${seconds(result.waitedMs)} (simulated).</p>`}
${result.attempts.map((attempt) => html`<p>${describeAttempt(attempt)}</p>`)}
${summary !== undefined && html`<h3>Summary</h3><pre class="summary-text" tabindex="0">\n${summary}</pre>`}
${replaced.length > 0 && html`<h3>Replaced ${plural(replaced.length, "message")}</h3>`}
${replaced.slice(0, MAX_LISTED_MESSAGES).map(({ index, fate }) => message(index, fate, byMessage[index] ?? []))}
${hidden > 0 && html`<p>And ${formatCount(hidden)} more.</p>`}
</details>`;
  })}`;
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
