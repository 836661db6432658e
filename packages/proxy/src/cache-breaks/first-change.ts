import type { Checksums } from "./checksums.js";

/**
 * The first place at which `next` does not go on from `last`, in the order in which providers
 * cache. Tools and messages are counted from 1. `isSent` says whether a message reaches the model.
 */
export function firstChange(
  last: Checksums,
  next: Checksums,
  isSent: (message: number) => boolean,
): string | undefined {
  if (last.model !== next.model) return "the model";
  const tool = changedTool(last.tools, next.tools);
  if (tool >= 0) return `tool ${tool + 1}`;
  if (last.system !== next.system) return "the system prompt";
  if (last.settings !== next.settings) return "the thinking, tool choice or output format";

  const changed = next.entries.find(({ hash, message }, at) => {
    const before = last.entries[at];
    return before && before.hash !== hash && isSent(message);
  });
  if (!changed) return undefined;
  const opening = next.entries.slice(0, next.entries.indexOf(changed) + 1);
  const isPrompt = opening.every(({ role }) => role === "system");
  return isPrompt ? "the system prompt" : `message ${changed.message + 1}`;
}

/** The place in `next` of the first loaded tool that differs, or -1. */
function changedTool(last: Checksums["tools"], next: Checksums["tools"]): number {
  const expected = last.filter((hash) => hash !== undefined);
  const at = next.findIndex((hash) => hash !== undefined && hash !== expected.shift());
  return at < 0 && expected.length > 0 ? next.length : at;
}
