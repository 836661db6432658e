import { type Fields, fields, items, patch } from "../fields.js";

/** The blocks of a message, and those inside its results. */
function blocksOf(message: unknown): Fields[] {
  return items(fields(message).content).flatMap((block) => [
    ...items(fields(block).content).map(fields),
    fields(block),
  ]);
}

/** The newest cache mark on the messages or their blocks. */
export function lastMark(list: readonly unknown[], markOf: (owner: Fields) => unknown): unknown {
  for (let at = list.length - 1; at >= 0; at--) {
    const message = fields(list[at]);
    const mark =
      markOf(message) ??
      (Array.isArray(message.content) && blocksOf(message).map(markOf).findLast(Boolean));
    if (mark) return mark;
  }
  return undefined;
}

const cacheControlOf = (owner: Fields) => owner.cache_control;

/** Moves a lost `cache_control` mark to the end, where it covers all that is left. */
export function keepCacheControl(original: readonly unknown[], written: unknown[]): void {
  if (lastMark(written, cacheControlOf)) return;
  const mark = lastMark(original, cacheControlOf);
  for (let at = written.length - 1; mark && at >= 0; at--) {
    const { content } = fields(written[at]);
    const blocks =
      content && typeof content === "string" ? [{ type: "text", text: content }] : items(content);
    // Thinking blocks take no mark, and a type that we do not know may not either.
    const last = blocks.findLastIndex((block) =>
      /^(text|image|document|tool_result|tool_use)$/.test(`${fields(block).type}`),
    );
    if (last < 0) continue;
    const marked = blocks.with(last, patch(blocks[last], { cache_control: mark }));
    written[at] = patch(written[at], { content: marked });
    return;
  }
}
