// Rewrites src/rules/framing.ts. Usage: tsx scripts/fit-framing.ts [DATA_FOLDER]
// Every figure starts from 0 and sees only half the conversations, so the other half can judge it.
import { writeFileSync } from "node:fs";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { GROUPS, recordedRequests } from "../bench/accuracy.js";
import { countTokens } from "../src/count/count-tokens.js";
import { FRAMING } from "../src/rules/framing.js";

const data = openData(process.argv[2]);
if (!data) throw new Error(NO_DATA);
// Every call to a newer Gemini carries sealed reasoning, so plain requests alone would show none.
const rows = GROUPS.flatMap((group) =>
  ["plain", "hidden"].flatMap((kind) => recordedRequests(data, group, kind, "fitted")),
);

let pass = 0;
/** Rules and counts are remembered by the model's name, so each pass spells it with a new prefix. */
function countAll(): number[] {
  pass++;
  return rows.map(
    ({ request, model, format }) =>
      countTokens(request, { model: `${pass}/${model}`, format }).total,
  );
}

/** A request with hidden input is far off whatever the framing, and must not pull it along. */
const loss = (counts: number[]) =>
  counts.reduce(
    (sum, count, at) => sum + Math.log1p(Math.abs(count / rows[at].inputTokens - 1) * 10),
    0,
  );

function fit(figures: Record<string, number>): void {
  const names = Object.keys(figures);
  for (const name of names) figures[name] = 0;
  let counts = countAll();
  // A count is linear in each figure: find how often each request is charged it.
  const charges = names.map((name) => {
    figures[name] = 1;
    const raised = countAll();
    figures[name] = 0;
    return raised.map((count, at) => count - counts[at]);
  });
  const unseen = names.filter((_, at) => charges[at].every((times) => times === 0));
  if (unseen.length > 0) throw new Error(`No request shows ${unseen.join(", ")}.`);

  // Two figures may have to move together, as when one takes over from another.
  const steps = [0, 1, -1, 2, -2, 4, -4, 16, -16];
  const moves = names.flatMap((_, a) =>
    names
      .slice(0, a)
      .flatMap((_, b) => steps.flatMap((by) => steps.map((andBy) => ({ a, b, by, andBy })))),
  );
  for (;;) {
    const [best] = moves
      .filter(
        ({ a, b, by, andBy }) => figures[names[a]] + by >= 0 && figures[names[b]] + andBy >= 0,
      )
      .map((move) => {
        const { a, b, by, andBy } = move;
        const moved = counts.map(
          (count, at) => count + by * charges[a][at] + andBy * charges[b][at],
        );
        return { ...move, moved, loss: loss(moved) };
      })
      .sort((one, other) => one.loss - other.loss);
    if (best.loss >= loss(counts)) return;
    figures[names[best.a]] += best.by;
    figures[names[best.b]] += best.andBy;
    counts = best.moved;
  }
}

Object.values(FRAMING).forEach(fit);
writeFileSync(
  new URL("../src/rules/framing.ts", import.meta.url),
  `// Made by scripts/fit-framing.ts from the recorded requests of half the conversations.

/** Tokens of framing that providers do not publish. */
export const FRAMING = ${JSON.stringify(FRAMING, null, 2)};
`,
);
console.log(FRAMING);
