import { recallTool } from "@elbowroom/recall";
import { callHook, PLUGIN_VARIABLE, type PluginOptions } from "./call-hook.js";
import { type HookInput, MCP_NAME } from "./protocol.js";

/** The parts of pi's extension API that we use. */
interface Pi {
  on<Event>(name: string, handler: (event: Event, context: Context) => Promise<unknown>): void;
  registerTool(tool: object): void;
}

interface Context {
  sessionManager: {
    getHeader(): unknown;
    getBranch(): Entry[];
    getSessionId(): string;
    getSessionFile(): string | undefined;
  };
  getContextUsage(): { tokens: number | null } | undefined;
  ui: { setStatus(key: string, line: string): void };
}

interface Entry {
  id: string;
  type: string;
  customType?: string;
  firstKeptEntryId?: string;
  message?: { role: string };
}

interface BeforeCompact {
  preparation: { firstKeptEntryId: string; tokensBefore: number };
  customInstructions?: string;
}

/** pi does not start if two extensions have a tool of one name. */
const RECALL = `${MCP_NAME}_${recallTool.name}`;
/** Of the size that is compacted: the newest rounds, which stay as they are, and the notes. */
const KEPT_SHARE = 0.2;
const NOTES_SHARE = 0.08;
/** About what pi allows a summary of its own. */
const MAX_NOTES_TOKENS = 12_000;

/** An extension that makes pi's compactions from our notes, with no call to a model. */
export const createExtension =
  ({ hook, isForGood, target = Number.POSITIVE_INFINITY }: PluginOptions) =>
  (pi: Pi): void => {
    if (isForGood && process.env[PLUGIN_VARIABLE] === "pi") return;

    async function ask({ sessionManager, ui }: Context, input: HookInput) {
      // Our look-ups would be read as the user's messages.
      const entries = sessionManager
        .getBranch()
        .map((entry) => (entry.customType === MCP_NAME ? { ...entry, type: "custom" } : entry));
      const { text, line } = await callHook(hook, {
        ...input,
        session_id: sessionManager.getSessionId(),
        transcript_path: sessionManager.getSessionFile() ?? null,
        records: [sessionManager.getHeader(), ...entries],
      });
      // A notice would be wiped when pi redraws the compacted conversation.
      if (line) ui.setStatus(MCP_NAME, line);
      return text;
    }

    function notes(context: Context, tokens: number, focus?: string) {
      const maxTokens = Math.min(
        MAX_NOTES_TOKENS,
        Math.max(2_000, Math.round(tokens * NOTES_SHARE)),
      );
      const input = { hook_event_name: "SessionStart", source: "compact" };
      return ask(context, { ...input, notes: { maxTokens, focus } });
    }

    pi.on("turn_end", async ({ entries }: { entries: unknown[] }, context) => {
      if ((context.getContextUsage()?.tokens ?? 0) < target) return undefined;
      const firstKeptEntryId = findCut(context.sessionManager.getBranch(), target * KEPT_SHARE);
      const summary = firstKeptEntryId && (await notes(context, target));
      if (!summary) return undefined;
      return { entries: [...entries, { type: "compaction", summary, firstKeptEntryId }] };
    });

    pi.on("session_before_compact", async (event: BeforeCompact, context) => {
      const { firstKeptEntryId, tokensBefore } = event.preparation;
      const summary = await notes(context, tokensBefore, event.customInstructions);
      return summary ? { compaction: { summary, firstKeptEntryId, tokensBefore } } : undefined;
    });

    pi.on("before_agent_start", async ({ prompt }: { prompt: string }, context) => {
      const content = await ask(context, { hook_event_name: "UserPromptSubmit", prompt });
      return content ? { message: { customType: MCP_NAME, content, display: false } } : undefined;
    });

    pi.registerTool({
      name: RECALL,
      label: "Recall",
      description: recallTool.description,
      parameters: recallTool.inputSchema,
      async execute(
        _id: string,
        args: unknown,
        _signal: unknown,
        _update: unknown,
        context: Context,
      ) {
        const call = { tool_name: RECALL, tool_input: args };
        const text = await ask(context, { hook_event_name: "PostToolUse", ...call });
        return { content: [{ type: "text", text: text ?? "Error: the history cannot be read." }] };
      },
    });
  };

/** The first entry to keep: about `keptTokens` from the end, unless less than that would go. */
function findCut(branch: Entry[], keptTokens: number): string | undefined {
  const last = branch.findLast(({ type }) => type === "compaction");
  const from = branch.findIndex(({ id }) => id === last?.firstKeptEntryId);
  const held = branch.slice(Math.max(0, from)).filter(({ message }) => message);
  let cut: string | undefined;
  let [tokens, tokensAtCut] = [0, 0];
  for (const { id, message } of held.reverse()) {
    tokens += JSON.stringify(message).length / 4;
    const startsRound = message?.role === "user" || message?.role === "assistant";
    if (startsRound && (!cut || tokens <= keptTokens)) [cut, tokensAtCut] = [id, tokens];
  }
  return tokens - tokensAtCut >= keptTokens ? cut : undefined;
}
