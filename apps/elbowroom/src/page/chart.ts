import { html, type Markup } from "./markup.js";
import { along } from "./parts.js";

export interface Point {
  x: number;
  y: number;
}

/** Its `id` picks its colour. */
export interface Series {
  id: string;
  label: string;
  line: readonly Point[];
  isFilled?: boolean;
  dots?: readonly (Point & { label: string; title: string })[];
}

/** A row of marks under a chart. A mark opens the element whose id is its `target`. */
export interface MarkRow {
  id: string;
  label: string;
  marks: { x: number; title: string; target?: string }[];
}

export interface Chart {
  description: string;
  x: { from: number; to: number; ticks: number[]; unit?: string; title: string };
  y: { to: number; ticks: number[]; label(value: number): string };
  series: Series[];
  limit?: { y: number; label: string } | undefined;
  markRows?: MarkRow[] | undefined;
}

const SIZE = 1000;

/** Only its lines stretch: labels and marks are HTML, legible at any width. */
export function chart({ description, x, y, series, limit, markRows = [] }: Chart): Markup {
  const across = (value: number) => (x.to > x.from ? (value - x.from) / (x.to - x.from) : 0.5);
  const left = (value: number) => `left:${along(across(value))}`;
  const bottom = (value: number) => `bottom:${along(value / y.to)}`;
  const path = (points: readonly Point[]) =>
    points.map(
      (at) => `${(SIZE * across(at.x)).toFixed(1)},${(SIZE * (1 - at.y / y.to)).toFixed(1)} `,
    );
  const floor = [x.to, x.from].map((end) => ({ x: end, y: 0 }));

  // The first series is drawn last, on top.
  const drawn = series.toReversed();
  const lines = drawn.map(({ id, line, isFilled }) => [
    isFilled && html`<polygon class="${id}" points="${path([...line, ...floor])}"/>`,
    html`<polyline class="${id}" points="${path(line)}"/>`,
  ]);
  const dots = drawn.map(({ id, dots = [] }) =>
    dots.map(
      (dot) =>
        html`<div class="point ${id}" style="${left(dot.x)};${bottom(dot.y)}" title="${dot.title}"><span>${dot.label}</span></div>`,
    ),
  );
  const mark = ({ x, title, target }: MarkRow["marks"][number]) =>
    html`<a class="mark" style="${left(x)}" title="${title}"${target && html` href="#${target}"`}></a>`;

  return html`<figure>
${series.length > 1 && html`<figcaption>${series.map(({ id, label }) => html`<span class="key ${id}">${label}</span>`)}</figcaption>`}
<div class="plot">
${y.ticks.map((value) => html`<div class="grid" style="${bottom(value)}"><span>${y.label(value)}</span></div>`)}
<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" role="img" aria-label="${description}">${lines}</svg>
${dots}${limit && html`<div class="limit" style="${bottom(limit.y)}"><span>${limit.label}</span></div>`}
</div>
<div class="axis">${x.ticks.map((value) => html`<i style="${left(value)}">${value}${x.unit}</i>`)}</div>
${markRows.map(({ id, label, marks }) => marks.length > 0 && html`<div class="lane ${id}"><span>${label}</span>${marks.map(mark)}</div>`)}
<div class="axis-title">${x.title}</div>
</figure>`;
}

/** Round numbers from 0 to `max`, at most about `count` of them, and `minGap` apart or more. */
export function ticks(max: number, count: number, minGap = 1): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(minGap, max / count)));
  const gap = magnitude * ([1, 2, 5].find((times) => times * magnitude >= max / count) ?? 10);
  return Array.from({ length: Math.floor(max / gap) + 1 }, (_, at) => +(at * gap).toPrecision(6));
}
