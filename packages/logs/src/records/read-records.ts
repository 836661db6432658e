import { parseRecords, type Records } from "./parse-records.js";
import { readBytes, type Source } from "./read-bytes.js";
import { toUtf8 } from "./to-utf8.js";

/** The JSON values in a source. It throws if there are none. */
export async function readRecords(source: Source): Promise<Records> {
  return parseRecords(toUtf8(await readBytes(source)));
}
