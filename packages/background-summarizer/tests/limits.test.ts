// Limits other than tokens, and what gives way when there is no room. The providers are scripted.
import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { validate } from "@elbowroom/messages";
import { countTokens } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import { A, count, prose, round, text, U } from "./support/chat.js";
import { anthropic, blocksIn, pdf, png, refusal, toolRound } from "./support/providers.js";

const bestEffort = { bestEffort: true };
const claude = (messages, more = {}) => ({
  model: "claude-sonnet-4-5",
  max_tokens: 4_000,
  messages,
  ...more,
});
const imagesIn = (request) => blocksIn(request).filter(({ type }) => type === "image");
const shots = (count, options = {}) =>
  Array.from({ length: count }, (_, seed) => toolRound(seed, png({ seed, ...options }))).flat();

function watched(options = {}) {
  const warnings = [];
  const onEvent = ({ type, code }) => type === "warning" && warnings.push(code);
  return { compactor: createCompactor({ format: "anthropic", onEvent, ...options }), warnings };
}

async function screenshotLoop(
  provider,
  steps,
  options,
  { model = "claude-sonnet-4-5", ...call } = {},
) {
  const { compactor } = watched();
  const messages = [U("Book the flight.")];
  for (let seed = 0; seed < steps; seed++) {
    const shot = png({ seed, ...options });
    messages.push(...toolRound(seed, shot));
    await compactor.run(claude(messages, { model }), provider.send, call);
    expect(imagesIn(provider.last).at(-1) === shot).toBe(true);
  }
}

describe("media", { timeout: 300_000 }, () => {
  test.for([
    ["500 KB", { bytes: 500_000, width: 1_280, height: 800 }],
    ["wide", { width: 2_560, height: 1_440 }],
    ["small", {}],
  ])("300 steps of %s screenshots see no error, and seldom a new prefix", async ([, options]) => {
    const provider = anthropic();
    await screenshotLoop(provider, 300, options);
    expect(provider.refusals).toEqual([]);
    expect(provider.changes).toBeLessThanOrEqual(30);
  });

  test.for([
    ["bytes", { maxBytes: 1e6 }, "claude-sonnet-4-5"],
    ["images", { maxImages: 24 }, "claude-sonnet-4-5"],
    ["bytes, for an unknown model", { maxBytes: 1e6 }, "house-model"],
  ])("a gateway's limit on %s is learnt", async ([, limits, model]) => {
    const provider = anthropic(limits);
    await screenshotLoop(provider, 120, { bytes: 30_000 }, { model, ...bestEffort });
    expect(provider.refusals.length).toBeLessThanOrEqual(2);
    expect(provider.changes).toBeLessThanOrEqual(12);
  });

  test("the oldest go first, each leaving a note, and another replica sends the same", async () => {
    const store = memoryStore();
    const given = claude([U(), ...shots(101)]);
    const { request } = await watched({ store }).compactor.prepare(given);
    expect(imagesIn(request)).toEqual(imagesIn(given).slice(-25));
    expect(count(request, "[image removed")).toBe(76);
    expect(validate(request)).toEqual([]);
    const again = await watched({ store }).compactor.prepare(given);
    expect([again.request, again.report.actions]).toEqual([request, []]);
  });

  test("of many images, one that is too wide goes alone", async () => {
    const given = claude([
      U(),
      ...shots(15),
      ...toolRound(99, png({ width: 2_001 })),
      ...shots(21).slice(-12),
    ]);
    expect(imagesIn((await watched().compactor.prepare(given)).request)).toEqual(
      imagesIn({ messages: shots(21) }),
    );
  });

  test("old documents go once there are too many pages", async () => {
    const files = [pdf(40), pdf(41), pdf(42)];
    const given = claude([U(), ...files.flatMap((file, at) => toolRound(at, file))]);
    const { request } = await watched({ contextWindow: 1e6 }).compactor.prepare(given);
    expect(blocksIn(request).filter(({ type }) => type === "document")).toEqual([files[2]]);
  });

  test.for([{ width: 9_000 }, { bytes: 4_500_000 }])(
    "the newest image, of %j, goes only once it is refused, with a warning",
    async (options) => {
      const { compactor, warnings } = watched();
      const given = claude([U(), ...shots(3), ...toolRound(9, png(options))]);
      expect((await compactor.prepare(given)).report.status).toBe("unchanged");
      const provider = anthropic();
      await compactor.run(given, provider.send);
      expect([imagesIn(provider.last).length, warnings]).toEqual([3, ["MEDIA_REMOVED"]]);
    },
  );

  test("a user hears that their image is refused, and can then carry on", async () => {
    const { compactor, warnings } = watched();
    const { send } = anthropic();
    const first = U([png({ width: 9_000 }), { type: "text", text: "What is this?" }]);
    await expect(compactor.run(claude([first]), send, bestEffort)).rejects.toThrow("8000 pixels");
    await compactor.run(claude([first, U("Never mind.")]), send, bestEffort);
    expect(warnings).toEqual(["TASK_CLIPPED"]);
  });

  test("a limit on bytes is kept to where there is only text", async () => {
    const messages = [U()];
    for (let n = 0; n < 40; n++)
      messages.push(...toolRound(n, { type: "text", text: prose(500, n) }));
    const provider = anthropic({ maxBytes: 60_000 });
    await watched().compactor.run(claude(messages), provider.send);
    expect(provider.last.messages.slice(-2)).toEqual(messages.slice(-2));
  });
});

