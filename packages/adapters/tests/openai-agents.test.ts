import { compactingFetch, recallTool } from "@elbowroom/adapters/fetch";
import { createTerminal, terminalTools } from "@elbowroom/terminal-race";
import {
  agentProvider,
  expectFinished,
  provider,
  TOO_LONG,
} from "@elbowroom/test-provider/fixtures";
import { SYSTEM, taskFor, WINDOW, workTool } from "@elbowroom/test-provider/scripted-agent";
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { PASSPHRASE, recallingAgent } from "./support/recalling-agent.js";

// Traces would go to OpenAI.
setTracingDisabled(true);

async function runAgent(
  url,
  { fetch = undefined, stream = false, plainTools = [workTool], maxTurns = 1_000 },
) {
  const tools = plainTools.map((plain) =>
    tool({
      ...plain,
      parameters: plain.inputSchema,
      strict: false,
      execute: (args) => plain.execute(args),
    }),
  );
  const openAIClient = new OpenAI({
    baseURL: `${url}/v1`,
    apiKey: "test-key",
    fetch,
    maxRetries: 0,
  });
  const runner = new Runner({
    modelProvider: new OpenAIProvider({ openAIClient }),
    tracingDisabled: true,
  });
  const agent = new Agent({
    name: "worker",
    model: "gpt-5",
    instructions: SYSTEM,
    tools,
    modelSettings: { maxTokens: 500 },
  });
  const result = await runner.run(agent, taskFor("job-1"), { stream, maxTurns });
  let text = stream ? "" : result.finalOutput;
  if (stream) for await (const piece of result.toTextStream()) text += piece;
  return {
    text,
    steps: result.history.filter(({ type }) => type === "function_call_result").length,
  };
}

describe.for([false, true])("stream: %s", (stream) => {
  test("a long run is never refused, and its history stays whole", async () => {
    const server = await agentProvider(40);
    expectFinished(
      server,
      await runAgent(server.url, { stream, fetch: compactingFetch({ contextWindow: WINDOW }) }),
    );
    expect(server.refusals).toEqual([]);
  });

  test("the same run fails without the adapter", async () => {
    const server = await agentProvider(40);
    await expect(runAgent(server.url, { stream })).rejects.toThrow(TOO_LONG);
  });
});

test("the model runs a command, and later recalls its output by the placeholder's number", async () => {
  const server = await provider({ window: WINDOW, reply: recallingAgent });
  const terminal = createTerminal();
  onTestFinished(() => terminal.close());
  const plainTools = [...terminalTools(terminal), recallTool];
  const { text } = await runAgent(server.url, {
    fetch: compactingFetch({ contextWindow: WINDOW }),
    plainTools,
    maxTurns: 60,
  });
  expect(text).toContain(PASSPHRASE);
});
