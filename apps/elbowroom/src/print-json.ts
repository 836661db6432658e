/** Prints one JSON value. What could drive or reorder a terminal is escaped, not lost. */
export function printJson(value: unknown): void {
  console.log(
    JSON.stringify(value, null, 2).replace(
      /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  );
}
