import { InvalidInputError } from "@elbowroom/messages";

export function checkSize(name: string, value: unknown, least = 0): void {
  if (typeof value === "number" && value >= least) return;
  throw new InvalidInputError(
    name,
    `expected a number of at least ${least}, got ${String(value)}.`,
  );
}
