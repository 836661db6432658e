import { html, type Markup } from "../../page/markup.js";
import { share, ticks } from "../../page/ticks.js";

/** A line with a value for each step. Its `id` picks its colour. */
export interface Series {
  id: string;
  label: string;
  values: readonly number[];
  isFilled?: boolean;
}

/** A row of marks under a chart. */
export interface MarkRow {
  id: string;
  label: string;
  marks: { step: number; title: string; target?: string }[];
}

interface Chart {
  description: string;
  series: Series[];
  limit?: { value: number; label: string };
  markRows?: MarkRow[];
}

const SIZE = 1000;

/** A line chart. Only its lines stretch: labels and marks are HTML, legible at any width. */
export function chart({ description, series, limit, markRows = [] }: Chart): Markup {
  const steps = series[0]?.values.length ?? 0;
  const peak = series
    .flatMap(({ values }) => values)
    .reduce((a, b) => Math.max(a, b), limit?.value ?? 1);
  const top = peak * 1.12;
  const x = (step: number) => (steps > 1 ? (step - 1) / (steps - 1) : 0.5);
  const up = (value: number) => `bottom:${share(value / top)}`;
  const across = (step: number) => `left:${share(x(step))}`;

  const lines = series.toReversed().map(({ id, values, isFilled }) => {
    const points = values
      .map((value, at) => `${scaled(x(at + 1))},${scaled(1 - value / top)}`)
      .join(" ");
    return html`${isFilled && html`<polygon class="${id}" points="${scaled(x(1))},${SIZE} ${points} ${scaled(x(steps))},${SIZE}"/>`}<polyline class="${id}" points="${points}"/>`;
  });
  const rows = markRows
    .filter(({ marks }) => marks.length > 0)
    .map(
      ({ id, label, marks }) =>
        html`<div class="lane ${id}"><span>${label}</span>${marks.map(
          ({ step, title, target }) =>
            html`<a class="mark" style="${across(step)}" title="${title}"${target && html` href="#${target}"`}></a>`,
        )}</div>`,
    );

  return html`<figure>
${series.length > 1 && html`<figcaption>${series.map(({ id, label }) => html`<span class="key ${id}">${label}</span>`)}</figcaption>`}
<div class="plot">
${ticks(top, 5).map((value) => html`<div class="grid" style="${up(value)}"><span>${compact(value)}</span></div>`)}
<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" role="img" aria-label="${description}">${lines}</svg>
${limit && html`<div class="limit" style="${up(limit.value)}"><span>${limit.label}</span></div>`}
</div>
<div class="axis"><span>Step</span>${[1, ...ticks(steps, 6).filter((step) => step > 1)].map((step) => html`<i style="${across(step)}">${step}</i>`)}</div>
${rows}
</figure>`;
}

function compact(value: number): string {
  return value >= 1e6 ? `${value / 1e6} M` : value >= 1e3 ? `${value / 1e3} k` : `${value}`;
}

function scaled(ratio: number): number {
  return Number((ratio * SIZE).toFixed(1));
}
