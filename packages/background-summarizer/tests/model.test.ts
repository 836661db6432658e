// Random lives of conversations, against a scripted summarizer that misbehaves in every way.
// `RUNS=360 vitest model` takes over 100,000 steps.
import { setImmediate as tick } from "node:timers/promises";
import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { validate } from "@elbowroom/messages";
import { createBudget } from "@elbowroom/token-budget";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import {
  damage,
  damages,
  FORMATS,
  roundSketch,
  runs,
  stepsOf,
  systemSketch,
  userSketch,
} from "../../messages/tests/support/histories.js";
import { judge } from "../../messages/tests/support/judges.js";
import { holds, listOf, render } from "../../messages/tests/support/render.js";

const POISON = "POISON";
const SUMMARIZERS = {
  works: async (scope) => `A summary for ${scope}.`,
  slow: (scope) => new Promise((resolve) => setTimeout(resolve, 3, `A late summary for ${scope}.`)),
  hangs: () => new Promise(() => {}),
  rejects: () => Promise.reject(new Error(`429 ${POISON}`)),
  throws() {
    throw POISON;
  },
  overflows: () =>
    Promise.reject(new Error(`${POISON} prompt is too long: 9000 tokens > 1500 maximum`)),
  empty: async () => " ",
  junk: async () => ({ text: 7, usage: POISON }),
  cutOff: async () => ({ text: POISON, finishReason: "length" }),
  halfCharacter: async (scope) => `A summary for ${scope}. \ud83d`,
  tooMuch: async () => "far too many words ".repeat(3_000),
};

let answers = 0;
const SHRINKERS = {
  none: undefined,
  works: ({ name }) => `What ${name} found.`,
  declines: () => undefined,
  throws() {
    throw POISON;
  },
  rejects: () => Promise.reject(POISON),
  grows: ({ text, maxTokens }) => `${POISON} ${text} ${"and more ".repeat(maxTokens)}`,
  varies: () => `Answer ${answers++}.`,
  blank: () => " ",
  halfCharacter: () => "Cut \ud83d",
  meddles: ({ input }) => {
    Object(input).path = POISON;
  },
};
const EFFECTS = {
  none: undefined,
  always: () => true,
  never: () => false,
  throws() {
    throw POISON;
  },
  meddles: ({ input }) => {
    Object(input).path = POISON;
  },
};
/** A round that only a look-up brings back. */
const FINDING = {
  kind: "round",
  text: "Looking.",
  calls: [{ input: "", output: `${"Nothing here. ".repeat(60)}\nThe heron code is 4471.` }],
};
const RETAINED = [
  undefined,
  { run: "latest" },
  { run: "all" },
  { run: "latest", read_file: "all" },
];

/** What a client adds to the history that it sends, and does not save. */
const UNSAVED = {
  nothing: (steps) => steps,
  inNewest: (steps, mark) =>
    steps.with(-1, { ...steps.at(-1), text: `${steps.at(-1).text} ${mark}` }),
  asLast: (steps, mark) => [...steps, { kind: "user", text: mark }],
  retrieved(steps, mark) {
    const at = steps.findLastIndex(({ kind }) => kind === "user");
    return steps.with(at, {
      ...steps[at],
      text: `${mark} ${"found ".repeat(80)}${steps[at].text}`,
    });
  },
};

const append = (arbitrary, weight) => ({
  weight,
  arbitrary: arbitrary.map((sketch) => ["append", sketch]),
});
const moves = fc.array(
  fc.oneof(
    append(roundSketch(), 24),
    append(roundSketch(4_000), 1),
    append(userSketch, 5),
    append(systemSketch, 1),
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constant("summarizer"), fc.constantFrom(...Object.keys(SUMMARIZERS))),
    },
    { weight: 1, arbitrary: fc.tuple(fc.constant("damage"), damages) },
    {
      weight: 12,
      arbitrary: fc.tuple(
        fc.constantFrom(
          "edit",
          "fork",
          "switch",
          "together",
          "cancel",
          "restart",
          "lose",
          "ask",
          "settle",
          "compact",
          "resize",
        ),
        fc.nat(),
      ),
    },
  ),
  { minLength: 1, maxLength: 100, size: "max" },
);
const settings = fc.record({
  hasModel: fc.nat(4).map(Boolean),
  background: fc.nat(4).map(Boolean),
  keepTask: fc.nat(4).map(Boolean),
  pinned: fc.nat(30),
  effects: fc.constantFrom(...Object.keys(EFFECTS)),
  unsaved: fc.constantFrom("nothing", ...Object.keys(UNSAVED)),
  retain: fc.constantFrom(...RETAINED),
  shrinker: fc.constantFrom(...Object.keys(SHRINKERS)),
});

const crowdsSystem = ({ messages }) =>
  messages.some(({ role }, at) => role === "system" && messages[at + 1]?.role === "system");

const seen = { steps: 0, actions: new Set() };
afterAll(() => {
  if (process.env.RUNS) console.log(`${seen.steps} steps`);
  expect([...seen.actions]).toEqual(expect.arrayContaining(["clip", "summary", "cut", "lookUp"]));
});

