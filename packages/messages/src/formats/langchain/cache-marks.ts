import { type Fields, fields, items } from "../../fields.js";
import { cacheControl, type Marking, marksIn } from "../cache-marks.js";
import { callOptionsOf } from "./call-options.js";
import { bodyOf, withBody } from "./envelope.js";

const isPoint = (block: unknown) => Boolean(fields(block).cachePoint);

function marksOn(message: Fields): unknown[] {
  const { content } = bodyOf(message);
  return marksIn({ content }, (block) => (isPoint(block) ? block : block.cache_control));
}

/** LangChain passes on Anthropic's `cache_control` and Bedrock's `cachePoint` blocks. */
export const contentMarks: Marking = {
  outside: ({ tools, systemMessage, systemPrompt }) => [
    ...cacheControl.outside({ tools: items(tools).map((tool) => fields(tool).extras ?? tool) }),
    ...marksOn(fields(systemMessage ?? { content: systemPrompt })),
  ],
  automatic: (request) => callOptionsOf(request).cache_control,
  on: marksOn,
  add(message, mark) {
    const { content } = bodyOf(message);
    const blocks = typeof content === "string" ? [{ type: "text", text: content }] : items(content);
    const marked = isPoint(mark)
      ? content && [...blocks, mark]
      : cacheControl.add({ content }, mark)?.content;
    return marked ? withBody(message, { content: marked }) : undefined;
  },
  clear(message) {
    const { content } = cacheControl.clear({ content: bodyOf(message).content });
    if (!Array.isArray(content)) return message;
    return withBody(message, { content: content.filter((block) => !isPoint(block)) });
  },
};
