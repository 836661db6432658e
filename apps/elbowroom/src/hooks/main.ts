// The program that agents run. It is apart from the CLI because a prompt waits for it to load.
import { json } from "node:stream/consumers";
import { record } from "./journal.js";
import type { HookInput } from "./protocol.js";

const [, , argument] = process.argv;
try {
  if (argument === "mcp") await (await import("./serve-recall.js")).serveRecall();
  else {
    const input = (await json(process.stdin)) as HookInput;
    record({ session: input.session_id, transcript: input.transcript_path });
    // Codex calls after every tool, which only its subagents need.
    const isNeedless = input.tool_name && "turn_id" in input && !input.agent_id;
    const { respond } = isNeedless ? {} : await import("./respond.js");
    console.log(JSON.stringify((await respond?.(input, Number(argument))) ?? {}));
  }
} catch (error) {
  // The exit code stays 0: to an agent, a 2 means that the prompt is refused.
  const failure = error instanceof Error ? error.message : String(error);
  record({ failure });
  console.log(JSON.stringify({ systemMessage: `Elbowroom added nothing: ${failure}` }));
}
