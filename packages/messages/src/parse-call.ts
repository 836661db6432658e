import type { CallPart } from "./entry.js";

/**
 * A call's name, and its arguments as a value, whether the format holds one or JSON text. Free text
 * stays text. The value is a copy, so that no hook can change the caller's history.
 */
export function parseCall({ name, input }: CallPart): { name: string; input: unknown } {
  try {
    return { name, input: JSON.parse(typeof input === "string" ? input : JSON.stringify(input)) };
  } catch {
    return { name, input };
  }
}
