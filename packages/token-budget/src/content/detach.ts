/** A string may be a slice that keeps a far larger one alive. A slice of a new string never does. */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}
