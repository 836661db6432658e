import { check } from "@elbowroom/messages/internal";
import type { CountText } from "./weigh-entry.js";

/** A number of turns or results. `Infinity` means all of them. */
export function checkCount(name: string, value: number): void {
  check(Math.floor(value) === value && value >= 0, name, "a whole number, 0 or more", value);
}

export function checkTokens(name: string, value: unknown): asserts value is number {
  check(typeof value === "number" && value >= 0, name, "a number of tokens, 0 or more", value);
}

/** The caller's counter, checked on each call: a NaN or a promise would pass for a fit. */
export function checkedCounter(countText: CountText | undefined): CountText {
  check(typeof countText === "function", "countText", "a function", countText);
  return (text) => {
    const tokens = countText(text);
    checkTokens("countText()", tokens);
    return tokens;
  };
}
