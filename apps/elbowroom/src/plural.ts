import { formatCount } from "./style.js";

/** `1 step`, `1,200 steps`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
