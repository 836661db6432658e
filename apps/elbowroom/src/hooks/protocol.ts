// Claude Code, Codex, Gemini CLI and Qwen Code call a command hook in nearly the same way. Our
// plug-ins for pi and opencode call it so too.

/** The name under which an agent knows our MCP server. */
export const MCP_NAME = "elbowroom";
/** Matches our `recall` behind any agent's prefix, and nobody else's. */
export const RECALL_MATCHER = `${MCP_NAME}_+recall$`;
/** After this long the agent goes on without the hook. It takes a fraction of a second. */
export const TIMEOUT_SECONDS = 10;

/** What the hook reads on stdin. */
export interface HookInput {
  hook_event_name: string;
  session_id?: string;
  transcript_path?: string | null;
  /** Set in a subagent, for which most agents still give the parent's transcript. */
  agent_id?: string;
  /** Why a session starts. */
  source?: string;
  prompt?: string;
  tool_name?: string;
  tool_input?: unknown;
  /** From our plug-ins: the log itself, in place of a path. */
  records?: unknown[];
  /** From our plug-in for opencode: the notes on a compaction that was announced before. */
  isRepeat?: boolean;
  /** From our plug-in for pi, where the notes are the whole summary. */
  notes?: { maxTokens: number; focus?: string | undefined };
}

/** What the hook prints. It has no way to refuse a prompt or a tool. */
export interface HookOutput {
  /** A line for the person. */
  systemMessage?: string;
  hookSpecificOutput?: {
    hookEventName: string;
    /** Text for the model. */
    additionalContext?: string;
    updatedMCPToolOutput?: unknown;
  };
}

/** How to start the hook: Node, and the script. */
export type HookCommand = [node: string, script: string];
