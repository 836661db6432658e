import { compactingFetch } from "@elbowroom/adapters/fetch";
import { createCompactor } from "@elbowroom/background-summarizer";
import { repair, validate } from "@elbowroom/messages";
import { countText, createBudget } from "@elbowroom/token-budget";
import { truncateToFit } from "@elbowroom/truncator";

const size = { model: "gpt-4o", maxInputTokens: 2000 };
const budget = createBudget(size);
const messages = Array.from({ length: 61 }, (_, at) => ({
  role: at % 2 ? "assistant" : "user",
  content: `Message ${at}. ${"The quick brown fox jumps over the lazy dog. ".repeat(12)}`,
}));
const request = { model: size.model, messages };
const fits = (made: typeof request) =>
  budget.measure(made).used <= budget.limit && validate(made).length === 0;

async function sendThroughAdapter(): Promise<typeof request> {
  let sent = request;
  const scriptedProvider: typeof fetch = async (input, init) => {
    sent = await new Request(input, init).json();
    const message = { role: "assistant", content: "They talked about a fox." };
    return Response.json({ choices: [{ index: 0, message, finish_reason: "stop" }] });
  };
  await compactingFetch({ ...size, fetch: scriptedProvider })(`${origin}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  return sent;
}

const loneResult = [{ role: "tool", tool_call_id: "call_1", content: "done" }];
const output = document.createElement("output");
output.textContent = JSON.stringify({
  repaired: repair(loneResult).request,
  tokens: countText("Hello, world!", size),
  fitsAtFirst: fits(request),
  fitsTruncated: fits(truncateToFit(request, { budget })),
  fitsCompacted: fits((await createCompactor(size).prepare(request)).request),
  fitsAsSent: fits(await sendThroughAdapter()),
});
document.body.append(output);
