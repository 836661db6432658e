/** A file that cannot be read. The message says where and why, and follows the file's name. */
export class UnreadableError extends Error {
  override readonly name = "UnreadableError";
  readonly code = "UNREADABLE";
}
