import { parseRecords, type Records } from "./parse-records.js";
import { readBytes, type Source } from "./read-bytes.js";
import { toUtf8 } from "./to-utf8.js";

/** The JSON values in a source. It throws if there are none. `parse` stands in for `JSON.parse`. */
export async function readRecords(
  source: Source,
  parse?: (json: string) => unknown,
): Promise<Records> {
  return parseRecords(toUtf8(await readBytes(source)), parse);
}
