import { existsSync, readdirSync, readFileSync } from "node:fs";
import { halve, keepLastTurns, maskToolResults } from "@elbowroom/truncator";
import { beforeEach, test } from "vitest";
import { countText, jsonBudget } from "./support/chat.js";
import { expectFit, expectSound } from "./support/guarantees.js";

const data = new URL("../../../../shared/data/", import.meta.url);
const read = (path) => readFileSync(new URL(path, data), "utf8");

beforeEach(({ skip }) => skip(!existsSync(data), "the shared data is not beside the repository"));

test("requests that providers accepted stay valid under every kind of cut", () => {
  for (const line of read("requests.jsonl").trim().split("\n")) {
    const { request, format } = JSON.parse(line);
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
  for (const file of readdirSync(new URL("transcripts", data))) {
    if (!/\.(chat|anthropic)\.json$/.test(file)) continue;
    const request = JSON.parse(read(`transcripts/${file}`));
    for (const maxTokens of [2500, 5000, 32_000]) {
      expectFit(request, { maxTokens, countText });
      expectFit(request, { budget: jsonBudget(maxTokens), targetRatio: 0.6 });
    }
  }
});
