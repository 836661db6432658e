/** Bad usage or unreadable input. The CLI prints the message, with no stack, and exits with 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "USAGE";
}
