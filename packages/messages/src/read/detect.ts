import { refuse } from "../check-option.js";
import { InvalidInputError } from "../errors.js";
import { type Fields, fields, isFields, items } from "../fields.js";
import { aiSdk, aiSdkPrompt, isPromptMessage } from "../formats/ai-sdk/format.js";
import { bedrockConverse } from "../formats/bedrock/format.js";
import type { Format, FormatName } from "../formats/format.js";
import { gemini } from "../formats/gemini/format.js";
import { langchain } from "../formats/langchain/format.js";
import { openaiChat } from "../formats/openai-chat/format.js";
import { openaiResponses } from "../formats/openai-responses/format.js";
import { FORMATS, formatNamed } from "../formats/registry.js";

/** Where a request keeps its messages, and in what shape. */
export interface Located {
  readonly format: Format;
  readonly listPath: string;
  readonly messages: readonly unknown[];
}

/** The keys that hold a list, each with the format that alone uses it. */
const LIST_KEYS = new Map([
  ["messages", undefined],
  ["contents", gemini],
  ["input", openaiResponses],
  ["prompt", aiSdk],
]);
const BLOCK_OWNERS = new Map<unknown, Format>(
  FORMATS.toReversed().flatMap((format) => format.blockTypes?.map((type) => [type, format]) ?? []),
);

/** Finds a request's list and format, and checks that no message is of another one. */
export function locate(request: unknown, name: FormatName | undefined): Located {
  const named = name === undefined ? undefined : formatNamed(name);
  const listPath = Array.isArray(request) ? "" : findListKey(request);
  const held = listPath ? fields(request)[listPath] : request;
  const expected = named ?? LIST_KEYS.get(listPath);
  const messages = (listPath && expected?.expand?.(held)) || held;
  if (!Array.isArray(messages)) refuse(listPath, "an array of messages", held);

  const format = findBySigns(messages, listPath, expected) ?? guess(fields(request), messages);
  const isPrompt =
    !named && format === aiSdk && listPath !== "messages" && messages.every(isPromptMessage);
  return { format: isPrompt ? aiSdkPrompt : format, listPath, messages };
}

function findListKey(request: unknown): string {
  const settings = fields(request);
  // The Responses API can take all of its input from a stored prompt or conversation.
  const isStored = isFields(settings.prompt) || openaiResponses.providerRole?.(settings, []);
  for (const key of LIST_KEYS.keys()) {
    if (settings[key] !== undefined || (key === "input" && isStored)) return key;
  }
  return refuse(
    "request",
    "an array of messages, or an object with messages, input, contents or prompt",
    request,
  );
}

function findBySigns(
  messages: readonly unknown[],
  listPath: string,
  expected: Format | undefined,
): Format | undefined {
  let found = expected;
  let foundAt = -1;
  let index = 0;
  const see = (format: Format | undefined) => {
    if (!format || format.read === found?.read) return;
    if (found) {
      const other = foundAt < 0 ? "the request" : `${listPath}[${foundAt}]`;
      throw new InvalidInputError(
        `${listPath}[${index}]`,
        `is in the ${format.name} format, but ${other} is in ${found.name}. Convert all to one format.`,
      );
    }
    found = format;
    foundAt = index;
  };
  for (; index < messages.length; index++) {
    const message = messages[index];
    if (!isFields(message)) refuse(`${listPath}[${index}]`, "a message object", message);
    const claimant = findClaimant(message);
    see(claimant);
    if (claimant === langchain || !Array.isArray(message.content)) continue;
    for (const block of message.content) see(BLOCK_OWNERS.get(block?.type));
  }
  return found;
}

/** LangChain reuses the others' keys, so it is asked first. A loop would take twice as long. */
function findClaimant(message: Fields): Format | undefined {
  if (langchain.claims?.(message)) return langchain;
  if (gemini.claims?.(message)) return gemini;
  if (bedrockConverse.claims?.(message)) return bedrockConverse;
  if (openaiResponses.claims?.(message)) return openaiResponses;
  return openaiChat.claims?.(message) ? openaiChat : undefined;
}

/** Plain messages fit several formats. What is written for OpenAI's is right for all of those. */
function guess(request: Fields, messages: readonly unknown[]): Format {
  const isHinted = (format: Format) =>
    format.hintedBy &&
    messages.some(
      (message) =>
        format.hintedBy?.(fields(message)) ||
        items(fields(message).content).some((block) => format.hintedBy?.(fields(block))),
    );
  return (
    FORMATS.find((format) => format.suggestedBy?.(request)) ?? FORMATS.find(isHinted) ?? openaiChat
  );
}
