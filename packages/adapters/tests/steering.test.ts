// What a program can ask of every adapter, and see through it.

import {
  agentProvider,
  expectFinished,
  goOn,
  longChat,
  provider,
  summarizing,
  warningsIn,
} from "@elbowroom/test-provider/fixtures";
import {
  isSummaryCall,
  SUMMARY,
  scriptedAgent,
  taskFor,
  WINDOW,
} from "@elbowroom/test-provider/scripted-agent";
import { textOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, test } from "vitest";
import { hosts, job } from "./support/hosts.js";

function watched(host: string, url: string, options = {}) {
  const [events, reports] = [[], []];
  const listeners = {
    onEvent: (event) => events.push(event),
    onReport: (report) => reports.push(report),
  };
  return { ...hosts[host](url, { ...listeners, ...options }), events, reports };
}

describe.for(Object.keys(hosts))("%s", (host) => {
  test.for(["the né 100% failing test", ""])(
    "/compact summarizes now, with the focus %j",
    async (compact) => {
      const server = await provider({ reply: summarizing });
      const { run } = watched(host, server.url);
      await run(longChat(30));
      await run(longChat(30), { compact });
      await run(goOn(longChat(30)));
      expect(server.calls.map(isSummaryCall)).toEqual([false, true, false, false]);
      expect(textOf(server.calls[1].messages.slice(-1))).toContain(compact);
      for (const call of server.calls.slice(2)) expect(textOf(call.messages)).toContain(SUMMARY);
      for (const { headers, raw } of server.calls)
        expect(JSON.stringify(headers) + raw).not.toMatch(/elbowroom-compact|"elbowroom"/);
    },
  );

  test("/compact on a call with many steps pays for one summary, and again on a later turn", async () => {
    const { reply, seen } = scriptedAgent(12);
    const server = await provider({ reply });
    const { run } = watched(host, server.url);
    const turn = (turns) => [
      ...longChat(turns).slice(0, -1),
      { role: "user", content: taskFor("job-1") },
    ];
    expect(await run(turn(30), { compact: "" })).toMatchObject({ steps: 12 });
    expect(seen.summaries).toBe(1);
    await run(turn(60), { compact: "" });
    expect(seen.summaries).toBe(2);
  });

  test("a server that only streams is asked for its summaries as streams", async () => {
    const server = await provider({ onlyStreams: true, reply: summarizing });
    const { run, events } = watched(host, server.url);
    expect(await run(longChat(30), { stream: true, compact: "" })).toMatchObject({ text: "Fine." });
    expect(server.refusals).toEqual([]);
    expect(events.find(({ attempt }) => attempt).attempt.usage.inputTokens).toBe(
      server.calls.find(isSummaryCall).inputTokens,
    );
  });

  describe.for([false, true])("stream: %s", (stream) => {
    const paste = [{ role: "user", content: "A line of a very long log. ".repeat(3_000) }];

    test("with bestEffort off, a paste over the cap is not sent or retried, and the error says why", async () => {
      const server = await provider();
      let calls = 0;
      const scope = () => void calls++;
      const { run } = watched(host, server.url, {
        maxInputTokens: 12_000,
        bestEffort: false,
        scope,
      });
      const error = await run(paste, { stream }).catch((thrown) => thrown);
      expect(error.message).toMatch(/needs \d+ tokens and the limit is \d+/);
      expect(error.code ?? error.cause?.code ?? error.error.error.code).toBe("CANNOT_FIT");
      expect([calls, server.calls]).toEqual([1, []]);
    });

    test("onReport has each call's report, and the framework gives it back with the reply", async () => {
      const server = await provider({ reply: summarizing });
      const { run, reports } = watched(host, server.url, { contextWindow: WINDOW });
      const results = [
        await run(longChat(60), { stream }),
        await run(goOn(longChat(60)), { stream }),
      ];
      const compacted = {
        status: "compacted",
        summary: expect.stringContaining(SUMMARY),
        conversationId: reports[0].conversationId,
      };
      expect(reports).toMatchObject([compacted, { ...compacted, actions: [] }]);
      if (host === "fetch" || host === "bedrock") return;
      for (const [at, { report }] of results.entries())
        expect(report).toMatchObject(JSON.parse(JSON.stringify(reports[at])));
    });
  });

  test("with bestEffort off, the original is not sent in place of a refused change", async () => {
    const error = {
      status: 400,
      body: { message: "A house rule.", error: { message: "A house rule." } },
    };
    const server = await provider({ reply: () => ({ error }) });
    const { run } = watched(host, server.url, {
      maxInputTokens: 4_000,
      bestEffort: false,
      summarize: "extractive",
    });
    await expect(run(longChat(100))).rejects.toThrow();
    expect(server.calls.map(({ inputTokens }) => inputTokens < 4_000)).toEqual([true]);
  });

  test("targetTokens keeps requests near it, far below the window", async () => {
    const server = await agentProvider(50, { window: undefined });
    const { run, reports } = watched(host, server.url, { targetTokens: 8_000 });
    expectFinished(server, await run(job));
    expect(Math.max(...reports.map(({ used }) => used))).toBeLessThan(9_600);
    expect(reports.filter(({ waitedMs }) => waitedMs > 0)).toEqual([]);
  });

  test("a misspelt option warns, and the adapter's own do not", async () => {
    const server = await provider();
    const own = {
      scope: "a",
      bestEffort: true,
      summarize: "extractive",
      ...(host === "fetch" && { fetch }),
    };
    const { run, events } = watched(host, server.url, {
      ...own,
      bestEfort: false,
      contextWindw: 1,
    });
    await run(longChat(1));
    expect(warningsIn(events)).toEqual(["UNKNOWN_OPTION", "UNKNOWN_OPTION"]);
    expect(events.map(({ message }) => message).join()).toMatch(/bestEfort.*contextWindw/);
  });
});
