// Runs the built demo, and draws what it printed as a scrolling terminal in docs/demo.svg.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const COLUMNS = 80;
const ROWS = 36;
const CELL = { width: 8.4, height: 19 };
const PADDING = 18;
const SECONDS_A_LINE = 0.45;
/** Time to read the first screen, and the last. */
const HOLD_SECONDS = 5;
const COLOURS: Record<string, string> = {
  31: "#ff7b72",
  32: "#56d364",
  33: "#e3b341",
  35: "#d2a8ff",
  36: "#79c0ff",
};

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const output = execFileSync(process.execPath, [cli, "demo"], {
  env: { PATH: process.env.PATH, FORCE_COLOR: "1", npm_lifecycle_event: "start" },
  encoding: "utf8",
});
const lines = ["$ npm start", ...output.trimEnd().split("\n")];
writeFileSync(new URL("../../../docs/demo.svg", import.meta.url), drawTerminal(lines));

function drawTerminal(lines: string[]): string {
  const width = COLUMNS * CELL.width + 2 * PADDING;
  const height = ROWS * CELL.height + 2 * PADDING;
  const scrolled = Math.max(1, lines.length - ROWS);
  const seconds = scrolled * SECONDS_A_LINE + 2 * HOLD_SECONDS;
  const hold = Math.round((100 * HOLD_SECONDS) / seconds);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>The Elbowroom demo, in which a scripted model does a coding job in a small window</title>
<style>
text { font: 14px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; white-space: pre; }
g { animation: scroll ${seconds.toFixed(1)}s steps(${scrolled}) infinite; }
@keyframes scroll { 0%, ${hold}% { transform: translateY(0); } ${100 - hold}%, 100% { transform: translateY(${-scrolled * CELL.height}px); } }
@media (prefers-reduced-motion) { g { animation: none; } }
</style>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<svg x="${PADDING}" y="${PADDING}" height="${ROWS * CELL.height}"><g fill="#e6edf3">
${lines.map(drawLine).filter(Boolean).join("\n")}
</g></svg>
</svg>
`;
}

/** The demo never nests styles, so each piece of text has the one code that precedes it. */
function drawLine(line: string, row: number): string {
  const pieces = `0m${line}`.split("\x1b[").map((piece) => {
    const [, code = "", text = ""] = /^(\d+)m(.*)$/.exec(piece) ?? [];
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    if (code === "1") return `<tspan font-weight="bold">${escaped}</tspan>`;
    const colour = code === "2" ? "#9198a1" : COLOURS[code];
    return colour ? `<tspan fill="${colour}">${escaped}</tspan>` : escaped;
  });
  return line && `<text y="${(row + 1) * CELL.height - 5}">${pieces.join("")}</text>`;
}
