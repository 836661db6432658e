export {
  type ExecuteOptions,
  type TerminalTool,
  type TerminalToolsOptions,
  terminalTools,
} from "./tools/terminal-tools.js";
