import { callHook, PLUGIN_VARIABLE, type PluginOptions } from "./call-hook.js";
import { type HookInput, MCP_NAME, RECALL_MATCHER } from "./protocol.js";

/** The parts of opencode's plug-in API that we use. */
interface Client {
  session: { messages(request: { path: { id: string } }): Promise<{ data?: Message[] }> };
  tui: { showToast(request: { body: { message: string; variant: "info" } }): Promise<unknown> };
}

interface Message {
  info: { id: string; sessionID: string; parentID?: string; summary?: unknown; error?: unknown };
  parts: { id: string; type: string; text?: string; synthetic?: boolean }[];
}

interface OpencodeLimits {
  context: number;
  input?: number;
  output: number;
}

/** opencode compacts this far below a model's input limit, unless `compaction.reserved` is set. */
const RESERVED_TOKENS = 20_000;

/** A plug-in that sets opencode's size and adds text. It cuts nothing, so leaving undoes nothing. */
export const createPlugin =
  ({ hook, target, isForGood }: PluginOptions) =>
  async ({ client }: { client: Client }) => {
    if (isForGood && process.env[PLUGIN_VARIABLE] === "opencode") return {};
    /** By the id of opencode's summary. The same text at each step keeps the cache. */
    const notes = new Map<string, Promise<string | undefined>>();
    let reserved: number | undefined;

    /** An error in a hook would end opencode, so this never rejects. */
    async function ask(id: string, input: HookInput, upTo?: string): Promise<string | undefined> {
      const { data = [] } = await client.session
        .messages({ path: { id } })
        .catch(() => ({ data: [] }));
      const messages = data.slice(
        0,
        data.findIndex(({ info }) => info.id === upTo) + 1 || undefined,
      );
      const records = [{ info: { id }, messages }];
      const { text, line } = await callHook(hook, { ...input, session_id: id, records });
      if (line) client.tui.showToast({ body: { message: line, variant: "info" } }).catch(() => {});
      return text;
    }

    return {
      async config(config: { mcp?: object; compaction?: { reserved?: number } }) {
        reserved = config.compaction?.reserved;
        config.mcp = { ...config.mcp, [MCP_NAME]: { type: "local", command: [...hook, "mcp"] } };
      },

      // The setting is for one model at a time, and only here is the model known.
      async "chat.params"({ model: { limit } }: { model: { limit: OpencodeLimits } }) {
        if (!target || target >= limit.context - limit.output) return;
        const input = target + (reserved ?? Math.min(RESERVED_TOKENS, limit.output));
        limit.input = Math.min(input, limit.input || input);
      },

      async "chat.message"(_: unknown, { message, parts }: { message: Message["info"] } & Message) {
        const prompt = parts
          .flatMap(({ text, synthetic }) => (synthetic ? [] : (text ?? [])))
          .join("\n");
        const text = await ask(message.sessionID, { hook_event_name: "UserPromptSubmit", prompt });
        if (text) addText({ info: message, parts }, text);
      },

      async "experimental.chat.messages.transform"(
        _: unknown,
        { messages }: { messages: Message[] },
      ) {
        const summary = messages.findLast(({ info }) => info.summary === true && !info.error);
        if (!summary) return;
        const { id, sessionID } = summary.info;
        const isRepeat = messages.some(({ info }) => info.parentID && info.id > id);
        const input = { hook_event_name: "SessionStart", source: "compact", isRepeat };
        if (!notes.has(id)) notes.set(id, ask(sessionID, input, id));
        const text = await notes.get(id);
        if (text) addText(summary, text);
      },

      async "tool.execute.after"(
        { tool, sessionID, args }: { tool: string; sessionID: string; args: unknown },
        result: { content?: unknown },
      ) {
        if (!new RegExp(RECALL_MATCHER).test(tool)) return;
        const call = { tool_name: tool, tool_input: args };
        const text = await ask(sessionID, { hook_event_name: "PostToolUse", ...call });
        if (text) result.content = [{ type: "text", text }];
      },
    };
  };

function addText({ info, parts }: Message, text: string): void {
  // Parts are sorted by id.
  const id = `${parts.at(-1)?.id}e`;
  const owner = { sessionID: info.sessionID, messageID: info.id };
  parts.push({ id, ...owner, type: "text", text, synthetic: true });
}
