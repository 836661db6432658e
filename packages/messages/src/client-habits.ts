// Clients send text of their own in the user's role and inside results. Only this file knows how it looks.
import type { Entry, Part } from "./entry.js";

/** Text of a client's that the model should go on obeying. */
export interface Instruction {
  kind: "skill" | "reminder";
  text: string;
}

interface Habit {
  kind: Instruction["kind"] | "notice";
  /** Matches the client's text within one block. */
  pattern: RegExp;
  /** Its first group is what a person typed, inside that text. */
  typed?: RegExp;
}

/** A tag that opens a line, up to its end. One that a sentence or a line of code mentions does not. */
const tagged = (names: string) =>
  new RegExp(`^ *<(${names})(?: [^>\\n]*)?>(?:(?!<\\1[ >])[^])*?</\\1>`, "gm");
/** A whole block, by how it begins. */
const opening = (start: string) => new RegExp(`^\\s*(?:${start})[^]*`, "g");

const TYPED_MID_TURN =
  /The user sent (?:a new|the following) message[^\n]*\n([\s\S]*?)(?:\n\n(?:IMPORTANT|This is how|Please address)|<\/system-reminder>)/g;
const TYPED_IN_TAGS = /<(?:task|feedback|answer|user_message)>([\s\S]*?)<\/\w+>\s*$/gm;

const HABITS: Record<string, Habit[]> = {
  "Claude Code": [
    { kind: "skill", pattern: opening("Base directory for this skill:") },
    { kind: "reminder", pattern: tagged("system-reminder"), typed: TYPED_MID_TURN },
    { kind: "notice", pattern: /^(?:Tool loaded\.|\[Request interrupted by user[^\]\n]*\])$/gm },
    { kind: "notice", pattern: tagged("task-notification|local-command-\\w+") },
  ],
  Codex: [
    { kind: "skill", pattern: tagged("skill") },
    { kind: "skill", pattern: /^# AGENTS\.md instructions for[\s\S]*<\/INSTRUCTIONS>/g },
    { kind: "reminder", pattern: tagged("user_instructions|collaboration_mode") },
    { kind: "notice", pattern: tagged("environment_context|subagent_notification|turn_aborted") },
  ],
  "opencode and Gemini CLI": [{ kind: "skill", pattern: tagged("skill_content|activated_skill") }],
  // Ours is in the history of a caller who keeps the returned request.
  Elbowroom: [{ kind: "notice", pattern: tagged("recalled-messages") }],
  Cline: [{ kind: "notice", pattern: tagged("environment_details") }],
};
const ALL_HABITS = Object.values(HABITS).flat();
/** Cline has no tool role: this heads a user's message that is a tool's output. */
const RESULT_AS_TEXT = /^\[\w+(?: for [^\n]*)?\] Result:/;
/** Claude Code's skill tool answers with this, and the next block is the skill, however it begins. */
const SKILL_FOLLOWS = /^Launching skill: /;
const SKILL_TOOL = /(?:^|_)skill$/i;

/**
 * What a person wrote in a user's entry: its text, less what their client added. Empty for any other
 * entry. `previous` is the entry before it.
 */
export function ownWords(entry: Entry, previous?: Entry): string {
  if (entry.role !== "user") return "";
  const blocks = textsOf(entry.parts).slice(announcesSkill(previous) ? 1 : 0);
  const words = RESULT_AS_TEXT.test(blocks[0] ?? "")
    ? blocks.flatMap((block) => typedIn(block, TYPED_IN_TAGS))
    : blocks.map(withoutClientText);
  return words.filter((text) => text.trim()).join("\n");
}

/** Whether the entry is in the user's role, and holds nothing that a person sent. */
export function isClientText(entry: Entry, previous?: Entry): boolean {
  if (entry.role !== "user" || ownWords(entry, previous)) return false;
  return entry.parts.every(({ kind }) => kind === "text");
}

/** Whether the entry at `position` is a client's text in the message of a tool result. */
export function isAddedToResult(entries: readonly Entry[], position: number): boolean {
  const [entry, previous] = [entries[position], entries[position - 1]];
  return (
    previous?.role === "tool" && previous.index === entry?.index && isClientText(entry, previous)
  );
}

/** The instructions in a result of the tool `toolName`, or in a user's entry. */
export function instructionsIn(entry: Entry, previous?: Entry, toolName = ""): Instruction[] {
  const isSkill = entry.role === "tool" ? SKILL_TOOL.test(toolName) : announcesSkill(previous);
  if (announcesSkill(entry) || entry.parts.some((part) => part.kind === "result" && part.isError))
    return [];
  return textsOf(entry.parts).flatMap((block, at): Instruction[] => {
    if (isSkill && at === 0) return [{ kind: "skill", text: block }];
    return ALL_HABITS.flatMap(({ kind, pattern }) =>
      kind === "notice" ? [] : (block.match(pattern) ?? []).map((text) => ({ kind, text })),
    );
  });
}

/** A result without the lines that Codex prints above every command's output, but for its exit code. */
export function withoutToolHeader(text: string): string {
  const header = /^(?:Command: .{0,4000}?\n)?Chunk ID: .{0,400}?\nOutput:\n?/s.exec(text)?.[0];
  if (!header) return text;
  return (header.match(/^Process .*\n/gm)?.at(-1) ?? "") + text.slice(header.length);
}

/** Whether `name` is the tool `wanted`, as it is or behind an MCP client's prefix. */
export function namesTool(name: string, wanted: string): boolean {
  return (
    name === wanted || (name.endsWith(wanted) && /[_.:/-]$/.test(name.slice(0, -wanted.length)))
  );
}

function withoutClientText(block: string): string {
  let left = block;
  for (const { pattern, typed } of ALL_HABITS)
    left = left.replace(pattern, (text) => (typed ? typedIn(text, typed).join("\n") : ""));
  return left === block ? block : left.trim();
}

function typedIn(text: string, typed: RegExp): string[] {
  return [...text.matchAll(typed)].map(([, words = ""]) => words.trim());
}

function announcesSkill(entry: Entry | undefined): boolean {
  return entry?.role === "tool" && SKILL_FOLLOWS.test(textsOf(entry.parts)[0] ?? "");
}

function textsOf(parts: readonly Part[]): string[] {
  return parts.flatMap((part) =>
    part.kind === "result" ? textsOf(part.content) : part.kind === "text" ? part.text : [],
  );
}
