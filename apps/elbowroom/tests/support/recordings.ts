import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const user = (content) => ({ role: "user", content });
export const assistant = (content) => ({ role: "assistant", content });
export const call = (id, name = "read_file", input = {}) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
});
export const result = (id, content) => ({ role: "tool", tool_call_id: id, content });
export const toJsonl = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

const NOUNS = ["Orchard", "Harvest", "Crate", "Ladder", "Cider", "Graft", "Frost", "Blossom"];
const SYSTEM = "You maintain an orchard's stock-keeping program.";
const TASK = "Move every weight in the program from pounds to kilograms.";
const TOOL = {
  name: "read_file",
  description: "Reads a file.",
  parameters: { type: "object", properties: { path: { type: "string" } } },
};

/** Made-up work: each round reads a file, and recalls a name from ten rounds before. */
function work(rounds, lines) {
  const name = (round) => `weigh${NOUNS[round % 8]}${NOUNS[Math.floor(round / 8) % 8]}`;
  return Array.from({ length: rounds }, (_, round) => ({
    id: `call_${round}`,
    said: round % 12 === 11 ? `Keep the rounding of batch ${round} as it is.` : undefined,
    text: `Next is the code that calls ${name(Math.max(0, round - 10))}.`,
    input: { path: `src/scale-${round}.ts` },
    output: Array.from(
      { length: lines },
      (_, line) => `total += ${name(round)}(rows[${line}], ${round * line}); // in pounds`,
    ).join("\n"),
  }));
}

/** A generated coding conversation for OpenAI Chat, of `rounds` steps. */
export function chatSession(rounds = 40, lines = 25) {
  const steps = work(rounds, lines).flatMap(({ id, said, text, input, output }) => [
    { ...call(id, TOOL.name, input), content: text },
    result(id, output),
    ...(said ? [user(said)] : []),
  ]);
  return {
    model: "gpt-4o",
    tools: [{ type: "function", function: TOOL }],
    messages: [{ role: "system", content: SYSTEM }, user(TASK), ...steps],
  };
}

/** The same conversation for Anthropic. */
export function anthropicSession(rounds = 40, lines = 25) {
  const steps = work(rounds, lines).flatMap(({ id, said, text, input, output }) => [
    assistant([
      { type: "text", text },
      { type: "tool_use", id, name: TOOL.name, input },
    ]),
    user([
      { type: "tool_result", tool_use_id: id, content: output },
      ...(said ? [{ type: "text", text: said }] : []),
    ]),
  ]);
  return {
    model: "claude-sonnet-4-5",
    max_tokens: 500,
    system: SYSTEM,
    tools: [{ name: TOOL.name, description: TOOL.description, input_schema: TOOL.parameters }],
    messages: [user(TASK), ...steps],
  };
}

/** The same conversation for OpenAI Responses. */
export function responsesSession(rounds = 40, lines = 25) {
  const steps = work(rounds, lines).flatMap(({ id, said, text, input, output }) => [
    assistant(text),
    { type: "function_call", call_id: id, name: TOOL.name, arguments: JSON.stringify(input) },
    { type: "function_call_output", call_id: id, output },
    ...(said ? [user(said)] : []),
  ]);
  return {
    model: "gpt-4o",
    instructions: SYSTEM,
    tools: [{ type: "function", ...TOOL }],
    input: [user(TASK), ...steps],
  };
}

/** The same conversation for Gemini. */
export function geminiSession(rounds = 40, lines = 25) {
  const { name } = TOOL;
  const steps = work(rounds, lines).flatMap(({ said, text, input, output }) => [
    { role: "model", parts: [{ text }, { functionCall: { name, args: input } }] },
    { role: "user", parts: [{ functionResponse: { name, response: { output } } }] },
    ...(said ? [{ role: "user", parts: [{ text: said }] }] : []),
  ]);
  return {
    model: "gemini-2.5-flash",
    systemInstruction: { parts: [{ text: SYSTEM }] },
    tools: [{ functionDeclarations: [TOOL] }],
    contents: [{ role: "user", parts: [{ text: TASK }] }, ...steps],
  };
}

/** A folder that lasts as long as the test file. `save` takes text, bytes, or a value for JSON. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "elbowroom-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let count = 0;
  function save(content, name = `sample-${++count}.json`) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
    return join(folder, name);
  }
  return { folder, save };
}
