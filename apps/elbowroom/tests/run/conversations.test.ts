import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { agentProvider } from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { expect, onTestFinished, test } from "vitest";
import { homeWith, node, startRun, worker } from "./support.js";

const SMALL = ["--window", `${WINDOW}`];
const sumOf = (calls) => calls.reduce((sum, { inputTokens }) => sum + inputTokens, 0);
const tokensAfter = (label: string, text: string) =>
  Number(new RegExp(`${label}.*?([\\d,]+) tokens in`).exec(text)[1].replaceAll(",", ""));

test("the closing lines give the real bill, and an estimate that a real run bears out", async () => {
  const [compacted, whole] = [
    await agentProvider(50),
    await agentProvider(50, { window: Infinity }),
  ];
  const ours = await startRun(compacted, [...SMALL, "--drain-seconds", "60", ...worker()]).done;
  const observed = await startRun(whole, [...SMALL, "--observe", ...worker()]).done;

  expect(ours.stdout).toBe("Done after 50 steps.\n");
  expect(ours.stderr).toMatch(/^elbowroom: 51 requests; \d+ compactions\.\n {2}Billed: \$/);
  expect(ours.stderr).toContain(`${compacted.seen.summaries} summaries included`);
  expect(tokensAfter("Billed", ours.stderr)).toBe(sumOf(compacted.calls));
  expect(ours.stderr).not.toContain("Without");

  expect(whole.calls).toHaveLength(51);
  expect(observed.stderr).toMatch(/all sent as they came; it would have made \d+ compactions/);
  expect(tokensAfter("Billed", observed.stderr)).toBe(sumOf(whole.calls));
  // What is observed pays for no summary, so its estimate is of a run with extracted notes.
  const noted = await agentProvider(50);
  await startRun(noted, [...SMALL, "--summarizer", "extractive", ...worker()]).done;
  expect(tokensAfter("With Elbowroom", observed.stderr) / sumOf(noted.calls)).toBeCloseTo(1, 0.5);
});

test("a resumed conversation finds its checkpoints, though its token has changed", async () => {
  const place = homeWith();
  const server = await agentProvider(36);
  const run = (token) =>
    startRun(
      server,
      [
        ...SMALL,
        "--drain-seconds",
        "60",
        ...worker({ headers: `{ authorization: "Bearer ${token}" }` }),
      ],
      { place },
    ).done;
  await run("first");
  const before = server.calls.splice(0).findLast((call) => !isSummaryCall(call));
  expect((await run("second")).stdout).toBe("Done after 36 steps.\n");
  expect(server.calls.filter(isSummaryCall)).toEqual([]);
  expect(server.calls[0].inputTokens).toBeLessThanOrEqual(before.inputTokens);
  expect(readdirSync(join(place.home, ".cache/elbowroom"))).toEqual(["checkpoints", "logs"]);
});

test("with a subscription login, it makes no call of its own", async () => {
  const headers = '{ authorization: "Bearer sk-ant-oat01-made-up" }';
  const server = await agentProvider(36);
  const { stdout, stderr } = await startRun(server, [...SMALL, ...worker({ headers })]).done;
  expect(stdout).toBe("Done after 36 steps.\n");
  expect(server.calls).toHaveLength(37);
  expect(server.refusals).toEqual([]);
  expect(stderr).toContain("which a subscription does not pay");
});

test("on a network with a proxy, the provider is reached through it", async () => {
  const tunnels = [];
  const network = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(network.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void network.close());
  const env = { HTTPS_PROXY: `http://127.0.0.1:${network.address().port}` };
  const command = node('await fetch(process.env.OPENAI_BASE_URL + "/models")');
  await startRun({ url: "https://127.0.0.1:9" }, command, { env }).done;
  expect(tunnels).toEqual(["127.0.0.1:9"]);
});
