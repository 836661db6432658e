/** What the first bytes of a reply have shown. */
export type Opening =
  /** Only keep-alives and announcements, all of them whole: a retry's reply could follow them. */
  | { kind: "preamble" }
  /** In the middle of something that may be an error. */
  | { kind: "unclear" }
  | { kind: "content" }
  | { kind: "error"; error: unknown };

/** Follows a reply's bytes as they pass. */
export interface Scanner {
  push(chunk: Uint8Array): void;
  end(): void;
  /** Final once it is `content` or `error`. */
  readonly opening: Opening;
  /** Something that `readUsage` takes, once the reply has given it. */
  readonly usage: unknown;
}

/** Past this much of one event or body, its usage is not worth the memory. */
export const MAX_SCANNED_CHARS = 8_000_000;

export function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
