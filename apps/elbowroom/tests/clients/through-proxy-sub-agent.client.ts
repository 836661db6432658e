// With its default model, Codex hands a sub-agent its task in an encrypted `agent_message`, and runs
// tools from a script. The strict provider writes neither, so this scripted model has its own server.

import { EVENT_STREAM, rawServer } from "@elbowroom/test-provider/raw-server";
import { namedEvent } from "@elbowroom/test-provider/wires/wire";
import { expect, test } from "vitest";
import { agents } from "./agents.js";
import { SUMMARY, TASK, thoughts } from "./scripted-job.js";
import { isChosen, workplace } from "./workplace.js";

const STEPS = 30;
const SEALED_TASK = "gAAAA-sealed-task";

const say = (text) => ({
  type: "message",
  role: "assistant",
  content: [{ type: "output_text", text }],
});
const callTool = (namespace, name, input, call_id) => ({
  type: "function_call",
  namespace,
  name,
  call_id,
  arguments: JSON.stringify(input),
});
const isSummary = ({ input }) => JSON.stringify(input.at(-1)).includes("Do not call any tool");
const isParent = (body) => JSON.stringify(body.input).includes(TASK);

function script(body, id) {
  const text = JSON.stringify(body.input);
  if (isSummary(body)) return [say(SUMMARY)];
  if (isParent(body)) {
    if (text.includes(`Done after ${STEPS} steps.`)) return [say("The sub-agent is done.")];
    if (text.includes("/root/audit"))
      return [callTool("collaboration", "wait_agent", { timeout_ms: 600_000 }, id)];
    const task = { task_name: "audit", message: SEALED_TASK, fork_turns: "none" };
    return [callTool("collaboration", "spawn_agent", task, id)];
  }
  const result = body.input.findLast(({ type }) => type === "custom_tool_call_output");
  const done = Number(/Finished step (\d+)/.exec(JSON.stringify(result))?.[1] ?? 0);
  if (body.input.at(-1).type === "function_call_output") {
    return [say(`Done after ${STEPS} steps.`)];
  }
  if (done === STEPS) return [callTool("mcp__elbowroom", "recall", { query: "entry 2.40" }, id)];
  const input = `text((await tools.exec_command({ cmd: "sh step.sh ${done + 1}" })).output)`;
  return [say(thoughts(done + 1)), { type: "custom_tool_call", name: "exec", call_id: id, input }];
}

test.runIf(isChosen("codex"))(
  "a Codex sub-agent keeps its task through compactions, and can recall",
  async () => {
    const upstream = await rawServer((response, { body }, count) => {
      if (body.length === 0) return response.writeHead(404).end();
      const output = script(JSON.parse(body), `call_${count}`);
      const input_tokens = Math.round(body.length / 4);
      const usage = { input_tokens, output_tokens: 100, total_tokens: input_tokens + 100 };
      const events = [
        ...(isSummary(JSON.parse(body))
          ? [{ type: "response.output_text.delta", delta: SUMMARY }]
          : []),
        ...output.map((item) => ({ type: "response.output_item.done", item })),
        {
          type: "response.completed",
          response: { id: `resp_${count}`, status: "completed", output, usage },
        },
      ];
      response.writeHead(200, EVENT_STREAM).end(events.map(namedEvent).join(""));
    });
    const place = workplace("codex", upstream);
    const args = ["--model", "gpt-6.2-sol", ...agents.codex.start(TASK)];
    const { code, stdout, stderr } = await place.run(["--proxy", "--target", "40k"], args);
    expect({ code, stdout }, stderr.slice(-2_000)).toEqual({
      code: 0,
      stdout: "The sub-agent is done.\n",
    });

    const steps = upstream.received
      .flatMap(({ body }) => (body.length > 0 ? JSON.parse(body) : []))
      .filter((body) => !isParent(body) && !isSummary(body));
    expect(steps).toHaveLength(STEPS + 2);
    expect(JSON.stringify(steps.at(-1).input.at(-1))).toContain("entry 2.40 of the ledger");
    expect(JSON.stringify(steps.at(-1)).includes(SUMMARY)).toBe(true);
    for (const { input } of steps) {
      const task = input.find(({ type }) => type === "agent_message");
      expect(task?.content).toContainEqual({
        type: "encrypted_content",
        encrypted_content: SEALED_TASK,
      });
      expect(input[0].type).toBe("additional_tools");
    }
    expect(place.logged("cacheBreak")).toEqual([]);
  },
);
