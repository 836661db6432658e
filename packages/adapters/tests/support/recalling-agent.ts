// A scripted model that runs a command, works until its output is masked, and then recalls it by
// the number in the placeholder.
import { isSummaryCall, SUMMARY } from "@elbowroom/test-provider/scripted-agent";
import { type Call, type Reply, textOf } from "@elbowroom/test-provider/strict-provider";

export const PASSPHRASE = "tangerine-42";

export function recallingAgent(call: Call): Reply {
  if (isSummaryCall(call)) return { text: SUMMARY };
  const calls = call.messages.flatMap((message) => message.calls);
  const results = call.messages.flatMap((message) => message.results);
  if (calls.at(-1)?.name === "recall")
    return { text: `Recalled: ${textOf(call.messages.slice(-1))}` };
  if (calls.length === 0) {
    return {
      calls: [
        {
          name: "run_in_terminal",
          input: { command: "seq 200; echo tangerine-$((6*7)); seq 200" },
        },
      ],
    };
  }
  const message = /message (\d+)/.exec(results[0].text)?.[1];
  if (message) return { calls: [{ name: "recall", input: { message: Number(message) } }] };
  return { calls: [{ name: "run_in_terminal", input: { command: "seq 300" } }] };
}
