import { expect, test } from "vitest";
import { assistant, call, result, scratchFolder, user } from "../support/recordings.js";
import { runHere } from "../support/run-here.js";

const { save } = scratchFolder();
const filler = (at) => `Parcel ${at} left the depot and is with the courier. `.repeat(12);
const messages = [
  user("Help our customers."),
  call("a", "refund", { order: "A17" }),
  result("a", "paid"),
  call("b", "get_locker", { town: "Ely" }),
  result("b", `${filler(0)}\nThe Ely locker opens with 7431.\n${filler(0)}`),
  ...Array.from({ length: 60 }, (_, at) => [
    call(`c${at}`, "get_parcel", { at }),
    result(`c${at}`, filler(at)),
  ]).flat(),
  assistant("All is well."),
];
const chat = save({ model: "gpt-4o", messages });
const probes = [
  { question: "Was A17 refunded?", terms: [["refund"], ["a17"], ["paid"]] },
  { question: "What opens the Ely locker?", terms: [["locker"], ["7431", "seven four"]] },
  { question: "Is the zebra purple?", answer: "Never said", terms: [["zebra"], ["purple"]] },
];
const replay = (file, ...flags) =>
  runHere(["replay", chat, "--window", "5k", "--probes", file, ...flags]);

test("says which actions and facts each strategy keeps, and a question is not its own answer", async () => {
  const found = JSON.parse((await replay(save({ probes }), "--compare", "--json")).stdout);
  expect(found).toMatchObject({ actions: 1, actionsVisible: 1, forgottenActions: [] });
  expect(found.facts.map(({ kept, whenAsked }) => [kept, whenAsked])).toEqual([
    [1, true],
    [0, true],
    [0, false],
  ]);
  expect(found.baselines.cutToHalf).toMatchObject({ factsKept: 0, factsWhenAsked: 0 });
  expect(found.baselines.cutToHalf.actionsVisible).toBeLessThan(0.5);
  expect(found.baselines.noCompaction).toMatchObject({ factsKept: 2 / 3, factsWhenAsked: 2 / 3 });
});

test("lists what was forgotten on screen, from probes saved with a byte-order mark", async () => {
  const { stdout } = await replay(save(`\ufeff${JSON.stringify({ probes }, null, 2)}`));
  expect(stdout).toMatch(/Facts kept +0\.333\nFacts when asked +0\.667/);
  expect(stdout).toContain("even when asked for: 1\n  Is the zebra purple? → Never said");
});

test.each([
  [{ before: 999, probes }, /"before" must be from 1 to 126/],
  [{ probes: [{ question: "Why?", terms: [[""]] }] }, /probes\[0\] needs "terms"/],
  [{ probes: [{ terms: [["a"]] }] }, /probes\[0\] needs a "question"/],
  [probes, /expected one object/],
])("bad probes are bad usage: case %#", async (file, message) => {
  const { code, stderr } = await replay(save(file));
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});
