import { readdirSync } from "node:fs";
import { join } from "node:path";
import { halve, keepLastTurns, maskToolResults } from "@elbowroom/truncator";
import { beforeEach, test } from "vitest";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { countText, jsonBudget } from "./support/chat.js";
import { expectFit, expectSound } from "./support/guarantees.js";

const data = openData();

beforeEach(({ skip }) => skip(!data, NO_DATA));

test("requests that providers accepted stay valid under every kind of cut", () => {
  for (const { request, format } of data.lines("requests.jsonl")) {
    const size = countText(JSON.stringify(request));
    expectFit(request, { format, budget: jsonBudget(size * 0.8) });
    expectFit(request, { maxTokens: size * 0.4, countText, keepTask: false });
    for (const cut of [
      halve(request),
      keepLastTurns(request, 1),
      maskToolResults(request, { keepLast: 0 }),
    ]) {
      expectSound(cut, request, { format });
    }
  }
});

test("recorded conversations fit small and large limits", () => {
  for (const file of readdirSync(join(data.folder, "transcripts"))) {
    if (!/\.(chat|anthropic)\.json$/.test(file)) continue;
    const request = data.json(`transcripts/${file}`);
    for (const maxTokens of [2500, 5000, 32_000]) {
      expectFit(request, { maxTokens, countText });
      expectFit(request, { budget: jsonBudget(maxTokens), targetRatio: 0.6 });
    }
  }
});
