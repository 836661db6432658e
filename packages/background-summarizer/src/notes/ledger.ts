// A line for each call that may have changed something: its arguments, and how it ended.
import { textOf } from "@elbowroom/messages/entries";
import { briefOf, outcomeOf } from "@elbowroom/truncator/entries";
import { type AnsweredCall, asksUser } from "./calls.js";
import { actingLines, codeOf, commandOf, pathOf, wordsOfName } from "./effects.js";
import { oneLine, quoted } from "./excerpts.js";
import type { NoteLine } from "./layout.js";

/** An action in the record. */
export interface LedgerLine extends NoteLine {
  /** Files' changes and commands are many, and the workspace shows their effect, so they yield. */
  kind: "file" | "command" | "other";
}

/** The most characters of a call's arguments, and of its outcome. */
export type Detail = readonly [argumentChars: number, outcomeChars: number];

const COMMAND_CHARS = 200;
const COMMAND_OUTCOME_CHARS = 130;
const ANSWER_CHARS = 800;
const TERMINAL_TOOL = /stdin|shell|terminal|bash|(?:spawn|close)_agent/i;
const JOB_ID = /(?:id|target)": ?"?([\w-]+)/gi;
const FILE_TOOL = /^(?:edit|write|patch|replace|file|editor)$/;
const FILE_TEXT_KEY = /string|str$|text|content|edits|replace|source$/i;
/** A command that is answered in JSON has acted on more than the workspace. */
const ANSWER_OF_A_SERVICE = /^“\{(?!.*"(?:output|stdout|exit_?code))/i;
const RUNNING = /\b(?:background|still running|running with)\b/i;
const PATCHED_FILE = /\*\*\* (?:(Add|Update|Delete) File|(Move to)): ([^\n\\]{1,300})/g;

/** Runs of one call that ended alike share a line, at the last. Each run needs the next. */
export function ledgerOf(actions: readonly AnsweredCall[], detail: Detail): LedgerLine[] {
  const lines: LedgerLine[] = [];
  const nextRuns = new Map<string, { line: LedgerLine; outcome: string; times: number }>();
  const lastWords = new Map<string, LedgerLine>();
  for (const action of actions.toReversed()) {
    const file = describeFileChange(action);
    const workspace = file ?? describeCommand(action);
    const call = `${oneLine(action.name, 80)} ${workspace ?? describeArguments(action, detail[0])}`;
    const outcomeChars = workspace ? COMMAND_OUTCOME_CHARS : detail[1];
    const outcome = file && isPlainSuccess(action) ? "done" : describeOutcome(action, outcomeChars);
    // Arguments that differ only in what is not shown are still another action.
    const key = workspace ? call : action.name + action.inputText;
    const next = nextRuns.get(key);
    if (next?.outcome === outcome) {
      next.line.text = `${call} → ${outcome} (${++next.times} times)`;
      continue;
    }
    const needs: NoteLine[] = next ? [next.line] : [];
    const line: LedgerLine = {
      message: action.message,
      label: "Called",
      text: `${call} → ${outcome}`,
      kind: !workspace || action.isDeclared ? "other" : file ? "file" : "command",
      needs,
    };
    if (workspace?.[0] === "`" && ANSWER_OF_A_SERVICE.test(outcome)) line.kind = "other";
    if (workspace) {
      // Without the last word on a job, it would seem to be running still. One that is has first claim.
      const sequel = outcome.match(/[\w-]+/g)?.find((word) => lastWords.has(word));
      if (sequel) needs.push(lastWords.get(sequel) as LedgerLine);
      else if (!next && commandOf(action) && RUNNING.test(outcome)) line.kind = "other";
      for (const [, id = ""] of action.inputText.matchAll(JOB_ID))
        if (!lastWords.has(id)) lastWords.set(id, line);
    }
    nextRuns.set(key, { line, outcome, times: 1 });
    lines.push(line);
  }
  return lines.reverse();
}

/** A line of earlier notes, whose call is gone. */
export function asLedgerLine(line: NoteLine): LedgerLine {
  const [, name = "", next] = /^(\S+) (.)/.exec(line.text) ?? [];
  const isFile = next !== "{" && wordsOfName(name).some((word) => FILE_TOOL.test(word));
  const isCommand = next === "`" && !line.text.includes("→ “{");
  return { ...line, kind: isFile ? "file" : isCommand ? "command" : "other" };
}

function describeFileChange(action: AnsweredCall): string | undefined {
  const patched = [...(codeOf(action) ?? action.inputText).matchAll(PATCHED_FILE)];
  if (patched.length > 0)
    return patched.map(([, verb, move, path]) => `${verb ?? move} ${path}`).join(", ");
  if (!pathOf(action) || !wordsOfName(action.name).some((word) => FILE_TOOL.test(word)))
    return undefined;
  const names = Object.entries(action.input as object).flatMap(([key, value]) =>
    typeof value === "string" && !FILE_TEXT_KEY.test(key) ? oneLine(value, COMMAND_CHARS) : [],
  );
  return names.join(" ");
}

/** A tool that changed a file says so at length, and the same way each time. */
function isPlainSuccess({ result }: AnsweredCall): boolean {
  const opening = textOf(result.content).slice(0, 300);
  const isGood = /\b(?:success\w*|has been updated|ok)\b/i.test(opening);
  return !result.isError && isGood && !/\b(?:error|fail\w*|not|false|denied)\b/i.test(opening);
}

function describeCommand(action: AnsweredCall): string | undefined {
  const command = commandOf(action)?.replace(/^cd [/~]\S* && /, "");
  if (command) return `\`${oneLine(command, COMMAND_CHARS)}\``;
  const isTerminal = TERMINAL_TOOL.test(action.name) || /\bcmd["']?\s*:/.test(codeOf(action) ?? "");
  return isTerminal ? describeArguments(action, COMMAND_CHARS) : undefined;
}

function describeArguments(action: AnsweredCall, maxChars: number): string {
  const code = action.inputText.length > maxChars ? codeOf(action) : undefined;
  const acting = code && actingLines(code).join(" … ");
  return acting ? oneLine(acting, 2 * maxChars) : briefOf(action.inputText, maxChars);
}

function describeOutcome(action: AnsweredCall, maxChars: number): string {
  const text = textOf(action.result.content).trim();
  const outcome = asksUser(action)
    ? oneLine(text, ANSWER_CHARS)
    : outcomeOf(text, maxChars, action.inputText);
  const said = outcome ? quoted(outcome, Infinity) : text ? "(output left out)" : "no output";
  return action.result.isError ? `failed: ${said}` : said;
}
