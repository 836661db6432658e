// What the agent found and did outlives a compaction, in any domain and language.
import { createCompactor, mayHaveEffect, writeNotes } from "@elbowroom/background-summarizer";
import { describe, expect, test } from "vitest";
import { A, prose, rig, round, rounds, S, SIZE, succeed, U } from "./support/chat.js";

let serial = 1_000;
const act = (name, args, result) =>
  round(serial++, {
    said: 0,
    name,
    args,
    result: typeof result === "string" ? result : JSON.stringify(result),
  });
const audit = Array.from({ length: 40 }, (_, n) => ({ step: n, check: "passed" }));
const chatter = (count) => rounds(count, serial++ * 100, { name: "search" });
const readingOf = (request) => request.map(({ content }) => content).join("\n");
const read = async (steps, options = {}) =>
  readingOf((await rig(undefined, options).compactor.prepare([S(), U(), ...steps.flat()])).request);

describe("the ledger", () => {
  const refunds = (write) =>
    Array.from({ length: 12 }, (_, n) => [
      ...act("get_order", { order: `A${n}` }, { audit }),
      ...write(`A${n}`, { audit, refund_id: `rf_${n}x`, status: n === 3 ? "declined" : "paid" }),
      A(prose(200, n)),
    ]);

  test.each([
    ["a tool of its own", (order, result) => act("refund", { order }, result)],
    [
      "one tool that takes JavaScript",
      (order, result) => act("exec", { code: `await shop.refund({ order: "${order}" })` }, result),
    ],
    ["a shell", (order, result) => act("bash", { command: `shop refund ${order}` }, result)],
  ])("holds every refund made by %s, with its outcome and id", async (_, write) => {
    const text = await read([...refunds(write), chatter(40)]);
    for (let n = 0; n < 12; n++)
      expect(text).toMatch(new RegExp(`A${n}\\b.*rf_${n}x.*${n === 3 ? "declined" : "paid"}`));
    expect(text).not.toContain("get_order");
  });

  test("a message that was sent is seen to be sent, and one sent twice, twice", async () => {
    const send = () => act("send_message", { to: "ana", body: prose(300) }, "Sent");
    expect(await read([send(), send(), chatter(40)])).toMatch(/send_message.*ana.*Sent.*2 times/);
  });

  test("a job that still runs keeps its id among more commands than fit", async () => {
    const run = (command, result) => act("bash", { command }, result);
    const many = Array.from({ length: 200 }, (_, n) => run(`make part${n}`, `built lib${n}`));
    const job = run("npm run dev", "Command running in background with ID: b41");
    expect(await read([job, ...many, chatter(40)])).toContain("ID: b41");
  });

  test("when it overflows, it says how many actions are not listed", async () => {
    const many = Array.from({ length: 300 }, (_, n) => act("refund", { order: `B${n}` }, "paid"));
    const text = await read([...many, chatter(40)]);
    const listed = text.match(/refund \{"order"/g).length;
    expect(text).toContain("B299");
    expect(text).toContain(`${300 - listed} more calls`);
  });

  test("it is read back when the caller keeps the returned request", async () => {
    const { compactor } = rig();
    let history = [S(), U(), ...act("book", { hotel: "Adler" }, { audit, ref: "QX7-4421" })];
    for (let turn = 0; turn < 4; turn++)
      history = (await compactor.prepare([...history, ...chatter(25)])).request;
    expect(readingOf(history).match(/Adler.*QX7-4421/g)).toHaveLength(1);
  });

  test("hasEffect overrides the guess both ways, and one that throws leaves it", async () => {
    const steps = [
      act("get_ticket", { queue: 7 }, "T-1001"),
      act("ping", {}, "pong"),
      act("pay", {}, "paid"),
      chatter(40),
    ];
    const warnings = [];
    const text = await read(steps, {
      onEvent: ({ code }) => code && warnings.push(code),
      hasEffect({ name, input }) {
        if (name === "pay") throw new Error();
        return input.queue === 7 ? true : name === "ping" ? false : undefined;
      },
    });
    expect(text).toMatch(/T-1001.*paid/s);
    expect([text.includes("pong"), warnings]).toEqual([false, ["HAS_EFFECT_ERROR"]]);
  });

  test.each([
    ["mcp__crm__list_contacts", {}, false],
    ["WebSearch", { query: "update prices" }, false],
    ["http", { method: "GET", url: "/a" }, false],
    ["bash", { command: "cd a && grep -n 'rm > x' b.ts 2>/dev/null | head" }, false],
    ["exec", 'const r = await tools.exec_command({ cmd: "git status" }); text(r);', false],
    ["exec", { code: "console.log(await api.getOrder(1))" }, false],
    ["run_sql", { sql: "SELECT 1" }, false],
    ["rückerstatten", {}, true],
    ["get_or_create_user", {}, true],
    ["add_to_list", {}, true],
    ["mark_read", {}, true],
    ["http", { method: "POST", path: "/a" }, true],
    ["bash", { command: "cat > a.ts <<END\nls\nEND" }, true],
    ["bash", { command: "sed -i s/a/b/ c" }, true],
    ["exec", 'await tools.exec_command({ cmd: "ls && rm a" })', true],
    ["exec", { code: "api.pay(api.getOrder(1))" }, true],
    ["search_db", { query: "DELETE FROM users" }, true],
  ])("the guess for %s %j is %s", (name, input, expected) => {
    expect(mayHaveEffect({ name, input })).toBe(expected);
  });
});

describe("what was said", () => {
  const turns = (from, ask, answer) =>
    Array.from({ length: 150 }, (_, n) => [U(ask(from + n)), A(answer(from + n))]).flat();

  test.each([
    ["Antworte nie mit Preisen.", (n) => `Wie ist Hotel ${n}?`, (n) => `Hotel ${n} ist ruhig.`],
    [
      "価格は絶対に書かないでください。",
      (n) => `ホテル${n}はどう？`,
      (n) => `ホテル${n}は静かです。`,
    ],
  ])("the rule %s outlives more chat than the notes can hold", async (rule, ask, answer) => {
    const text = await read([turns(0, ask, answer), U(rule), A("OK."), turns(500, ask, answer)]);
    expect(text).toContain(rule);
    // No question stays without its answer, nor an answer without its question.
    for (let n = 1; n < 150; n++) expect(text.includes(ask(n))).toBe(text.includes(answer(n)));
  });

  test("a finding stays in whole sentences, under its speaker's name", async () => {
    const finding = "The leak comes from the retry queue, which never drains after a timeout.";
    const long = Array.from({ length: 200 }, (_, n) => `Point ${n} is about item${n} only.`);
    const text = await read([
      A(),
      { ...U("Why does it leak?"), name: "ana" },
      { ...A(`${finding} ${long.join(" ")}`), name: "triage" },
      U("Go on."),
      chatter(40),
    ]);
    expect(text).toMatch(new RegExp(`ana.*Why does it leak.*triage.*${finding}`, "s"));
    const shown = text.match(/Point \d+/g).length;
    expect([shown < 200, text.match(/Point \d+ is about item\d+ only\./g).length]).toEqual([
      true,
      shown,
    ]);
  });

  test("a model's summary gets the user's words and the ledger added by code", async () => {
    const steps = [S(), U(), ...act("pay", { to: "Bo" }, "paid"), U("Use tabs."), A(), U("On.")];
    const { report } = await rig(succeed).compactor.prepare([...steps, ...chatter(40)]);
    expect(report.summary).toMatch(/NARRATIVE.*Bo.*paid.*Use tabs/s);
  });
});

test("a mask keeps the outcome", async () => {
  const declined = act("refund", { order: "A17" }, { audit, ergebnis: "abgelehnt" });
  const reads = Array.from({ length: 6 }, (_, n) => act("read", { n }, prose(600, n)));
  const { request, report } = await createCompactor(SIZE).prepare([
    U(),
    ...declined,
    ...reads.flat(),
  ]);
  expect([report.messages[2], request[2].content]).toEqual([
    "masked",
    expect.stringContaining("abgelehnt"),
  ]);
});

test("the mask of an action keeps its verdict and id among many other fields", async () => {
  const details = Object.fromEntries(
    [..."abcde"].map((key) => [`field_${key}`, `value of ${key}`]),
  );
  const result = {
    audit,
    ...details,
    grund: "über dem Limit",
    vorgang: "V-88213",
    ende: "abgelehnt",
  };
  const reads = Array.from({ length: 6 }, (_, n) => act("read", { n }, prose(600, n)));
  const history = [U(), ...act("refund", { order: "A17" }, result), ...reads.flat()];
  const { request, report } = await createCompactor(SIZE).prepare(history);
  expect(report.messages[2]).toBe("masked");
  expect(request[2].content).toMatch(/über dem Limit.*V-88213.*abgelehnt/);
});

test("writeNotes tells a whole history, the task too, within its size", () => {
  const history = [
    S(),
    U("Refund A17."),
    ...act("refund", { order: "A17" }, "paid"),
    ...chatter(90),
  ];
  const notes = writeNotes(history, { maxTokens: 300 });
  expect(notes).toMatch(/\[1\] User: Refund A17.*\[3\].*refund.*paid/s);
  expect(notes.length).toBeLessThan(300 * 6);
});
