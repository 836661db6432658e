/** A tool in no framework's form, as `terminalTools` gives them. */
export interface ToolDefinition {
  name: string;
  description: string;
  /** JSON Schema for the arguments. */
  inputSchema: object;
  execute(args: unknown, options: { signal?: AbortSignal }): string | Promise<string>;
}
