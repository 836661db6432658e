import type { CallPart, Part, ResultPart } from "../../entry.js";
import { asString, type Fields, fields, items, patch } from "../../fields.js";
import { bounded, needString } from "../../shape.js";
import { readChatBlock } from "../openai-chat/format.js";
import {
  type Content,
  mediaPart,
  opaquePart,
  plainTextOf,
  readContent,
  readTextBlock,
  textPart,
  writeBlock,
  writeContent,
} from "../parts.js";

/** The calls that the caller answers, each with the key of its input. */
const INPUT_KEYS = new Map<unknown, string>([
  ["function_call", "arguments"],
  ["custom_tool_call", "input"],
  ["shell_call", "action"],
  ["local_shell_call", "action"],
  ["computer_call", "action"],
  ["apply_patch_call", "operation"],
  ["tool_search_call", "arguments"],
]);
const OUTPUT_TYPES = new Set<unknown>([...INPUT_KEYS.keys()].map(outputTypeOf));

// A computer call can be answered with nothing but an image, so this single pixel stands in.
const BLANK_SCREENSHOT = {
  type: "computer_screenshot",
  image_url:
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
};

function outputTypeOf(callType: unknown): string {
  return callType === "tool_search_call" ? "tool_search_output" : `${callType}_output`;
}

export function readResponsesBlock(block: Fields): Content {
  switch (block.type) {
    case "input_text":
    case "output_text":
      return readTextBlock(block);
    case "input_image":
    case "computer_screenshot":
      return mediaPart(block, "image", block.image_url, {
        id: block.file_id,
        detail: block.detail,
      });
    case "input_file":
      return mediaPart(block, undefined, block.file_data ?? block.file_url, { id: block.file_id });
    default:
      return readChatBlock(block);
  }
}

/** Reads an item that is not a message. */
export function readItem(item: Fields): Part {
  const { type } = item;
  const isServers =
    type !== "function_call" && /^tool_search/.test(`${type}`) && item.execution !== "client";
  const inputKey = INPUT_KEYS.get(type);
  if (inputKey && !isServers) {
    const id = needString(item.call_id, ".call_id");
    const name = asString(item.name) ?? `${type}`.slice(0, -"_call".length);
    return {
      kind: "call",
      id,
      name,
      input: bounded(item[inputKey] ?? item.actions, ""),
      isAsync: item.async === true,
      native: item,
    };
  }
  // An output may name its tool in place of a call.
  const answersNoCall = !item.call_id && typeof item.name === "string";
  if (OUTPUT_TYPES.has(type) && !isServers && !answersNoCall) {
    const id = needString(item[idKeyOf(item)], ".call_id");
    const isError = item.status === "failed";
    return {
      kind: "result",
      id,
      name: undefined,
      isError,
      content: readOutput(item),
      native: item,
    };
  }
  if (type !== "reasoning") return readOpaque(item);
  const text = [...items(item.summary), ...items(item.content)]
    .map((one) => asString(fields(one).text) ?? "")
    .join("\n");
  const signature = asString(item.encrypted_content);
  return { kind: "reasoning", text, signature, boundToPrefix: false, native: item };
}

function idKeyOf(output: Fields): string {
  return output.type === "local_shell_call_output" && !output.call_id ? "id" : "call_id";
}

export function readOpaque(item: Fields): Content {
  const toolNames = item.tools
    ? items(item.tools).flatMap((tool) => asString(fields(tool).name) ?? [])
    : undefined;
  const type = asString(item.type) ?? "item_reference";
  // With `store`, a compaction may be sent back as a reference.
  const isCompaction = type === "compaction" || /^cmp_/.test(`${item.id}`);
  return opaquePart(item, { toolNames, keep: isCompaction || undefined }, type);
}

function readOutput(item: Fields): Content[] {
  const { type, output } = item;
  if (type === "tool_search_output") return [readOpaque(item)];
  if (type === "computer_call_output") return [readResponsesBlock(fields(output))];
  if (type === "shell_call_output") return [textPart(shellText(output))];
  return readContent(output, readResponsesBlock, ".output");
}

function shellText(output: unknown): string {
  return items(output)
    .flatMap((run) => [fields(run).stdout, fields(run).stderr])
    .filter(Boolean)
    .join("\n");
}

export function writeCall({ id, input, native }: CallPart): unknown {
  const key = INPUT_KEYS.get(fields(native).type) as string;
  return patch(native, {
    call_id: id,
    [fields(native).actions && !fields(native)[key] ? "actions" : key]: input,
  });
}

export function writeResult({ id, content, native }: ResultPart): unknown {
  const item = fields(native);
  return patch(item, { [idKeyOf(item)]: id, output: writeOutput(item, content) });
}

function writeOutput({ type, output }: Fields, content: readonly Content[]): unknown {
  switch (type) {
    // The tools that it loaded may still be in use, and it has no place for text.
    case "tool_search_output":
      return output;
    case "computer_call_output":
      return content.find((part) => part.kind !== "text")?.native ?? BLANK_SCREENSHOT;
    case "shell_call_output": {
      const stdout = plainTextOf(content);
      const { outcome = { type: "exit", exit_code: 130 } } = fields(items(output).at(-1));
      return stdout === shellText(output) ? output : [{ stdout, stderr: "", outcome }];
    }
    default:
      return content.length > 0
        ? writeContent(content, (part) => writeBlock(part, "input_text"))
        : output;
  }
}

export function emptyOutput({ native }: CallPart): Fields {
  const { type } = fields(native);
  const output = { type: outputTypeOf(type) };
  if (type === "tool_search_call") return { ...output, execution: "client", tools: [] };
  return type === "apply_patch_call" ? { ...output, status: "failed" } : output;
}
