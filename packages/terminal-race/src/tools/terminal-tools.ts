import { checkObject, checkOptions } from "../check.js";
import { SEND_WAIT_MS, UNTIL_WAIT_MS } from "../defaults.js";
import { invalidInput, TerminalError } from "../errors.js";
import type { Result } from "../result.js";
import { refusePlaceholders } from "../secrets/placeholders.js";
import type { Terminal } from "../terminal.js";
import { type ArgumentSchema, type InputSchema, readArguments } from "./arguments.js";
import { KEY_NAMES, pressKeys } from "./keys.js";
import { Narrator } from "./narrator.js";

/** A tool for a model, in no provider's own shape. */
export interface TerminalTool {
  name: "run_in_terminal" | "get_terminal_output" | "send_to_terminal" | "kill_terminal";
  description: string;
  inputSchema: InputSchema;
  /** Never rejects: a failure comes back as text that starts with `Error:`. */
  execute(args: unknown, options?: ExecuteOptions): Promise<string>;
}

/** Options of a tool's `execute`. */
export interface ExecuteOptions {
  /** Stops the wait, not the command. */
  signal?: AbortSignal | undefined;
  /** Gets the result that the text is made from. It is not called for a failure. */
  onResult?: ((result: Result) => void) | undefined;
}

/** Options of `terminalTools`. */
export interface TerminalToolsOptions {
  /**
   * Output within this many tokens, by an estimate, comes back exact. Longer output is condensed.
   * Default: 8,000, or none if the terminal was given a `maxOutputChars`, which always holds.
   */
  maxOutputTokens?: number | undefined;
}

const text = (description: string): ArgumentSchema => ({ type: "string", description });
const flag = (description: string): ArgumentSchema => ({ type: "boolean", description });
const time = (description: string): ArgumentSchema => ({ type: "number", description, minimum: 0 });
const id = text("The command's id, from run_in_terminal.");

/** The four tools through which a model uses `terminal`. */
export function terminalTools(
  terminal: Terminal,
  options: TerminalToolsOptions = {},
): TerminalTool[] {
  checkObject("terminal", terminal);
  checkOptions(options);
  const narrator = Narrator.of(terminal);
  const tool = <Args>(definition: Definition<Args>) =>
    makeTool(definition, narrator, options.maxOutputTokens);
  return [
    tool<{ command: string; background?: boolean; timeoutMs?: number }>({
      name: "run_in_terminal",
      description:
        "Runs a shell command in a real terminal. The directory, variables and functions carry over to later commands. " +
        "If the command goes quiet, takes long or waits for input, you get its id and its output so far, and it keeps " +
        "running in the background, where it no longer changes the directory or variables.",
      properties: {
        command: text("The command. It may have several lines."),
        background: flag(
          "Come back within two seconds. Use it for servers and watchers, in place of &.",
        ),
        timeoutMs: time(
          "How long to wait for the end, even in silence. The command is not killed.",
        ),
      },
      required: ["command"],
      call: ({ command, background, timeoutMs }, signal) =>
        terminal.run(command, {
          background,
          signal,
          ...(timeoutMs ? { timeoutMs, idleSilenceMs: 0 } : {}),
        }),
    }),
    tool<{ id: string; waitMs?: number; until?: string; untilExit?: boolean }>({
      name: "get_terminal_output",
      description:
        "Gets what a command has printed since its last result. It can wait for more output, a pattern or the end, " +
        "so there is no need to poll or sleep.",
      properties: {
        id,
        waitMs: time(
          `The longest wait. Alone, it waits for more output. Default: ${UNTIL_WAIT_MS} with until or untilExit, otherwise 0.`,
        ),
        until: text(
          "Wait for output that matches this JavaScript regular expression, such as: listening|error",
        ),
        untilExit: flag("Wait for the command to end."),
      },
      required: ["id"],
      call: ({ id, until, ...options }, signal) =>
        terminal.read(id, { ...options, until: compile(until), signal }),
    }),
    tool<{ id: string; input?: string; keys?: string[]; waitMs?: number }>({
      name: "send_to_terminal",
      description: "Types into a running command, and gets what it prints in return.",
      properties: {
        id,
        input: text("Text to type, exactly as given. End it with a newline to press Enter."),
        keys: {
          type: "array",
          items: { type: "string" },
          description: `Keys to press after the text: ${KEY_NAMES}.`,
        },
        waitMs: time(
          `The longest wait for the end or the next question. Default: ${SEND_WAIT_MS}.`,
        ),
      },
      required: ["id"],
      call: ({ id, input, keys, waitMs }, signal) => {
        if (input === undefined && !keys) throw invalidInput("input", "give input, keys or both.");
        return terminal.send(id, (input ?? "") + pressKeys(keys ?? []), { waitMs, signal });
      },
    }),
    tool<{ id: string }>({
      name: "kill_terminal",
      description: "Ends a command and every process that it started, and gets its last output.",
      properties: { id },
      required: ["id"],
      call: ({ id }) => terminal.kill(id),
    }),
  ];
}

interface Definition<Args> extends Pick<TerminalTool, "name" | "description"> {
  properties: Record<keyof Args & string, ArgumentSchema>;
  required: (keyof Args & string)[];
  call(args: Args, signal: AbortSignal | undefined): Promise<Result>;
}

function makeTool<Args>(
  { name, description, properties, required, call }: Definition<Args>,
  narrator: Narrator,
  maxTokens: number | undefined,
): TerminalTool {
  const inputSchema: InputSchema = {
    type: "object",
    properties,
    required,
    additionalProperties: false,
  };
  const { endings } = narrator;

  async function answer(args: unknown, { signal, onResult }: ExecuteOptions): Promise<string> {
    const { values, remark } = readArguments(inputSchema, args);
    for (const typed of ["command", "input"]) refusePlaceholders(typed, String(values[typed]));
    const release = endings.reserve(values.id);
    try {
      const result = await call(values as Args, signal);
      onResult?.(result);
      const isLooking = name === "get_terminal_output";
      const text = await narrator.describe(result, { maxTokens, isLooking, remark });
      if (signal?.aborted) narrator.forget(result.id);
      endings.told(result);
      return text;
    } catch (error) {
      const saysItEnded = error instanceof TerminalError && error.code === "COMMAND_ENDED";
      if (saysItEnded) endings.told({ id: String(values.id), status: "exited" });
      throw error;
    } finally {
      release();
    }
  }

  async function execute(args: unknown, options?: ExecuteOptions): Promise<string> {
    const text = await answer(args, options ?? {}).catch(
      (error) => `Error: ${error instanceof Error ? error.message : error}`,
    );
    // Nobody may read the answer to a cancelled call, so news waits for the next.
    return options?.signal?.aborted ? text : [text, ...endings.take()].join("\n");
  }
  return { name, description, inputSchema, execute };
}

function compile(until: string | undefined): RegExp | undefined {
  try {
    return until ? new RegExp(until, "m") : undefined;
  } catch (error) {
    throw invalidInput(
      "until",
      `${(error as Error).message}. Put a backslash before any of ()[]*+? that is meant as text.`,
    );
  }
}
