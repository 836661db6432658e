import { repair, validate } from "@elbowroom/messages";
import {
  findCall,
  groupSpans,
  readConversation,
  writeConversation,
} from "@elbowroom/messages/entries";
import { halve, keepLastTurns, maskToolResults, truncateToFit } from "@elbowroom/truncator";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../messages/tests/support/histories.js";
import { countText } from "./support/chat.js";

const padding = "and so on ".repeat(30);

// A round makes one call. One that `runs` is answered again in each round that `reports` on it.
const WRITERS = {
  anthropic: {
    user: (text) => [{ role: "user", content: text }],
    round: ({ id, runs, reports, lateFirst }) => {
      const result = (tool_use_id, content, status?) => ({
        type: "tool_result",
        tool_use_id,
        content,
        ...(status && { status }),
      });
      const own = result(id, `first ${id} ${padding}`, runs && "running");
      const late = reports.map((one) => result(one.id, one.text, one.ends ? undefined : "running"));
      return [
        { role: "assistant", content: [{ type: "tool_use", id, name: "run", input: {} }] },
        { role: "user", content: lateFirst ? [...late, own] : [own, ...late] },
      ];
    },
    wrap: (messages) => ({ model: "claude-opus-5", max_tokens: 100, messages }),
  },
  "openai-responses": {
    user: (text) => [{ role: "user", content: text }],
    round: ({ id, runs, reports, lateFirst }) => {
      const output = (call_id, text) => ({ type: "function_call_output", call_id, output: text });
      const call = (call_id) => ({ type: "function_call", call_id, name: "run", arguments: "{}" });
      const own = output(runs ? `beside_${id}` : id, `first ${id} ${padding}`);
      const late = reports.filter(({ ends }) => ends).map((one) => output(one.id, one.text));
      return [
        ...(runs ? [{ ...call(id), async: true }, call(`beside_${id}`)] : [call(id)]),
        ...(lateFirst ? [...late, own] : [own, ...late]),
      ];
    },
    wrap: (input) => ({ model: "gpt-6", input }),
  },
};

/** `lasts` is the number of rounds until a call ends, and `Infinity` if it never does. */
function historyOf(format, rounds) {
  const { user, round, wrap } = WRITERS[format];
  const list = user("The task.");
  rounds.forEach(({ lasts = 0, lateFirst, thenUser }, at) => {
    const reports = rounds.slice(0, at).flatMap((earlier, from) => {
      const ends = from + earlier.lasts === at;
      const isDue = ends || (earlier.chatty && earlier.lasts > at - from && at - from < 4);
      return isDue ? [{ id: `c${from}x`, ends, text: `late c${from}x@${at}.` }] : [];
    });
    list.push(...round({ id: `c${at}x`, runs: lasts > 0, reports, lateFirst }));
    if (thenUser) list.push(...user(`Go on, ${at}.`));
  });
  return wrap(list);
}

/** Each call that is left has every result that it had, and each result has its call. */
function expectTogether(cut, request) {
  const [after, before] = [JSON.stringify(cut), JSON.stringify(request)];
  for (const [late, id] of before.matchAll(/late (c\d+x)@\d+\./g)) {
    const hasCall = new RegExp(`"(call_)?id":"${id}","name"`).test(after);
    expect([late, after.includes(late)]).toEqual([late, hasCall]);
  }
  expect(validate(cut)).toEqual([]);
}

const plain = (count) => Array.from({ length: count }, () => ({}));
const sizeOf = (request) => JSON.stringify(request).length;

describe.for(Object.keys(WRITERS))("%s", (format) => {
  test("a call that ends rounds later, or has not yet, is valid and unchanged", () => {
    const request = historyOf(format, [{ lasts: 2 }, { lasts: Infinity }, { thenUser: true }, {}]);
    expect(validate(request)).toEqual([]);
    expect(repair(request).request).toBe(request);
    const { entries } = readConversation(request);
    const late = entries.findIndex(({ parts }) => /^late/.test(parts[0].content?.[0].text));
    expect(findCall(entries, late).id).toBe("c0x");
  });

  test("a call that runs for 200 rounds stays, and the rounds between go", () => {
    for (const lasts of [200, Infinity]) {
      const request = historyOf(format, [{}, { lasts, chatty: true }, ...plain(200)]);
      const cut = truncateToFit(request, { maxTokens: 1000, countText });
      expect(JSON.stringify(cut)).toContain('"c1x","name"');
      expect(sizeOf(cut)).toBeLessThan(sizeOf(request) / 15);
      expectTogether(cut, request);
    }
  });

  test("neither overlapping calls nor ones that never end make a history uncuttable", () => {
    for (const lasts of [1, 3, Infinity]) {
      const request = historyOf(format, Array(200).fill({ lasts }));
      const cut = truncateToFit(request, { maxTokens: 1500, countText });
      expect(sizeOf(cut)).toBeLessThan(sizeOf(request) / 10);
      expectTogether(cut, request);
    }
  });

  test("a strategy that keeps spans alone never leaves a result without its call", () => {
    const conversation = readConversation(historyOf(format, [{ lasts: 3 }, ...plain(4)]));
    const { entries } = conversation;
    const kept = [entries[0], ...entries.slice(groupSpans(entries)[2].start)];
    expect(validate(writeConversation(conversation, kept))).toEqual([]);
  });

  test("every cut keeps a call with all its results", () => {
    const round = fc.record({
      lasts: fc.constantFrom(0, 0, 0, 1, 2, 5, 12),
      chatty: fc.boolean(),
      lateFirst: fc.boolean(),
      thenUser: fc.nat(4).map((roll) => roll === 0),
    });
    const property = fc.property(
      fc.array(round, { minLength: 1, maxLength: 25, size: "max" }),
      fc.integer({ min: 1500, max: 3000 }),
      fc.constantFrom(1, 0.5),
      fc.nat(40),
      (rounds, maxTokens, targetRatio, pinned) => {
        const request = historyOf(format, rounds);
        const pin = (_message, index) => index === pinned;
        expect(repair(request).request).toBe(request);
        const options = { maxTokens, countText, targetRatio };
        const cut = truncateToFit(request, { ...options, pin });
        expect(truncateToFit(cut, options)).toBe(cut);
        for (const one of [cut, halve(request, { pin }), keepLastTurns(request, 1, { pin })]) {
          expectTogether(one, request);
        }
        expect(validate(maskToolResults(request, { keepLast: 1 }))).toEqual([]);
      },
    );
    fc.assert(property, runs(80));
  });
});