/** `lose(n)` deletes every entry, or every second or third. */
function leakyStore() {
  const sound = memoryStore();
  const keys = [];
  return {
    ...sound,
    add: (key, ...rest) => keys.push(key) && sound.add(key, ...rest),
    lose(skipped) {
      for (const [at, key] of keys.entries()) if (at % (skipped + 1) === 0) void sound.delete(key);
    },
  };
}

/** Conversations in two scopes, which share a compactor and its store. */
class World {
  store = leakyStore();
  summarizer = "works";
  limit = 3_000;
  serial = 0;
  faults = [];
  branches = ["north", "south"].map((scope) => ({
    scope,
    steps: [{ kind: "user", text: "<task> Begin." }, ...stepsOf(FINDING, 0)],
  }));
  branch = this.branches[0];

  constructor(
    readonly format,
    readonly settings,
  ) {
    this.start();
  }

  start() {
    const { background, keepTask, pinned, retain, shrinker, effects } = this.settings;
    const size = { model: "gpt-4o", maxInputTokens: this.limit, format: this.format };
    this.budget = createBudget(size);
    const pin = (_message, index) => index === pinned;
    this.compactor = createCompactor({
      ...size,
      background,
      keepTask,
      pin,
      retain,
      shrinkResult: SHRINKERS[shrinker],
      hasEffect: EFFECTS[effects],
      store: this.store,
      waitMs: 8,
      summaryTimeoutMs: 20,
    });
  }

  async play([move, value]) {
    const { branch } = this;
    const place = typeof value === "number" ? 1 + (value % branch.steps.length) : 0;
    if (move === "append") branch.steps = [...branch.steps, ...stepsOf(value, ++this.serial)];
    if (move === "ask") {
      const text = `<u${++this.serial}> What was the heron code in src/f${1 + (value % 4)}.ts?`;
      branch.steps = [...branch.steps, { kind: "user", text }];
    }
    if (move === "summarizer") this.summarizer = value;
    if (move === "damage") branch.steps = damage(branch.steps, ...value);
    if (move === "edit")
      branch.steps = branch.steps.with(place - 1, {
        ...branch.steps[place - 1],
        text: `<edit${++this.serial}>`,
      });
    if (move === "fork")
      this.branches.push({
        scope: value % 2 ? "north" : "south",
        steps: branch.steps.slice(0, value % 3 ? place : undefined),
      });
    if (move === "switch") this.branch = this.branches[value % this.branches.length];
    if (move === "together")
      await Promise.all([branch, ...this.branches].map((one) => this.check(one)));
    if (move === "settle") await this.compactor.idle();
    if (move === "compact") await this.check(branch, "compact");
    if (move === "resize") this.limit = [1_500, 3_000, 8_000][value % 3];
    if (move === "lose") this.store.lose(value % 3);
    if (move === "restart" || move === "resize" || move === "lose")
      await this.compactor.close().then(() => this.start());
    if (move === "cancel") {
      const caller = new AbortController();
      tick().then(() => caller.abort("Cancelled."));
      await this.check(branch, "prepare", caller.signal).catch((error) =>
        expect(error).toBe("Cancelled."),
      );
    }
    const first = await this.check(this.branch);
    if (move === "settle" || move === "switch") {
      // Whatever shrinkResult answers now, a call that does nothing new sends the same bytes.
      const again = await this.check(this.branch);
      if (again.report?.actions.length === 0) expect(again.sent).toBe(first.sent);
    }
    seen.steps++;
  }

  async check({ scope, steps: saved }, method = "prepare", signal?) {
    const steps = UNSAVED[this.settings.unsaved](saved, `<unsaved${this.serial}>`);
    const { format, budget, limit } = this;
    const given = render(format, steps);
    const before = JSON.stringify(given);
    const summarize = (job) => {
      this.faults.push(...validate(job.request, { format }));
      return SUMMARIZERS[this.summarizer](scope);
    };
    const { request, report } = await this.compactor[method](given, {
      scope,
      signal,
      ...(this.settings.hasModel && { summarize }),
    }).catch((error) => {
      if (error.code !== "CANNOT_FIT") throw error;
      expect(budget.measure(error.smallestRequest).used).toBeGreaterThan(limit);
      return { request: error.smallestRequest };
    });

    expect([...this.faults, ...validate(request, { format })]).toEqual([]);
    await judge(format, request);
    if (format === "anthropic" && !crowdsSystem(given)) expect(crowdsSystem(request)).toBe(false);
    if (report) {
      for (const action of report.actions) seen.actions.add(action);
      if (report.recalled.length > 0) seen.actions.add("lookUp");
      expect(budget.measure(request).used).toBeLessThanOrEqual(limit);
      expect(report.messages).toHaveLength(listOf(given).length);
    }
    const users = steps.filter(({ kind }) => kind === "user");
    const wanted = [
      ...steps.filter(({ kind }) => kind === "system"),
      users.at(-1),
      ...(this.settings.keepTask ? [users[0]] : []),
    ];
    expect(wanted.filter(({ text }) => !holds(request, text))).toEqual([]);
    const sent = JSON.stringify(request);
    const pinnedTags =
      JSON.stringify(listOf(given)[this.settings.pinned] ?? "").match(/<[ua]\d+>/g) ?? [];
    for (const tag of pinnedTags) expect(sent).toContain(tag);
    expect(sent).not.toMatch(new RegExp(`${POISON}|summary for (?!${scope})`));
    // Nothing that was edited away, or sent only once, lives on in a summary.
    const marks = sent.match(/<(?:unsaved|edit|[uat])[\d_]+>/g) ?? [];
    expect(marks.filter((mark) => !before.includes(mark))).toEqual([]);
    expect(sent.split("<conversation-summary").length).toBeLessThanOrEqual(2);
    expect(JSON.stringify(given) === before).toBe(true);
    return { sent, report };
  }
}

