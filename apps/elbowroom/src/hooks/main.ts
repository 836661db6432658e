// The program that agents run. It is apart from the CLI because a prompt waits for it to load.
import { json } from "node:stream/consumers";
import { record } from "./journal.js";
import type { HookInput } from "./protocol.js";
import { respond } from "./respond.js";

const [, , argument] = process.argv;
try {
  if (argument === "mcp") await (await import("./serve-recall.js")).serveRecall();
  else {
    const input = (await json(process.stdin)) as HookInput;
    console.log(JSON.stringify(await respond(input, Number(argument))));
  }
} catch (error) {
  // The exit code stays 0: to an agent, a 2 means that the prompt is refused.
  const failure = error instanceof Error ? error.message : String(error);
  record({ failure });
  console.log(JSON.stringify({ systemMessage: `Elbowroom added nothing: ${failure}` }));
}
