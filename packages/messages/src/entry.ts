/**
 * One piece of a conversation, the same in every format. A native message is one entry, unless it
 * holds several things that are kept or dropped separately: each tool result, the user's words
 * and a summary are entries of their own, with the same `index`.
 *
 * Entries are never mutated. To change one, copy it with new `parts` (`{ ...entry, parts }`), and
 * likewise a part (`{ ...part, text }`); the copy keeps the link to its native source.
 */
export interface Entry {
  /**
   * `system` covers developer messages. A `summary` has one text. A `tool` entry has one part: a
   * result, or an opaque answer such as an approval.
   */
  readonly role: "system" | "user" | "summary" | "assistant" | "tool";
  readonly parts: readonly Part[];
  /** The native message's place in the caller's list, or -1 for an entry that we made. */
  readonly index: number;
  /** Who wrote it, where a user's or an assistant's message has a `name`. */
  readonly speaker?: string | undefined;
  /** It finishes what the round before began, as a server tool's late result does. */
  readonly continuesRound?: boolean | undefined;
  /**
   * A system entry that the model does not read, so it costs nothing: a `setting`, which outlives
   * every cut, or an `expired` reminder, which goes with the rounds around it.
   */
  readonly unread?: "setting" | "expired" | undefined;
  /** It is no ordinary message, so nothing is joined to it: a task from another agent, say. */
  readonly standsApart?: boolean | undefined;
}

/** Content in an entry. A string and a single text block read the same. */
export type Part = TextPart | MediaPart | CallPart | ResultPart | ReasoningPart | OpaquePart;

interface Sourced {
  /** The native block, for the format that read it. Absent on a part that we made. */
  readonly native?: unknown;
  /** The cache mark after it, where the format holds that as a block of its own. */
  readonly cachePoint?: unknown;
}

/** Text that the model reads. */
export interface TextPart extends Sourced {
  readonly kind: "text";
  readonly text: string;
  /** The structured result that `text` was printed from, when it was read. */
  readonly json?: unknown;
}

/** An image, sound, video or file. It is kept whole or dropped whole. */
export interface MediaPart extends Sourced {
  readonly kind: "media";
  readonly medium: "image" | "audio" | "video" | "document";
  readonly mimeType?: string | undefined;
  /** Inline content: base64, a data URL or bytes. */
  readonly data?: string | Uint8Array | undefined;
  /** Content held elsewhere: a URL or a file id. */
  readonly reference?: string | undefined;
  /** The content of a document that is given as plain text. */
  readonly text?: string | undefined;
  /** The resolution asked for, such as OpenAI's `low`. */
  readonly detail?: string | undefined;
}

/** A call that the caller must answer. Calls that the provider runs itself are opaque. */
export interface CallPart extends Sourced {
  readonly kind: "call";
  /** Empty where the format matches by name and order. */
  readonly id: string;
  readonly name: string;
  /** As the format holds it: JSON text, free text or a value. */
  readonly input: unknown;
  /** The reasoning behind it, sealed. Gemini reads and bills that. */
  readonly signature?: string | undefined;
  /** Its results may come any number of rounds later, or never. */
  readonly isAsync?: boolean | undefined;
}

/** The answer to a call. A structured result reads as its JSON text. */
export interface ResultPart extends Sourced {
  readonly kind: "result";
  readonly id: string;
  readonly name?: string | undefined;
  readonly isError: boolean;
  /** The call still runs, and later rounds may hold more results for it. */
  readonly isInterim?: boolean | undefined;
  readonly content: readonly (TextPart | MediaPart | OpaquePart)[];
}

/** A model's reasoning. It is never edited. */
export interface ReasoningPart extends Sourced {
  readonly kind: "reasoning";
  /** What is readable of it. */
  readonly text: string;
  /** Its signature or encrypted form. */
  readonly signature?: string | undefined;
  /** The signature holds only under the prefix it was made with, so it goes when that changes. */
  readonly boundToPrefix: boolean;
}

/** Anything else: server tools, approvals, tool references, types that do not exist yet. */
export interface OpaquePart extends Sourced {
  readonly kind: "opaque";
  /** The provider's name for it. */
  readonly type: string;
  /** Its content, without cache marks. */
  readonly value: unknown;
  /** The deferred tools that it loads or refers to, by name. */
  readonly toolNames?: readonly string[] | undefined;
  /** It must outlive any cut, as a provider's own summary must. */
  readonly keep?: boolean | undefined;
  /** It is known to be plain content, so a result stays valid when a mask removes it. */
  readonly removable?: boolean | undefined;
  /** The id by which later parts refer to it. */
  readonly id?: string | undefined;
  /** The id of the call or opaque part that it is the result of. */
  readonly answers?: string | undefined;
}
