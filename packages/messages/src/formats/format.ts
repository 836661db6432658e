import type { CallPart, Entry, Part } from "../entry.js";
import type { Fields } from "../fields.js";
import type { Note } from "../finding.js";
import type { Settings } from "../settings.js";
import type { Marking } from "./cache-marks.js";
import type { CallIds } from "./call-ids.js";
import type { ProviderRole } from "./provider-role.js";

/** The name of every format. */
export const FORMAT_NAMES = [
  "openai-chat",
  "openai-responses",
  "anthropic",
  "gemini",
  "bedrock-converse",
  "ai-sdk",
  "ai-sdk-prompt",
  "langchain",
] as const;

/** The shapes of request that Elbowroom reads and writes. */
export type FormatName = (typeof FORMAT_NAMES)[number];

/** All that is known about one shape of request. Nothing outside `formats/` looks inside one. */
export interface Format {
  readonly name: FormatName;

  /** Whether the message's own keys belong to this format alone. */
  claims?(message: Fields): boolean;
  /** Types of content block that no other format has. */
  readonly blockTypes?: readonly string[];
  /** Every content block has a `type`. */
  readonly typesBlocks?: boolean;
  /** For a list with no sure sign: whether the request's settings point here. */
  suggestedBy?(request: Fields): boolean;
  /** Likewise, for a message or a block. */
  hintedBy?(value: Fields): boolean;

  /** Turns a shorthand, such as a bare string, into a list of messages. */
  expand?(shorthand: unknown): readonly unknown[] | undefined;
  /** Adds the message's entries. Throws `InvalidInputError` with a path inside the message. */
  read(message: Fields, index: number, entries: Entry[]): void;
  /** The name of whoever wrote a user's or an assistant's message. */
  speakerOf?(message: Fields): string | undefined;
  readSettings(request: Fields): Settings;
  providerRole?(request: Fields, list: readonly unknown[]): ProviderRole | undefined;
  /** Whether a system message does nothing but show its text until the next turn. */
  isReminder?(message: Fields): boolean;

  /** Makes one message. `source` is the one that it replaces, and `list` the caller's whole list. */
  write(
    role: Entry["role"],
    parts: readonly Part[],
    source: Fields | undefined,
    list: readonly unknown[],
  ): unknown;
  /** A native result for the call, whose content `write` will fill in. */
  emptyResult(call: CallPart, list: readonly unknown[]): unknown;
  readonly marking?: Marking;
  /** How to mend the places where a cut makes two roles meet. */
  readonly placeholders: Placeholders;
  /** Whether the entry is of a kind of which two may not meet. */
  keepsApart?(entry: Entry): boolean;

  /**
   * Where a round's results go: a message each, in any number of shared messages, in the user's
   * next message, or all in one message.
   */
  readonly results: "apart" | "shared" | "inUserMessage" | "inOneMessage";
  /** Neighbouring assistant messages count as one reply. */
  readonly mergesReplies?: boolean;
  /** Two messages of one role that an edit brings together are written as one. */
  readonly joinsTurns?: boolean;
  /** Calls are matched by name and order, and need no id. */
  readonly matchesByName?: boolean;
  readonly callIds?: CallIds;
  /** The list cannot open with a call. */
  readonly needsUserBeforeCall?: boolean;
  /** What is refused: a blank assistant's message (the default), a message with no parts, any blank text, a blank reply. */
  readonly refusesBlank?: "message" | "text" | "reply";
  /** Whether a call may go without a result, or a result without a call, in this round. */
  excuses?(part: Part, round: readonly Entry[], isLast: boolean, list: readonly unknown[]): boolean;
  /** Mends what only this provider refuses. */
  mend?(entries: readonly Entry[], request: unknown, note: Note): readonly Entry[];
}

type Side = "start" | "system" | "user" | "assistant" | "tool";

/** For two roles that meet: join their messages, or put a short message of this role between, or one of each. */
export type Placeholders = {
  readonly [Pair in `${Side} ${Side}`]?: "join" | "user" | "assistant" | "turn";
};

/** What servers that want a user's message first, and then strict turns, need. */
export const ALTERNATING: Placeholders = {
  "start assistant": "user",
  "user user": "join",
  "assistant assistant": "user",
};

/** Claude takes a system message in the list after a user's turn, and before a reply or the end. */
export const SYSTEM_BEFORE_REPLY: Placeholders = {
  "start system": "user",
  "assistant system": "user",
  "system user": "assistant",
  "system system": "turn",
};

/** For formats that reach Mistral, which also refuses a user's message straight after a result. */
export const ALTERNATING_WITH_TOOL_ROLE: Placeholders = {
  ...ALTERNATING,
  "tool user": "assistant",
};
