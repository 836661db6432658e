import { type Fields, fields, isFields, items, omit, patch } from "../fields.js";

/** Anthropic and Bedrock refuse more in one request. */
export const MAX_CACHE_MARKS = 4;

/** How a format marks the end of a prefix that the provider should cache. */
export interface Marking {
  /** The marks on the tools and the system prompt, in that order. */
  outside(request: Fields): unknown[];
  /** A mark in the settings, which the provider or the framework puts on the last message. */
  automatic?(request: Fields): unknown;
  on(message: Fields): unknown[];
  /** The message with a mark at its end, or nothing if it can take none. */
  add(message: Fields, mark: unknown): Fields | undefined;
  clear(message: Fields): Fields;
}

/** The newest mark among the messages. */
export function lastMark(list: readonly unknown[], marking: Marking): unknown {
  for (let at = list.length - 1; at >= 0; at--) {
    const mark = marking.on(fields(list[at])).at(-1);
    if (mark) return mark;
  }
  return undefined;
}

/** Marks the last message that can take a mark, which then covers all that is before it. */
export function markEnd(list: unknown[], mark: unknown, marking: Marking): void {
  for (let at = list.length - 1; at >= 0; at--) {
    const marked = marking.add(fields(list[at]), mark);
    if (!marked) continue;
    list[at] = marked;
    return;
  }
}

/** The marks on a message, its blocks and a result's blocks, in the order in which they end. */
export function marksIn(
  owner: unknown,
  markOf: (owner: Fields) => unknown,
  depth = 2,
  found: unknown[] = [],
): unknown[] {
  if (!isFields(owner)) return found;
  if (depth > 0) for (const block of items(owner.content)) marksIn(block, markOf, depth - 1, found);
  const mark = markOf(owner);
  if (mark) found.push(mark);
  return found;
}

const controlOf = (owner: unknown) => fields(owner).cache_control;

function unmarked(owner: unknown): Fields {
  const { content } = fields(owner);
  return patch(omit(owner, "cache_control"), {
    content: Array.isArray(content) ? content.map(unmarked) : content,
  });
}

/** Anthropic's `cache_control`, which gateways take in OpenAI's format too. */
export const cacheControl: Marking = {
  outside: ({ tools, system }) =>
    [...items(tools), ...items(system)].map(controlOf).filter(Boolean),
  automatic: controlOf,
  on: (message) => marksIn(message, controlOf),
  add(message, mark) {
    const { content } = message;
    const blocks =
      content && typeof content === "string" ? [{ type: "text", text: content }] : items(content);
    // Thinking blocks take no mark, and a type that we do not know may not either.
    const last = blocks.findLastIndex((block) =>
      /^(text|image|document|tool_result|tool_use)$/.test(`${fields(block).type}`),
    );
    // Nor does a reminder, which leaves the prefix again.
    if (last < 0 || message.clear_at === "next_user_message") return undefined;
    const marked = blocks.with(last, patch(blocks[last], { cache_control: mark }));
    return patch(message, { content: marked });
  },
  clear: unmarked,
};
