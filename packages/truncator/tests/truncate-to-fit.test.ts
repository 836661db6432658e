import { validate } from "@elbowroom/messages";
import { CannotFitError, truncateToFit } from "@elbowroom/truncator";
import { describe, expect, test, vi } from "vitest";
import { chat, countText, jsonBudget, rounds, scriptOf, thrownBy } from "./support/chat.js";

const filler = " word".repeat(80);
const sizes = Object.entries({
  countText: (maxTokens) => ({ maxTokens, countText }),
  budget: (limit) => ({ budget: jsonBudget(limit) }),
});

describe.for(sizes)("with %s", ([, size]) => {
  test("a request that fits comes back as it is, and onCut is not called", () => {
    const request = { model: "m", messages: chat("S U A[a] T(a)") };
    const onCut = vi.fn();
    expect(truncateToFit(request, { ...size(1000), targetRatio: 0.01, onCut })).toBe(request);
    expect(onCut).not.toHaveBeenCalled();
  });

  test("one task and 500 rounds lose their old rounds, and no more than they must", () => {
    const messages = chat(`S U ${rounds(500)}`, filler);
    const kept = truncateToFit(messages, size(4000));
    const newest = (count) => [...messages.slice(0, 2), ...messages.slice(-count)];
    expect(kept.every((message, at) => message === newest(kept.length - 2)[at])).toBe(true);
    expect(truncateToFit(newest(kept.length), size(4000))).toEqual(kept);
  });

  test("without keepTask the first user message goes like any other", () => {
    const messages = chat("S U A U A U A U", filler);
    expect(truncateToFit(messages, size(500))).toContain(messages[1]);
    expect(truncateToFit(messages, { ...size(500), keepTask: false })).toEqual([
      messages[0],
      ...messages.slice(-3),
    ]);
  });

  test("tool schemas take room, and other fields stay", () => {
    const messages = chat(`U ${rounds(20)}`, filler);
    const tools = [
      { type: "function", function: { name: "read_file", description: filler.repeat(10) } },
    ];
    const request = truncateToFit({ messages, tools, seed: 7 }, size(2000));
    expect(request).toMatchObject({ tools, seed: 7 });
    expect(request.messages.length).toBeLessThan(truncateToFit(messages, size(2000)).length);
  });

  test("a 2 MB result as the newest message is clipped to its head and tail, and its call stays", () => {
    const messages = chat("S U A[a] T(a) A[b] T(b)");
    messages[5].content = `first\n${"a line of output\n".repeat(125_000)}last`;
    const kept = truncateToFit(messages, size(2000));
    expect(kept.at(-2)).toBe(messages[4]);
    expect(kept.at(-1).content).toMatch(/^first\n.*characters cut.*\nlast$/s);
    expect(countText(kept.at(-1).content)).toSatisfy((tokens) => tokens > 1700 && tokens < 2000);
  });

  test("a whole file in a call is clipped inside its string, and the rest of the JSON is as it was", () => {
    const messages = chat("U A[a] T(a)");
    const text = JSON.stringify('say("😀");\n'.repeat(20_000));
    messages[1].tool_calls[0].function.arguments = `{"path":"a.js", "n":12345678901234567890, "text":${text}}`;
    const clipped = truncateToFit(messages, size(500))[1].tool_calls[0].function.arguments;
    expect(clipped).toMatch(/^{"path":"a.js", "n":12345678901234567890, /);
    expect(JSON.parse(clipped).text).toMatch(/^say.*characters cut.*;\n$/s);
    expect(JSON.parse(clipped).text.isWellFormed()).toBe(true);
  });

  test("old images go before old text, oldest first", () => {
    const url = `data:image/png;base64,${"A".repeat(6400)}`;
    const messages = chat("U A U A U A U");
    for (const at of [2, 4]) {
      messages[at].content = [
        { type: "text", text: "Look." },
        { type: "image_url", image_url: { url } },
      ];
    }
    const kept = truncateToFit(messages, size(2000));
    expect(kept[2].content).toEqual([
      { type: "text", text: "Look." },
      { type: "text", text: "[image removed: image/png]" },
    ]);
    expect(kept.toSpliced(2, 1)).toEqual(messages.toSpliced(2, 1));
  });

  test("onCut accounts for every message", () => {
    const messages = chat("S U A[a] T(a) T(z) A[b] T(b)");
    messages[6].content = filler.repeat(50);
    const onCut = vi.fn();
    truncateToFit(messages, { ...size(300), onCut });
    const [[report]] = onCut.mock.calls;
    expect(report.messages.join(" ")).toBe("kept kept dropped dropped dropped kept clipped");
    expect(report.repairs).toHaveLength(1);
    expect(report.tokensBefore).toBeGreaterThan(5000);
    expect(report.tokensAfter).toBeLessThanOrEqual(report.limit);
  });

  test("CANNOT_FIT says what takes the room, and what it needs is enough", () => {
    const messages = chat(`S U ${rounds(5)}`, filler);
    messages[0].content = filler.repeat(10);
    const error = thrownBy(() => truncateToFit(messages, size(500)));
    expect(error).toBeInstanceOf(CannotFitError);
    expect(error.message).toMatch(
      /limit is 500 \(system messages 1\d{3}, the task \d+, the newest round/,
    );
    expect(validate(error.smallestRequest)).toEqual([]);
    expect(scriptOf(truncateToFit(messages, size(error.needed)))).toBe("S U A[c4] T(c4)");
  });

  test.for([
    ["an agent's run", `S U ${rounds(150)}`],
    ["a chat", `S ${"U A ".repeat(150)}U`],
  ])("with targetRatio, %s is cut at one place until it is full again", ([, script]) => {
    const messages = chat(script, filler);
    let previous = [];
    let cuts = 0;
    for (let length = 2; length <= messages.length; length += 2) {
      const grown = [...previous, ...messages.slice(length - 2, length)];
      const kept = truncateToFit(messages.slice(0, length), { ...size(6000), targetRatio: 0.5 });
      if (truncateToFit(grown, size(6000)) === grown) expect(kept).toEqual(grown);
      else {
        cuts++;
        expect(truncateToFit(kept, size(3000))).toBe(kept);
        expect(truncateToFit(kept, size(2000))).not.toBe(kept);
      }
      previous = kept;
    }
    expect(cuts).toSatisfy((count) => count > 5 && count < 15);
  });
});

test("a request's own lower limit, as its budget measures it, is the one that counts", () => {
  const { measure } = jsonBudget(0);
  const budget = { limit: 9000, measure: (request) => ({ ...measure(request), limit: 1000 }) };
  const kept = truncateToFit(chat(`U ${rounds(20)}`, filler), { budget });
  expect(measure(kept).used).toBeLessThanOrEqual(1000);
});

test.for([500, 50_000])("at a limit of %i, no text is counted twice", (maxTokens) => {
  const counter = vi.fn(countText);
  truncateToFit(chat(`U ${rounds(20)}`, filler), { maxTokens, countText: counter });
  const texts = counter.mock.calls.flat().filter((text) => text.endsWith(filler));
  expect(texts).toEqual([...new Set(texts)]);
});

test("the messages that must go are never counted", () => {
  const counter = vi.fn(countText);
  truncateToFit(chat(`U ${rounds(5000)}`, filler), { maxTokens: 2000, countText: counter });
  expect(counter.mock.calls.length).toBeLessThan(500);
});
