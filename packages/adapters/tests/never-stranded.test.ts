// Conversations that a provider would refuse for ever, each through its real client.

import {
  agentProvider,
  expectFinished,
  goOn,
  longChat,
  provider,
  warningsIn,
} from "@elbowroom/test-provider/fixtures";
import { WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { describe, expect, test } from "vitest";
import { hosts, job } from "./support/hosts.js";
import { clientsOf, recorder } from "./support/recorder.js";

const claude = { model: "claude-haiku-4-5", max_tokens: 500 };
const user = (content) => ({ role: "user", content });

describe.for([false, true])(
  "an overflow as an empty reply's finish reason, stream: %s",
  (stream) => {
    test.for(Object.keys(hosts))("is learnt from and retried through %s", async (host) => {
      const server = await provider({ window: WINDOW, overflowAsFinish: true });
      const { run } = hosts[host](server.url, { summarize: "extractive" });
      const answered = { text: "Scripted reply." };
      expect(await run(longChat(60), { stream })).toMatchObject(answered);
      expect(server.refusals.splice(0).length).toBeOneOf([1, 2, 3]);
      expect(await run(goOn(longChat(60)), { stream })).toMatchObject(answered);
      expect(server.refusals).toEqual([]);
    });

    test("also from a chat server", async () => {
      const server = await provider({ window: WINDOW, overflowAsFinish: true });
      const { chat } = clientsOf(server.url, { contextWindow: undefined, summarize: "extractive" });
      const body = { model: "gpt-5", messages: longChat(60) };
      const { choices } = await (stream
        ? chat.stream(body).finalChatCompletion()
        : chat.create(body));
      expect([choices[0].message.content, server.refusals.length > 0]).toEqual([
        "Scripted reply.",
        true,
      ]);
    });

    test.for(Object.keys(hosts))(
      "reaches the caller as that reply if nothing can cure it: %s",
      async (host) => {
        const server = await provider({ window: 10, overflowAsFinish: true });
        const { run } = hosts[host](server.url, { onEvent() {} });
        expect(await run(job, { stream })).toMatchObject({ text: "", steps: 0 });
      },
    );
  },
);

test("an overflow in Chinese is learnt from and retried", async () => {
  const { url, bodies } = await recorder((_, raw) =>
    raw.length > 30_000 ? [400, "Prompt 超长"] : undefined,
  );
  const { chat } = clientsOf(url, { contextWindow: 100_000, summarize: "extractive" });
  await chat.create({ model: "glm-4.6", messages: longChat(100) });
  const sends = bodies.length;
  await chat.create({ model: "glm-4.6", messages: goOn(longChat(100)) });
  expect([sends > 1, bodies.length]).toEqual([true, sends + 1]);
});

test.for(Object.keys(hosts))(
  "%s: a first message bigger than the window is clipped once it is old",
  async (host) => {
    const server = await provider({ window: WINDOW });
    const events = [];
    const { run } = hosts[host](server.url, {
      contextWindow: WINDOW,
      onEvent: (event) => events.push(event),
    });
    const question = "Forget that. What is a mutex?";
    await run([
      user("A line of a very long log. ".repeat(2_000)),
      { role: "assistant", content: "That is long." },
      user(question),
    ]);
    expect(server.calls.at(-1).messages.at(-1).text).toContain(question);
    expect(server.calls.at(-1).refused).toBeUndefined();
    expect(warningsIn(events)).toHaveLength(1);
  },
);

test("another provider's call id is repaired once it is refused, and then at once, the same way", async () => {
  const idsIn = ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .flatMap((block) => block.id ?? block.tool_use_id ?? []);
  const { url, bodies } = await recorder((body) =>
    idsIn(body).every((id) => /^[\w-]+$/.test(id))
      ? undefined
      : [400, "messages.1.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"],
  );
  const id = `call_1|fc_${"Zx+/".repeat(110)}`;
  const messages = [
    user("Go."),
    { role: "assistant", content: [{ type: "tool_use", id, name: "run", input: {} }] },
    user([{ type: "tool_result", tool_use_id: id, content: "Done." }]),
  ];
  const client = clientsOf(url).messages;
  await client.create({ ...claude, messages });
  await client.create({
    ...claude,
    messages: [...messages, { role: "assistant", content: "Done." }, user("More.")],
  });
  const [mended] = idsIn(bodies[1]);
  expect(bodies.map(idsIn)).toEqual([
    [id, id],
    [mended, mended],
    [mended, mended],
  ]);
});

test.for([
  ["anthropic", "claude-opus-5-6"],
  ["responses", "gpt-6.3-astra"],
])(
  "%s: %s gets a relative's window with one warning, and an overflow corrects it",
  async ([wire, model]) => {
    const server = await agentProvider(36);
    const { fetch, events, reports } = clientsOf(server.url, { contextWindow: undefined });
    expectFinished(server, await sdkLoops[wire]({ url: server.url, stream: false, fetch, model }));
    expect(reports[0]).toMatchObject({ status: "unchanged" });
    expect([reports[0].limit > 100_000, reports.at(-1).limit < WINDOW * 1.5]).toEqual([true, true]);
    expect(warningsIn(events)).toHaveLength(1);
  },
);

describe("screenshots, against Anthropic's limits", () => {
  /** A PNG's header and noise: enough for anything that asks only for its size. */
  function screenshot(serial: number, bytes: number, width = 1_024) {
    const png = Buffer.alloc(bytes, `frame ${serial} `);
    png.write("89504e470d0a1a0a0000000d49484452", "hex");
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(400, 20);
    return {
      type: "image",
      source: { type: "base64", media_type: "image/png", data: png.toString("base64") },
    };
  }
  const round = (id, image) => [
    { role: "assistant", content: [{ type: "tool_use", id, name: "screenshot", input: {} }] },
    user([{ type: "tool_result", tool_use_id: id, content: [image] }]),
  ];
  const imagesIn = ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .flatMap((block) => block.content ?? block)
      .filter(({ type }) => type === "image");
  const widthOf = ({ source }) => Buffer.from(source.data.slice(0, 32), "base64").readUInt32BE(16);

  function refusalOf(body, raw, maxBytes = 32_000_000) {
    const images = imagesIn(body);
    if (raw.length > maxBytes) return [413, "Request exceeds the maximum allowed number of bytes."];
    if (images.length > 100)
      return [400, `Too much media: 0 document pages + ${images.length} images > 100`];
    if (images.length <= 20 || images.every((image) => widthOf(image) <= 2_000)) return undefined;
    return [
      400,
      "At least one of the image dimensions exceed max allowed size for many-image requests: 2000 pixels",
    ];
  }

  /** Takes a screenshot on each step. It keeps figures, not bodies, which would fill the memory. */
  async function loop(steps: number, shoot, { from = 0, maxBytes = undefined } = {}) {
    const seen = { refusals: 0, prefixChanges: 0, newest: undefined, text: "" };
    let prefix = "";
    const server = await recorder((body, raw) => {
      server.bodies.length = server.received.length = 0;
      const refusal = refusalOf(body, raw, maxBytes);
      if (refusal) seen.refusals++;
      else {
        seen.newest = imagesIn(body).at(-1);
        seen.text = JSON.stringify(body.messages, (key, value) =>
          key === "data" ? value.slice(0, 64) : value,
        );
        if (!seen.text.startsWith(prefix)) seen.prefixChanges++;
        prefix = seen.text.slice(0, -1);
      }
      return refusal;
    });
    const client = clientsOf(server.url, {
      contextWindow: undefined,
      summarize: "extractive",
    }).messages;
    const messages = [user("Fill in the form.")];
    for (let step = 0; step < steps; step++) {
      const image = shoot(step);
      messages.push(...round(`s${step}`, image));
      if (step < from) continue;
      await client.create({ ...claude, messages });
      expect(
        seen.newest?.source.data === image.source.data,
        `step ${step} shows its screenshot`,
      ).toBe(true);
    }
    return seen;
  }

  test("50 of 500 KB are kept under 32 MB ahead of time, and a note is left", async () => {
    const seen = await loop(50, (step) => screenshot(step, 500_000), { from: 48 });
    expect(seen.refusals).toBe(0);
    expect(seen.text).toMatch(/"tool_use_id":"s0","content":.{0,60}image/);
    expect(seen.text).not.toMatch(/"tool_use_id":"s0","content":\[\{"type":"image"/);
  });

  test("a gateway's lower limit is learnt from its refusal", async () => {
    const seen = await loop(40, (step) => screenshot(step, 20_000), { maxBytes: 400_000 });
    expect(seen.refusals).toBeGreaterThan(0);
    expect(seen.refusals).toBeLessThan(4);
  });

  test.for([
    ["small", 110, () => 1_024],
    ["now and then wide", 90, (step) => (step % 40 === 5 ? 2_400 : 1_024)],
    ["all wide", 60, () => 2_400],
  ])(
    "a long loop sees no error, and its prefix changes on one step in ten at most: %s",
    async ([, steps, width]) => {
      const seen = await loop(steps, (step) => screenshot(step, 2_000, width(step)));
      expect(seen.refusals).toBe(0);
      expect(seen.prefixChanges).toBeGreaterThan(0);
      expect(seen.prefixChanges).toBeLessThanOrEqual(steps / 10);
    },
  );
});
