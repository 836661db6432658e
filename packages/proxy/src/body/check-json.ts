import { ProxyError } from "../http/proxy-error.js";
import type { JsonSize } from "./json-size.js";

/** Far past any real tool schema, and well short of overflowing the stack. */
const MAX_DEPTH = 200;
/** A history of 10,000 messages holds about 100,000. */
const MAX_VALUES = 1_000_000;

/** Takes the next bytes of a JSON body, and refuses it as soon as it would cost too much to parse. */
export function checkJson(size: JsonSize, bytes: Buffer): void {
  // JSON's structure is ASCII, and no byte of a longer UTF-8 character is.
  if (size.push(bytes.toString("latin1"), MAX_DEPTH) !== undefined) {
    throw new ProxyError(413, `the request is nested deeper than ${MAX_DEPTH} levels.`);
  }
  if (size.values > MAX_VALUES) {
    throw new ProxyError(
      413,
      `the request holds more than ${MAX_VALUES.toLocaleString("en-US")} JSON values.`,
    );
  }
}