test.for(FORMATS)(
  "%s: the contract of prepare holds on every step",
  { timeout: 3_600_000 },
  async (format) => {
    const property = fc.asyncProperty(settings, moves, async (chosen, all) => {
      const world = new World(format, chosen);
      try {
        for (const move of all) await world.play(move);
      } finally {
        await world.compactor.close();
      }
    });
    const { seed, numRuns } = runs(8);
    await fc.assert(property, {
      seed: seed + FORMATS.indexOf(format),
      numRuns,
      interruptAfterTimeLimit: 3_000_000,
    });
  },
);

const refuses = (message, status = 400) => ({
  error: Object.assign(new Error(message), { status }),
});
const figure = fc.oneof(fc.nat(8_000), fc.constantFrom(1e9, "128k", "2k", "1,024"));
const lies = fc.oneof(
  fc.constantFrom(
    refuses("Context size has been exceeded.", 500),
    refuses("Request Entity Too Large", 413),
    refuses("Too many images."),
    refuses("roles must alternate"),
    refuses("Too many tokens", 429),
  ),
  figure.map((limit) => refuses(`maximum context length is ${limit} tokens`)),
  fc
    .tuple(figure, figure)
    .map(([a, b]) => refuses(`prompt is too long: ${a} tokens > ${b} maximum`)),
  fc
    .tuple(figure, figure)
    .map(([a, b]) => refuses(`input and max_tokens exceed context limit: ${a} + 4096 > ${b}`)),
  fc.constantFrom(0, 0.1, 0.7, 1.3, 1.9, 5, 1e6).map((times) => ({ times })),
);
const lyingCalls = fc.array(
  fc.record({ sketch: roundSketch(100), lies: fc.array(lies, { maxLength: 6 }) }),
  { minLength: 1, maxLength: 3 },
);

test.for(FORMATS)(
  "%s: whatever a provider says, a request that fits is whole again within five calls",
  { timeout: 3_600_000 },
  async (format) => {
    const start = fc.array(roundSketch(100), { minLength: 4, maxLength: 12 });
    const life = fc.tuple(start, fc.boolean(), fc.boolean(), lyingCalls);
    const property = fc.asyncProperty(life, async ([sketches, isWarm, hasModel, calls]) => {
      const all = [...sketches, ...calls.map(({ sketch }) => sketch)];
      const requestOf = (rounds) =>
        render(format, [
          { kind: "user", text: "<task> Begin." },
          ...all.slice(0, rounds).flatMap(stepsOf),
        ]);
      const truth = createBudget({ model: "gpt-4o", format });
      const whole = requestOf(all.length);
      const compactor = createCompactor({
        model: "gpt-4o",
        format,
        maxInputTokens: Math.ceil(truth.measure(whole).used / 0.6),
        summarize: hasModel ? () => SUMMARIZERS.works("all") : undefined,
      });
      const call = (request, said = [], scope = "lied to") =>
        compactor.run(
          request,
          (sent) => {
            expect(validate(sent, { format })).toEqual([]);
            expect(holds(sent, "<task> Begin.")).toBe(true);
            const { error, times = 1 } = said.shift() ?? {};
            if (error) throw error;
            return { sent, usage: { prompt_tokens: truth.measure(sent).used * times } };
          },
          { scope, bestEffort: true },
        );

      if (isWarm) await call(requestOf(sketches.length));
      for (const [at, { lies }] of calls.entries()) {
        await call(requestOf(sketches.length + at + 1), [...lies]).catch((error) =>
          expect(lies.map((lie) => lie.error)).toContain(error),
        );
      }
      expect((await call(whole, [], "another")).sent === whole).toBe(true);
      for (let honest = 0; honest < 4; honest++) await call(whole);
      const { sent } = await call(whole);
      // Thinking that was signed under another prefix cannot come back.
      const tags = (request) =>
        JSON.stringify(request).match(/<[at][\d_]+>|characters cut|removed/g);
      expect(tags(sent)).toEqual(tags(whole));
      await compactor.close();
    });
    const { seed, numRuns } = runs(25);
    await fc.assert(property, { seed: seed + FORMATS.indexOf(format), numRuns });
  },
);
