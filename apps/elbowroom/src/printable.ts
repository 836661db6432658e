import { stripVTControlCharacters } from "node:util";

/** Text from a conversation, with nothing left in it that could drive or reorder a terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    "",
  );
}
