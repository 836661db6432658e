import { shortCount } from "../../format.js";
import { html, type Markup } from "../../page/markup.js";
import { share, ticks } from "../../page/ticks.js";
import type { Forecast, Projection } from "../forecast/forecast.js";
import { describeProjection, describeTarget } from "../wording.js";

const SERIES = {
  noCompaction: "As it ran",
  elbowroom: "Elbowroom",
  cutToHalf: "A plain cut to half",
};
const SIZE = 1000;

/** Cost against what is forgotten: a point for each target. Lower, and further left, is better. */
export function plot({ actual, targets }: Forecast): Markup {
  const named = (target: Forecast["targets"][number]) => describeTarget(target.targetTokens);
  const series = {
    cutToHalf: targets.map((target) => point(target.cutToHalf, named(target))),
    elbowroom: targets.map((target) => point(target, named(target))),
    noCompaction: [point(actual, SERIES.noCompaction)],
  };
  const points = Object.values(series).flat();
  const right = Math.max(1, ...points.map(({ x }) => x)) * 1.12;
  const top = Math.max(...points.map(({ y }) => y)) * 1.15 || 1;
  const cost = (y: number) => (actual.usd === null ? `${y}%` : `$${shortCount(y)}`);

  const lines = Object.entries(series).map(([id, own]) => {
    // `auto` is no size, and so has no place on the line through the sizes.
    const path = own
      .filter(({ label }) => label !== "auto")
      .map(({ x, y }) => `${((SIZE * x) / right).toFixed(1)},${(SIZE * (1 - y / top)).toFixed(1)}`);
    return html`<polyline class="${id}" points="${path.join(" ")}"/>`;
  });
  const dots = Object.entries(series).map(([id, own]) =>
    own.map(
      ({ x, y, label, title }) =>
        html`<div class="point ${id}" style="left:${share(x / right)};bottom:${share(y / top)}" title="${title}"><span>${label}</span></div>`,
    ),
  );
  return html`<figure>
<figcaption>${Object.entries(SERIES).map(([id, label]) => html`<span class="key ${id}">${label}</span>`)}</figcaption>
<div class="plot">
${ticks(top, 5, 0.001).map((y) => html`<div class="grid" style="bottom:${share(y / top)}"><span>${cost(y)}</span></div>`)}
<svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" role="img" aria-label="The bill against the share of quoted lines that are out of view, as in the table below">${lines}</svg>
${dots}
</div>
<div class="axis">${ticks(right, 5, 0.1).map((x) => html`<i style="left:${share(x / right)}">${x}%</i>`)}</div>
<div class="axis-title">Quoted lines that were out of view</div>
</figure>`;
}

function point(projection: Projection, label: string) {
  const [bill, saving, misses] = describeProjection(projection);
  return {
    x: 100 * (1 - (projection.quotedLinesVisible ?? 1)),
    y: projection.usd ?? 100 * (1 - projection.savedShare),
    label,
    title: `${label}: bill ${bill}, saving ${saving}, misses ${misses}`,
  };
}
