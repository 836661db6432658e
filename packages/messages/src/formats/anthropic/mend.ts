import { editParts } from "../../edit-parts.js";
import type { Entry, Part } from "../../entry.js";
import { type Fields, fields, items, omit, patch } from "../../fields.js";
import type { Note } from "../../finding.js";
import { MAX_CACHE_MARKS } from "../cache-marks.js";
import { textPart } from "../parts.js";
import { readAnthropicContent } from "./blocks.js";

/** Removes cache marks beyond the limit, oldest first, and references to tools that are gone. */
export function mendAnthropic(
  entries: readonly Entry[],
  request: unknown,
  note: Note,
): readonly Entry[] {
  const settings = fields(request);
  const outside = [settings, ...items(settings.system), ...items(settings.tools)];
  let marks = outside.filter(isMarked).length;
  let hasReferences = false;
  // This runs on every call, so the first pass only looks.
  const look = (part: Part): void => {
    if (part.native && (part.native as Fields).cache_control) marks++;
    if (part.kind === "result") part.content.forEach(look);
    else if (part.kind === "opaque" && part.toolNames) hasReferences = true;
  };
  for (const entry of entries) entry.parts.forEach(look);

  let mended = entries;
  if (hasReferences && listsEveryTool(request)) mended = dropUnknownTools(mended, request, note);
  if (marks <= MAX_CACHE_MARKS) return mended;
  return editParts(mended, (part, { index }) => {
    if (!isMarked(part.native) || marks-- <= MAX_CACHE_MARKS) return part;
    note("too-many-cache-marks", index);
    return { ...part, native: omit(part.native, "cache_control") };
  });
}

function isMarked(block: unknown): boolean {
  return Boolean(fields(block).cache_control);
}

/** A bare list shows no tools, and an MCP server's or a thread's are not named in the request. */
function listsEveryTool(request: unknown): request is Fields {
  const { model, tools, mcp_servers, thread } = fields(request);
  return Boolean(model ?? tools) && !mcp_servers && !thread;
}

function dropUnknownTools(
  entries: readonly Entry[],
  request: Fields,
  note: Note,
): readonly Entry[] {
  const offered = new Set(items(request.tools).map((tool) => fields(tool).name));
  return editParts(entries, (part, { index }) => {
    if (part.kind !== "opaque") return part;
    // A tool can also be defined in the list.
    if (part.type === "tool_addition")
      offered.add(fields(fields(fields(part.native).tool).definition).name);
    const name = part.toolNames?.find((one) => !offered.has(one));
    const { content, tool } = fields(part.native);
    if (name === undefined || tool) return part;
    note("unknown-tool", index, name);
    if (!content) return textPart(`[The tool ${name} is no longer offered.]`);
    const tool_references = items(fields(content).tool_references).filter((reference) =>
      offered.has(fields(reference).tool_name),
    );
    return readAnthropicContent(
      patch(part.native, { content: patch(content, { tool_references }) }),
    );
  });
}
