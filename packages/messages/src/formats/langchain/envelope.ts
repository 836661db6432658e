// A LangChain message is an instance, its `toJSON()`, its `toDict()` or a plain object. This file
// reads and makes all four, without importing LangChain.
import { asString, type Fields, fields, isFields, items, patch } from "../../fields.js";

const CLASS_NAMES = { human: "HumanMessage", ai: "AIMessage", tool: "ToolMessage" } as const;
const PLAIN_ROLES = { human: "user", ai: "assistant", tool: "tool" } as const;

type MessageClass = new (body: Fields) => object;

export function isInstance(message: Fields): boolean {
  return typeof message._getType === "function" || typeof message.getType === "function";
}

function bodyKeyOf(message: Fields): "kwargs" | "data" | undefined {
  if (message.lc === 1) return "kwargs";
  return message.content === undefined && isFields(message.data) ? "data" : undefined;
}

/** The object that holds `content`, `tool_calls` and the rest. */
export function bodyOf(message: Fields): Fields {
  const key = bodyKeyOf(message);
  return key ? fields(message[key]) : message;
}

/** `human`, `ai`, `system`, `tool` and so on, or a plain message's role. */
export function typeOf(message: Fields): string | undefined {
  const type =
    message.lc === 1
      ? asString(items(message.id).at(-1))
          ?.replace(/Message(Chunk)?$/, "")
          .toLowerCase()
      : (asString(message.type) ?? (message as { _getType?(): string })._getType?.());
  return !type || type === "generic" || type === "chat" ? asString(bodyOf(message).role) : type;
}

/** A copy of the message, of the same class, with changes to its body. */
export function withBody(message: Fields, changes: Fields): Fields {
  const key = bodyKeyOf(message);
  if (key) return patch(message, { [key]: patch(message[key], changes) });
  const copy = patch(message, changes);
  if (copy === message || !isInstance(message)) return copy;
  // Constructors derive fields from one another, which would undo the change.
  const lc_kwargs = patch(message.lc_kwargs, { ...changes, contentBlocks: undefined });
  return Object.assign(Object.create(Object.getPrototypeOf(message)), copy, { lc_kwargs });
}

/** A new message in the form that the list's others have. */
export function makeMessage(
  type: keyof typeof CLASS_NAMES,
  body: Fields,
  list: readonly unknown[],
): Fields {
  const name = CLASS_NAMES[type];
  const sample = fields(
    list.find((one) => isInstance(fields(one))) ?? list.find((one) => fields(one).type),
  );
  if (sample.lc === 1) return { ...sample, id: ["langchain_core", "messages", name], kwargs: body };
  if (bodyKeyOf(sample)) return { type, data: body };
  if (!isInstance(sample))
    return sample.type ? { type, ...body } : { role: PLAIN_ROLES[type], ...body };

  const peer = list.find(
    (one) => (fields(one).constructor as { lc_name?(): string }).lc_name?.() === name,
  );
  if (peer) return fields(new (fields(peer).constructor as MessageClass)(body));
  // No instance of the class is at hand. LangChain knows a message by its base class and its type.
  let base = Object.getPrototypeOf(sample);
  while (isInstance(Object.getPrototypeOf(base))) base = Object.getPrototypeOf(base);
  class Message extends (base.constructor as MessageClass) {
    static lc_name = () => name;
    _getType = () => type;
  }
  return fields(
    Object.assign(new Message(body), body, { type }, type === "ai" && { tool_calls: [] }),
  );
}
