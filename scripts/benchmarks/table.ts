export function printTable(title: string, columns: string[], rows: (string | number)[][]): void {
  const rule = columns.map((_, at) => (at === 0 ? "---" : "---:"));
  const lines = [columns, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

const threeDigits = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

export const ms = (time: number) => `${threeDigits(time)} ms`;
export const times = (ratio: number) => `${threeDigits(ratio)}×`;
export const share = (part: number) => `${(part * 100).toFixed(1)}%`;
export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
