import { formatCount } from "../style.js";

/** `$12.34`, `$0.0040`, `-$1.20`. */
export function formatUsd(usd: number): string {
  const size = Math.abs(usd);
  const [whole = "", cents] = size.toFixed(size > 0 && size < 0.01 ? 4 : 2).split(".");
  return `${usd < 0 ? "-" : ""}$${formatCount(Number(whole))}.${cents}`;
}
