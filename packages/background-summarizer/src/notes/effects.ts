// Guesses whether a call may have changed something. Whatever is not known to only read, may have.
// Tools and programs have English names, whatever language people speak.

/** A call, with its arguments parsed if they were JSON text. */
export interface ToolCall {
  name: string;
  input: unknown;
}

/** Says whether a call may have changed something. Give nothing to leave it to the guess. */
export type HasEffect = (call: ToolCall) => boolean | undefined;

const READING_VERB =
  /^(?:get|list|ls|search|read|view|find|fetch|grep|glob|lookup|look|retrieve|describe|show|browse|visit|think|calculate|recall|wait)$/;
const WRITING_WORD =
  /^(?:and|or|then|create|add|update|delete|remove|set|mark|send|save|write|edit|replace|clear|share|post|put|book|subscribe|archive|rename|import|sync)$/;
const READING_PROGRAM =
  /^(?:cd|pwd|ls|tree|cat|nl|head|tail|less|sed(?!.* -\w*i)|awk|grep|rg|find(?!.* -(?:delete|exec))|fd|wc|sort|uniq|cut|tr|jq|stat|file|which|echo|printf|true|sleep|diff|done|for|git (?:-C \S+ |--no-pager )?(?:diff|show|log|status|blame|grep|ls-files|rev-parse))(?: |$)/;
const PLAIN_FUNCTION =
  /^(?:(?:console|JSON|json|Object|Array|Math|Promise)\..*|.*\.(?:map|filter|slice|split|join|trim|includes|forEach|toString)|if|for|while|catch|function|async|return|print|text|len|str|String|Number)$/;
const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`/gs;
const HEREDOC = /(<<-?\s*(['"]?)(\w+)\2[^\n]*)\n.*?(?:\n\s*\3(?=\n|$)|$)/gs;
const INNER_COMMAND = /\b(?:cmd|command)["']?\s*:\s*(["'`])((?:\\.|(?!\1)[^\\])*)\1/gs;
// Longer code is not read, and so may have an effect.
const LONGEST_CODE_CHARS = 20_000;

/** Our guess at whether a call may have changed something, from its name and arguments. */
export function mayHaveEffect(call: ToolCall): boolean {
  const verb = argumentOf(call, /^(?:command|action|method|operation)$/i);
  const sql = argumentOf(call, /^(?:sql|statement|query)$/i) ?? "";
  const [command, code] = [commandOf(call), codeOf(call)];
  if (/^\s*(?:insert into|update \S+ set|delete from|(?:drop|alter|create) table)\s/i.test(sql))
    return true;
  if (isReadingName(call.name) || /^\s*select\s[^;]*;?\s*$/i.test(sql)) return false;
  if (verb && /^\w+$/.test(verb) && isReadingName(verb)) return false;
  if (command !== undefined) return !isReadingCommand(command);
  return code === undefined || !isReadingCode(code);
}

/** The command line that a shell tool was given, without the text of its here-documents. */
export function commandOf(call: ToolCall): string | undefined {
  if (pathOf(call) !== undefined) return undefined;
  const command = argumentOf(call, /^(?:commands?|cmd|command_?line)$/i);
  return command?.slice(0, LONGEST_CODE_CHARS).replace(HEREDOC, "$1");
}

/** The program that a tool was given to run, as free text or in an argument. */
export function codeOf(call: ToolCall): string | undefined {
  if (typeof call.input === "string") return call.input;
  return argumentOf(call, /^(?:code|script|source|input|js|javascript|patch)$/i);
}

export function pathOf(call: ToolCall): string | undefined {
  return argumentOf(call, /^(?:\w*_)?(?:path|file|file_?name|filePath)$/i);
}

/** The lines of a program that may have an effect. */
export function actingLines(code: string): string[] {
  const lines = code.slice(0, LONGEST_CODE_CHARS).split(/\n(?![\s})\]])|(?<=\);) /);
  return lines.filter((line) => line.includes("(") && !isReadingCode(line));
}

export function wordsOfName(name: string): string[] {
  const own = name.replace(/^.*__(?=.)/, "").replace(/([a-z])([A-Z])/g, "$1_$2");
  return own.toLowerCase().split(/[^a-z]+/);
}

function argumentOf({ input }: ToolCall, key: RegExp): string | undefined {
  if (typeof input !== "object" || input === null) return undefined;
  const value: unknown = Object.entries(input).find(([name]) => key.test(name))?.[1];
  if (!Array.isArray(value)) return typeof value === "string" ? value : undefined;
  return /^-l?c$/.test(value[1]) ? `${value[2]}` : value.join(" ");
}

function isReadingName(name: string): boolean {
  const words = wordsOfName(name);
  const at = words.findIndex((word) => READING_VERB.test(word));
  // After a reading verb that comes first, `update` and `book` are nouns.
  const writes = at === 0 ? /^(?:and|or|then|replace)$/ : WRITING_WORD;
  const isNoun =
    at > 0 && at === words.length - 1 && /^(?:list|view|show|visit)$/.test(`${words[at]}`);
  return at >= 0 && !isNoun && !words.some((word) => writes.test(word));
}

function isReadingCommand(command: string): boolean {
  const bare = command.replace(QUOTED, (text) => (/^'|^"(?!.*\$\()/s.test(text) ? "_" : text));
  const plain = bare.replace(/\d*>&\d|[\d&]*>\s*\/dev\/null|\\\n/g, "");
  const programs = plain.split(/[;|&\n()`]|\bdo /).filter((program) => program.trim());
  return !plain.includes(">") && programs.every((program) => READING_PROGRAM.test(program.trim()));
}

function isReadingCode(code: string): boolean {
  if (code.length > LONGEST_CODE_CHARS) return false;
  const commands = [...code.matchAll(INNER_COMMAND)].map(([, , command = ""]) =>
    command.replaceAll("\\n", "\n").replace(/\\(["'])/g, "$1"),
  );
  const called = code.replace(QUOTED, '""').match(/(?<![\w$.])[\w$.]+(?=\s*\()/g) ?? [];
  const reads = (name: string) =>
    PLAIN_FUNCTION.test(name) ||
    (/command|shell|bash/i.test(name)
      ? commands.length > 0 && commands.every(isReadingCommand)
      : name !== "fetch" && isReadingName(name.slice(name.lastIndexOf(".") + 1)));
  return called.length > 0 && called.every(reads);
}
