export interface McpFlags {
  terminal: boolean;
  recall?: boolean;
  cwd?: string;
  shell?: string;
  /** In seconds. */
  idleSilence: number;
  /** In seconds. */
  maxWait: number;
  maxOutput?: number;
  withhold?: string[];
}
