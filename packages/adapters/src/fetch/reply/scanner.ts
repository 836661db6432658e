/** What the first bytes of a reply have shown. */
export type Opening =
  /** Only keep-alives and announcements, all of them whole: a retry's reply could follow them. */
  | { kind: "preamble" }
  /** No content yet, but a caller that is given these bytes can be given no other reply. */
  | { kind: "blank" }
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
