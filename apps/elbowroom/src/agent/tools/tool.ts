import type { View } from "../screen/view.js";

/** What the model is told about a tool. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: object;
}

export interface Tool extends ToolSpec {
  execute(input: unknown, options: { signal: AbortSignal }): Promise<string>;
}

export interface RequestedCall {
  id: string;
  name: string;
  input: unknown;
  /** Why the call cannot be run, if it arrived damaged. */
  fault?: string;
}

export interface ToolResult {
  text: string;
  failed?: boolean;
}

/** Runs one call. It never throws: whatever goes wrong is for the model to read. */
export async function runTool(
  tools: readonly Tool[],
  call: RequestedCall,
  view: View,
  signal: AbortSignal,
): Promise<ToolResult> {
  try {
    signal.throwIfAborted();
    if (call.fault) throw new Error(call.fault);
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) {
      const names = tools.map(({ name }) => name).join(", ");
      throw new Error(`There is no tool named "${call.name}". The tools are: ${names}.`);
    }
    return { text: await tool.execute(call.input, { signal }) };
  } catch (error) {
    if (signal.aborted) return { text: "Not run: the user stopped this step.", failed: true };
    const text = error instanceof Error ? error.message : String(error);
    view.showFailure(text);
    return { text, failed: true };
  }
}
