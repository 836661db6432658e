/** A 400 of our own, in a shape that Anthropic's, OpenAI's and Google's clients all read. */
export function refusal(message: string, code?: string): Response {
  const error = { type: "invalid_request_error", code, message };
  const headers = { "x-should-retry": "false" };
  return Response.json({ type: "error", error }, { status: 400, headers });
}

/** The same reply, line for line as it comes, with other values for the numbers named `fields`. */
export function withCounts(
  reply: Response,
  fields: string[],
  change: (count: number) => number,
): Response {
  if (!reply.ok || !reply.body) return reply;
  // Inside a string the quotes are escaped, so the model's own words never match.
  const count = new RegExp(`(?<="(?:${fields.join("|")})":\\s*)\\d+`, "g");
  const changed = (text: string) =>
    text.replace(count, (number) => `${Math.round(change(Number(number)))}`);
  let unfinished = "";
  const lines = new TransformStream<string, string>({
    transform(chunk, controller) {
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) controller.enqueue(changed(unfinished + chunk.slice(0, end)));
      unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
    },
    flush: (controller) => controller.enqueue(changed(unfinished)),
  });
  const headers = new Headers(reply.headers);
  headers.delete("content-length");
  headers.delete("content-encoding");
  const text = reply.body.pipeThrough(new TextDecoderStream()).pipeThrough(lines);
  return new Response(text.pipeThrough(new TextEncoderStream()), { status: reply.status, headers });
}
