import { formatCount, percent, plural } from "../format.js";
import type { Recording } from "../input/load-recording.js";
import { excerpt, oneLine, printable } from "../printable.js";
import { gauge, type Style, shareBar } from "../style.js";
import { paragraphs, table } from "../table.js";
import type { Inspection } from "./inspection.js";
import type { PlacedProblem } from "./problems.js";

const MAX_TOOLS = 12;

/** An inspection, for a terminal. */
export function renderText(inspection: Inspection, recording: Recording, style: Style): string {
  return paragraphs(
    heading(inspection, style),
    roles(inspection, style),
    tools(inspection, style),
    largest(inspection, recording, style),
    inspection.notes.map(style.dim),
    problems(inspection, style),
    copy(inspection, style),
  );
}

function heading(inspection: Inspection, style: Style): string[] {
  const { file, format, model, messages, tokens, exact, window } = inspection;
  const name = model && oneLine(model, 60);
  const size = `${exact ? "" : "about "}${formatCount(tokens)}`;
  const unknown = name
    ? `The window of ${name} is not known: give --window.`
    : "The file names no model: give --model to see how full its window is.";
  return [
    `${style.bold(file)}  ${[format, name, plural(messages, "message")].filter(Boolean).join(", ")}`,
    window
      ? `${gauge(tokens / window, style)}  ${size} of ${formatCount(window)} tokens`
      : `${size} tokens. ${unknown}`,
  ];
}

function roles({ byRole, toolSchemas, framing, tokens }: Inspection, style: Style): string[] {
  const rows = Object.entries({ ...byRole, "tool schemas": toolSchemas, framing })
    .filter(([, count]) => count > 0)
    .map(([role, count]) => [
      role === "tool" ? "tool results" : role,
      formatCount(count),
      percent(count / tokens),
      shareBar(count / tokens, style),
    ]);
  return table([["By role", "Tokens"].map(style.bold), ...rows], "lrrl");
}

function tools({ byTool }: Inspection, style: Style): string[] {
  if (byTool.length === 0) return [];
  const rows = byTool
    .slice(0, MAX_TOOLS)
    .map(({ name, calls, callTokens, resultTokens, schemaTokens }) => [
      oneLine(name, 40),
      ...[calls, callTokens, resultTokens, schemaTokens].map(formatCount),
    ]);
  const titles = ["By tool", "Calls", "In calls", "In results", "In schema"].map(style.bold);
  const hidden = byTool.length - rows.length;
  const more = hidden > 0 ? [style.dim(`and ${hidden} more; --json lists them all`)] : [];
  return [...table([titles, ...rows], "lrrrr"), ...more];
}

function largest(
  inspection: Inspection,
  { conversation, lines }: Recording,
  style: Style,
): string[] {
  const rows = inspection.largest.map(({ index, role, tokens, preview }) => [
    lines ? `line ${lines[index]}` : `${conversation.listPath}[${index}]`,
    formatCount(tokens),
    role,
    style.dim(excerpt(preview, 42)),
  ]);
  return rows.length ? table([["Largest", "Tokens"].map(style.bold), ...rows], "lrll") : [];
}

function problems(inspection: Inspection, style: Style): string[] {
  const found = inspection.problems;
  if (found.length === 0) return [style.green("No problems found.")];
  const canFix = !inspection.copy && found.some(({ code }) => code !== "OVER_WINDOW");
  return [
    style.red(`${plural(found.length, "problem")} would make the provider refuse it:`),
    ...found.map(placed),
    ...(canFix ? ["Add --fix to write a repaired copy."] : []),
  ];
}

function copy({ copy }: Inspection, style: Style): string[] {
  if (!copy) return [];
  const { path, messages, tokens, changes, problems } = copy;
  const where = path === "-" ? "stdout" : printable(path);
  const size = `${plural(messages, "message")}, ${plural(tokens, "token")}`;
  return [
    `Wrote ${style.bold(where)}: ${size}, ${plural(changes.length, "repair")}.`,
    ...changes.map(placed),
    ...(problems.length ? [style.red(`It still has ${plural(problems.length, "problem")}:`)] : []),
    ...problems.map(placed),
  ];
}

function placed({ path, message, line }: Omit<PlacedProblem, "code">): string {
  const text = message.startsWith(path) ? message : `${path}: ${message}`;
  return `  ${line ? `line ${line}, ` : ""}${oneLine(text, 400)}`;
}
