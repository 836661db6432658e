// Figures in words. None goes by the locale, so that output is the same everywhere.

/** `12,345`. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `950`, `12.3k`, `4.56M`. */
export function shortCount(count: number): string {
  const rounded = Number(count.toPrecision(3));
  const power = Math.min(4, Math.max(0, Math.floor(Math.log10(rounded) / 3)));
  return `${Number((rounded / 1000 ** power).toPrecision(3))}${["", "k", "M", "B", "T"][power]}`;
}

/** `1 step`, `1,200 steps`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `$12.34`, `$0.0040`, `-$1.20`. */
export function formatUsd(usd: number | null): string {
  if (usd === null) return "n/a";
  const size = Math.abs(usd);
  const [whole = "", cents] = size.toFixed(size > 0 && size < 0.01 ? 4 : 2).split(".");
  return `${usd < 0 ? "-" : ""}$${formatCount(Number(whole))}.${cents}`;
}

/** `74%`. */
export function percent(share: number | null): string {
  return share === null ? "n/a" : `${Math.round(share * 100)}%`;
}

/** `0.741`. */
export function ratio(share: number | null): string {
  return share?.toFixed(3) ?? "n/a";
}

/** `1.25 s`. */
export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** `2026-03-31`, in the user's time zone. */
export function localDate(time: number | string): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
