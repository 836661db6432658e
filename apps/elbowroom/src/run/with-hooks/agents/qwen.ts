import { dirname, join } from "node:path";
import { getModel } from "@elbowroom/token-budget";
import { MCP_NAME } from "../../../hooks/protocol.js";
import { flagValues, hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, textAt, valueAt } from "../../launch/settings-files.js";
import type { HookedAgent, Start } from "./agent.js";
import { asJson, commandHook, RECALL_SERVER } from "./hook-command.js";
import { addSettings } from "./layer.js";

const SIZE = "context.autoCompactThreshold";
/** What it takes a model's window to be when it does not know the model. */
const USUAL_WINDOW = 200_000;
const SYSTEM_FILE =
  process.platform === "darwin"
    ? "/Library/Application Support/QwenCode/settings.json"
    : "/etc/qwen-code/settings.json";

export const qwen: HookedAgent = {
  log: "qwen-code",
  read(start) {
    const { model, files } = readSettings(start);
    return {
      model,
      keepsOwnSize: files.some((file) => valueAt(file, SIZE)),
      hidesLines: hasFlag(start.args, "-p", "--prompt"),
    };
  },
  launch(start, target, { write }) {
    // Ours go on top of a copy of the administrator's, which therefore all still hold.
    const system = systemFile(start);
    const settings = addSettings(readJson(system), ours(start, target));
    const env = {
      QWEN_CODE_SYSTEM_SETTINGS_PATH: write("settings.json", asJson(settings)),
      QWEN_CODE_SYSTEM_DEFAULTS_PATH:
        start.env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json"),
    };
    return { args: start.args, env };
  },
  settings: (start, target) => ({ "~/.qwen/settings.json": asJson(ours(start, target)) }),
  ifHooksDidNotRun: "disableAllHooks turns them off, and a container cannot reach them.",
};

const systemFile = ({ env }: Start) => env.QWEN_CODE_SYSTEM_SETTINGS_PATH || SYSTEM_FILE;

function readSettings(start: Start) {
  const { args, env, cwd } = start;
  const folders = [join(cwd, ".qwen"), env.QWEN_HOME || join(homeOf(env), ".qwen")];
  const paths = [systemFile(start), ...folders.map((folder) => join(folder, "settings.json"))];
  const files = paths.map(readJson);
  const configured = files.map((file) => textAt(file, "model.name")).find(Boolean);
  return {
    files,
    model: flagValues(args, "-m", "--model").at(-1) ?? configured ?? env.OPENAI_MODEL,
  };
}

function ours(start: Start, target: number | undefined) {
  return {
    ...(target && { context: { autoCompactThreshold: Math.min(1, target / windowOf(start)) } }),
    hooks: { UserPromptSubmit: commandHook(), PostToolUse: commandHook() },
    mcpServers: { [MCP_NAME]: { ...RECALL_SERVER, trust: true, alwaysLoadTools: true } },
  };
}

/** Its size is a share of the window. */
function windowOf(start: Start): number {
  const { files, model = "" } = readSettings(start);
  const listed = files
    .flatMap((file) => Object.values(Object(valueAt(file, "modelProviders"))).flat())
    .find((entry) => valueAt(entry, "id") === model);
  const configured = [listed, ...files.map((file) => valueAt(file, "model"))]
    .map((entry) => Number(valueAt(entry, "generationConfig.contextWindowSize")))
    .find(Boolean);
  return configured ?? getModel(model)?.contextWindow ?? USUAL_WINDOW;
}
