// Scripted providers that enforce limits, and the histories that run into them.
import { crc32 } from "node:zlib";
import { countTokens } from "@elbowroom/token-budget";

export const refusal = (message, status = 400) => Object.assign(new Error(message), { status });

/** A PNG's header, padded to `bytes`. `seed` makes it differ from the others. */
export function png({ bytes = 300, width = 400, height = 300, seed = 0 } = {}) {
  const file = Buffer.alloc(bytes, seed);
  file.write("89504e470d0a1a0a0000000d49484452", "hex");
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  file.write("0802000000", 24, "hex");
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  file.writeUInt32BE(seed, 33);
  const source = { type: "base64", media_type: "image/png", data: file.toString("base64") };
  return { type: "image", source };
}

export function pdf(pages) {
  const kids = Array.from({ length: pages }, (_, at) => at + 3);
  const file = [
    "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj",
    `2 0 obj<</Type/Pages/Count ${pages}/Kids[${kids.map((id) => `${id} 0 R`).join(" ")}]>>endobj`,
    ...kids.map((id) => `${id} 0 obj<</Type/Page/Parent 2 0 R>>endobj`),
    "trailer<</Root 1 0 R>>\n%%EOF",
  ].join("\n");
  const source = { type: "base64", media_type: "application/pdf", data: btoa(file) };
  return { type: "document", source };
}

/** An Anthropic round whose result is `content`. */
export const toolRound = (n, ...content) => [
  { role: "assistant", content: [{ type: "tool_use", id: `t${n}`, name: "look", input: { n } }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: `t${n}`, content }] },
];

export const blocksIn = ({ messages }) =>
  messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .flatMap((block) => (Array.isArray(block.content) ? block.content : [block]));

/** Refuses as Anthropic does, by its own reading of the request. `changes` counts new prefixes. */
export function anthropic({ maxBytes = 32e6, maxImages = 100, window = 200_000 } = {}) {
  const provider = { refusals: [], last: undefined, changes: 0, send };
  const shapeOf = (message) =>
    JSON.stringify(message, (key, value) => (key === "data" ? value.slice(0, 60) : value));

  function faultIn(request, used) {
    const images = blocksIn(request).flatMap(({ type, source }) =>
      type === "image" ? source.data : [],
    );
    const header = (data) => Buffer.from(data.slice(0, 40), "base64");
    const widest = Math.max(0, ...images.map((data) => header(data).readUInt32BE(16)));
    const bytes = images.reduce((sum, data) => sum + data.length, shapeOf(request).length);
    const large = images.find((data) => data.length > 5_242_880);
    if (bytes > maxBytes) return refusal("Request exceeds the maximum size", 413);
    if (images.length > maxImages)
      return refusal(`Too much media: 0 document pages + ${images.length} images > ${maxImages}`);
    if (large) return refusal(`image exceeds 5 MB maximum: ${large.length} bytes > 5242880 bytes`);
    if (widest > 8_000) return refusal("image dimensions exceed max allowed size: 8000 pixels");
    if (widest > 2_000 && images.length > 20)
      return refusal(
        "image dimensions exceed max allowed size for many-image requests: 2000 pixels",
      );
    if (used > window) return refusal(`prompt is too long: ${used} tokens > ${window} maximum`);
    if (used + request.max_tokens <= window) return undefined;
    return refusal(
      `input length and \`max_tokens\` exceed context limit: ${used} + ${request.max_tokens} > ${window}`,
    );
  }

  let prefix = [];
  function send(request) {
    const used = countTokens(request, { format: "anthropic" }).total;
    const fault = faultIn(request, used);
    if (fault) {
      provider.refusals.push(fault.message);
      throw fault;
    }
    const shapes = request.messages.map(shapeOf);
    if (prefix.some((shape, at) => shape !== shapes[at])) provider.changes++;
    [prefix, provider.last] = [shapes, request];
    return { usage: { input_tokens: used } };
  }
  return provider;
}