describe("with 132k tokens of tools and 64k for the reply", { timeout: 60_000 }, () => {
  const toolOf = (words) => ({ name: "look", description: prose(words), input_schema: {} });
  const sizeOf = (request) => countTokens(request).total;
  const words = Math.round((132_000 * 10_000) / sizeOf(claude([U()], { tools: [toolOf(10_000)] })));
  const extra = (132_000 - sizeOf(claude([U()], { tools: [toolOf(words)] }))) / (132_000 / words);
  const settings = { max_tokens: 64_000, tools: [toolOf(words + Math.round(extra))] };
  const result = (n, length) => toolRound(n, { type: "text", text: prose(length, n) });

  test.for([{}, bestEffort])("the margin goes before a short result (%j)", async (options) => {
    const { compactor, warnings } = watched();
    const provider = anthropic();
    const given = claude([U(), ...result(0, 80), ...result(1, 80)], settings);
    await compactor.run(given, provider.send, options);
    expect([provider.last === given, provider.refusals, warnings]).toEqual([true, [], []]);
  });

  test("the reserve goes before a long one, and each step sees its result", async () => {
    const { compactor, warnings } = watched();
    const provider = anthropic();
    const messages = [U()];
    for (const [n, length] of [80, 9_000, 80, 20_000, 30_000, 80, 2_000, 2_000].entries()) {
      messages.push(...result(n, length));
      await compactor.run(claude(messages, settings), provider.send, bestEffort);
      expect(text(provider.last.messages.at(-1)) === text(messages.at(-1))).toBe(true);
      expect(provider.last.max_tokens < 64_000).toBe(length > 4_000);
    }
    expect([provider.refusals, warnings]).toEqual([[], ["OUTPUT_LOWERED"]]);
  });

  test("a cap below the tools is passed only with bestEffort, and blinds nobody", async () => {
    const { compactor, warnings } = watched({ maxInputTokens: 100_000 });
    const given = claude([U(), ...result(0, 80), ...result(1, 80)], settings);
    await expect(compactor.run(given, () => {})).rejects.toMatchObject({ code: "CANNOT_FIT" });
    for (const _ of [1, 2]) {
      const sent = await compactor.run(
        given,
        (request, { report }) => [request === given, report],
        bestEffort,
      );
      expect(sent).toMatchObject([true, { reason: "cannotFit", limit: 100_000 }]);
    }
    expect(warnings).toEqual(["CANNOT_FIT"]);
  });
});

describe("a newest round that is too large", () => {
  const size = { model: "gpt-4o", maxInputTokens: 4_000, format: undefined };
  const written = (argument, result) => [
    U(),
    ...round(1, { args: { path: "a.ts", content: prose(argument) }, result: prose(result) }),
  ];

  test("loses part of its result before any of its call", async () => {
    const given = written(2_900, 1_900);
    const [, reply, result] = (await watched(size).compactor.prepare(given)).request;
    expect(reply).toBe(given[1]);
    expect(result.content).toContain("characters cut");
  });

  test("leaves out a long argument whole, and the result says so", async () => {
    const given = written(5_000, 80);
    const [, reply, result] = (await watched(size).compactor.prepare(given)).request;
    expect(reply.tool_calls[0].function.arguments).toBe('{"path":"a.ts"}');
    expect(text(result)).toContain(prose(80));
    expect(text(result)).toContain(`\`content\` argument, ${prose(5_000).length} characters, was`);
  });
});

describe("a first message bigger than the window", () => {
  const size = { contextWindow: 16_000 };
  const paste = U(`BEGIN ${prose(30_000)} END`);
  const question = U("Forget that. What is a mutex?");

  test.for([[[paste, question]], [[paste, A("Too long."), question]]])(
    "is clipped with bestEffort once the user moves on, the same way on each call",
    async ([messages]) => {
      const { compactor, warnings } = watched(size);
      const provider = anthropic({ window: 16_000 });
      await compactor.run(claude(messages), provider.send, bestEffort);
      expect(text(provider.last)).toMatch(/BEGIN.*characters cut.*END.*What is a mutex/);
      await compactor.run(
        claude([...messages, A("A lock."), U("Thanks.")]),
        provider.send,
        bestEffort,
      );
      expect([provider.refusals, provider.changes, warnings]).toEqual([[], 0, ["TASK_CLIPPED"]]);
      await expect(compactor.prepare(claude(messages))).rejects.toMatchObject({
        code: "CANNOT_FIT",
      });
    },
  );

  test("is never clipped while it is the latest", async () => {
    const { send } = anthropic({ window: 16_000 });
    await expect(watched(size).compactor.run(claude([paste]), send, bestEffort)).rejects.toThrow(
      "too long",
    );
  });
});

describe("a new model of a known family", () => {
  const newer = (messages) => claude(messages, { model: "claude-haiku-4-9" });
  const history = (rounds) => [
    U(),
    ...Array.from({ length: rounds }, (_, n) =>
      toolRound(n, { type: "text", text: prose(900, n) }),
    ).flat(),
  ];

  test("gets one warning, and an overflow corrects its window", async () => {
    const { compactor, warnings } = watched();
    const provider = anthropic({ window: 16_000 });
    for (let rounds = 1; rounds < 30; rounds++)
      await compactor.run(newer(history(rounds)), provider.send);
    expect([provider.refusals.length, warnings]).toEqual([1, ["GUESSED_WINDOW"]]);
  });

  test("upwards too", async () => {
    const { compactor } = watched();
    const errors = [
      refusal("input length and max_tokens exceed context limit: 9000 + 400000 > 400000"),
    ];
    const send = () => errors.length > 0 && Promise.reject(errors.pop());
    await compactor.run({ ...newer(history(8)), max_tokens: 400_000 }, send);
    expect((await compactor.prepare(newer([U()]))).report.limit).toBeGreaterThan(350_000);
  });

  test("gets no warning if its window is given", async () => {
    const { compactor, warnings } = watched({ contextWindow: 50_000 });
    await compactor.prepare(newer([U()]));
    expect(warnings).toEqual([]);
  });
});
