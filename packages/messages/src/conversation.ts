import type { Entry } from "./entry.js";
import { type Fields, fields } from "./fields.js";
import type { FormatName } from "./formats/format.js";
import { formatNamed } from "./formats/registry.js";
import { modelOf } from "./models.js";
import { locate } from "./read/detect.js";
import { expireReminders, unbindThinking } from "./read/in-context.js";
import { checkSomeUnderstood, checkUnderstood } from "./read/unknown-shape.js";
import type { Settings } from "./settings.js";
import { bounded, within } from "./shape.js";

/** A request, read into entries. */
export interface Conversation<Request = unknown> {
  /** The caller's request, or its repaired copy. */
  readonly request: Request;
  readonly format: FormatName;
  /** The model whose rules it was read by, if one is named. */
  readonly model?: string | undefined;
  /** The key of the list in the request, or `""` for a bare list. */
  readonly listPath: string;
  /** The caller's list, which `Entry.index` points into. A repair leaves it as it was. */
  readonly messages: readonly unknown[];
  readonly entries: readonly Entry[];
  /** The entries as they were read from `messages`, before any repair. */
  readonly originalEntries: readonly Entry[];
  /** The provider stores or compacts this history, so nothing may be cut from it. */
  readonly heldByProvider: boolean;
}

/** Names a request's format. */
export interface FormatOptions {
  /** Detected if left out. */
  readonly format?: FormatName | undefined;
}

/** How to read a request. */
export interface ReadOptions extends FormatOptions {
  /** The model that it is for. Defaults to the request's own. */
  readonly model?: string | undefined;
}

/** Reads a request or a bare list. Throws `INVALID_INPUT`, with the place, if it is neither. */
export function readConversation<Request>(
  request: Request,
  options?: ReadOptions,
): Conversation<Request> {
  const { format, listPath, messages } = locate(request, options?.format);
  const entries: Entry[] = [];
  let index = 0;
  try {
    for (; index < messages.length; index++) {
      const message = messages[index] as Fields;
      format.read(message, index, entries);
      const last = entries.at(-1) as Entry;
      checkUnderstood(message, last, format);
      const speaker = last.role !== "tool" && format.speakerOf?.(message);
      if (speaker) entries[entries.length - 1] = { ...last, speaker };
    }
  } catch (error) {
    throw within(`${listPath}[${index}]`, error);
  }
  const heldByProvider = format.providerRole?.(fields(request), messages) !== undefined;
  if (!heldByProvider && !options?.format) checkSomeUnderstood(entries, listPath);
  const model = options?.model ?? modelOf(fields(request));
  expireReminders(entries, messages, format);
  unbindThinking(entries, model);
  return {
    request,
    format: format.name,
    model,
    listPath,
    messages,
    entries,
    originalEntries: entries,
    heldByProvider,
  };
}

/** Reads what a request holds besides its messages. */
export function readSettings({ request, format }: Conversation): Settings {
  const settings = formatNamed(format).readSettings(fields(request));
  for (const tool of settings.tools) bounded(tool.parameters, "tools");
  return settings;
}
