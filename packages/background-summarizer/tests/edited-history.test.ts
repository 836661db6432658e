// Clients that change what they sent before: some shorten old results, and some edit them.
import { describe, expect, test } from "vitest";
import { memoryStore } from "../src/index.js";
import { expectSendable, prose, rig, round, S, succeed, text, U } from "./support/chat.js";

const SECRET = "hunter2-0123456789";
const output = (n) =>
  Array.from({ length: 12 }, (_, line) => `${n}.${line} ${prose(14, n + line)}`).join("\n");
const history = (length, change = (result, _n) => result) => [
  S(),
  U(),
  ...Array.from({ length }, (_, n) =>
    round(n, { name: "read", result: change(output(n), n) }),
  ).flat(),
];

const SHORTENINGS = {
  "its start, with a notice": (was) => `${was.slice(0, 200)}\n[truncated ${was.length} chars]`,
  "its start alone": (was) => was.slice(0, 100),
  "its start and an ellipsis": (was) => `${was.slice(0, 237)}...`,
  "both ends": (was) => `${was.slice(0, 120)}\n... [8 lines omitted] ...\n${was.slice(-120)}`,
  "its last lines": (was) => `Output too large. The end:\n${was.split("\n").slice(-2).join("\n")}`,
  "a placeholder": () => "[Old tool result content cleared]",
  nothing: () => "",
};

describe.each([
  ["one process", false],
  ["a new process on the same store", true],
])("in %s", (_name, isRestarted) => {
  /** What a summarized history costs and gives once `change` is made to its second result. */
  async function afterChange(change, original = (was) => was) {
    const store = memoryStore();
    const first = rig(succeed, { store, storeTimeoutMs: 20_000 });
    await first.compactor.prepare(history(16, (was, n) => (n === 1 ? original(was) : was)));
    await first.compactor.idle();
    const { compactor } = isRestarted ? rig(undefined, { store, storeTimeoutMs: 20_000 }) : first;
    const changed = history(16, (was, n) => (n === 1 ? change(original(was)) : was));
    const { request } = await compactor.prepare(changed, { summarize: async () => "ANEW" });
    expectSendable(request);
    return text(request);
  }

  test.each(Object.entries(SHORTENINGS))("a result cut to %s still matches", async (_to, cut) => {
    expect(await afterChange(cut)).toContain("NARRATIVE");
  });

  test.each([
    ["a secret blanked", (was) => was.replace(SECRET, "[REDACTED]")],
    ["a secret starred", (was) => was.replace(SECRET, "***")],
    ["a secret replaced by its own length", (was) => was.replace(SECRET, "y".repeat(18))],
    ["a secret deleted", (was) => was.replace(SECRET, "")],
    ["a secret's line deleted", (was) => was.replace(/.*hunter2.*\n/, "")],
    [
      "a secret blanked, and the rest cut",
      (was) => `${was.replace(SECRET, "<secret>").slice(0, 400)}…`,
    ],
    ["the whole result redacted", () => "[redacted]"],
    ["another result in its place", () => "3 tests failed"],
    ["text added", (was) => `${was}\nand more`],
  ])("a result with %s does not", async (_edit, edit) => {
    const withSecret = (was) => was.replace("1.3 ", `1.3 password=${SECRET} `);
    const sent = await afterChange(edit, withSecret);
    expect(sent).toContain("ANEW");
    expect(sent).not.toMatch(/NARRATIVE|hunter2/);
  });
});

async function converse(historyAt, options = {}) {
  const { compactor, events } = rig(succeed, options);
  for (let length = 1; length <= 76; length++) {
    expectSendable((await compactor.prepare(historyAt(length))).request);
    await compactor.idle();
  }
  const count = (wanted) => events.filter(({ type, code }) => (code ?? type) === wanted).length;
  return {
    jobs: count("summaryStarted"),
    compactions: count("compacted"),
    warnings: count("REPEATED_SUMMARIES"),
  };
}

let steady: ReturnType<typeof converse>;

test.each(Object.entries(SHORTENINGS))(
  "a client that cuts one more result to %s on every turn pays no more than one that does not",
  async (_to, cut) => {
    steady ??= converse((length) => history(length));
    const control = await steady;
    const pruned = await converse(
      (length) => history(length, (was, n) => (n < length - 12 ? cut(was) : was)),
      { store: memoryStore(), storeTimeoutMs: 20_000 },
    );
    expect(control.jobs).toBeGreaterThan(3);
    expect(pruned.jobs).toBeLessThanOrEqual(control.jobs + 1);
    expect(pruned.warnings).toBe(0);
  },
);

test.each([
  ["an early result", (length) => history(length, (was, n) => (n ? was : `${length} ${was}`))],
  ["the task", (length) => history(length).with(1, U(`Fix the parser. It is ${length} o'clock.`))],
])("a client that rewrites %s on every turn is warned once, and gets notes", async (_what, at) => {
  expect(await converse(at)).toMatchObject({ jobs: 3, warnings: 1 });
});
