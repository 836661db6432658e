import { UnreadableError } from "../unreadable-error.js";

const OTHER_FILES = {
  "504b0304": "a zip archive. Unpack it first",
  "53514c69": "a SQLite database. Give what `opencode export ID` prints",
  fd377a58: "packed with xz. Unpack it first",
  "425a68": "packed with bzip2. Unpack it first",
  fffe0000: "UTF-32. Save it as UTF-8",
  "0000feff": "UTF-32. Save it as UTF-8",
};

/** Takes UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function toUtf8(bytes: Buffer): Buffer {
  const start = bytes.toString("hex", 0, 4);
  for (const [magic, what] of Object.entries(OTHER_FILES)) {
    if (start.startsWith(magic)) throw new UnreadableError(`is ${what}.`);
  }
  // JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away.
  const order = /^(fffe|(?!00)..00)/.test(start) ? "le" : /^(feff|00(?!00))/.test(start) && "be";
  if (!order) return bytes;
  return Buffer.from(new TextDecoder(`utf-16${order}`).decode(bytes, { stream: true }));
}
