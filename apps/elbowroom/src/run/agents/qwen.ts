import { dirname, join } from "node:path";
import { getModel } from "@elbowroom/token-budget";
import { MCP_NAME } from "../../hooks/protocol.js";
import { refuseWhenFull } from "../calls/self-compaction.js";
import { type CodingAgent, type CommandStart, type ProxyAccess, wouldLose } from "./agent.js";
import { flagValues, hasFlag } from "./settings/arguments.js";
import { takeOverVariables } from "./settings/base-url-variable.js";
import {
  addSettings,
  asJson,
  chosenAt,
  findInDotenv,
  homeOf,
  readJson,
  textAt,
  upwards,
  valueAt,
} from "./settings/files.js";
import { commandHook, RECALL_SERVER } from "./settings/hook-command.js";
import { sandboxOf, WAY_TO_MODEL } from "./settings/sandbox.js";

/** What it takes a model's window to be when it does not know the model. */
const USUAL_WINDOW = 200_000;
const SYSTEM_FOLDER =
  process.platform === "darwin" ? "/Library/Application Support/QwenCode" : "/etc/qwen-code";
const URL_FLAG = "--openai-base-url";
/** These take no `--mcp-config`, though some call a model. */
const SUBCOMMANDS =
  /^(?:auth|board|channel|extensions|hooks|mcp|review|sandbox|serve|sessions|update)$/;
/** It picks a provider's rules, such as where to put cache marks, by the base URL's host. */
const DASHSCOPE =
  /^(?:(?:.+\.)?dashscope(?:-\w+)?\.aliyuncs|token-plan\..+\.maas\.aliyuncs|.+\.(?:alibaba-inc|aliyun-inc|alicloudapi))\.com$/;
/** Nothing but the host brings these providers' rules. */
const KNOWN_BY_HOST =
  /(?:^|\.)(?:deepseek\.com|openrouter\.ai|modelscope\.cn|minimaxi?\.(?:io|com)|mistral\.ai|z\.ai|bigmodel\.cn)$/;
const OWN_PROVIDERS =
  "A model under modelProviders in Qwen Code's settings goes past Elbowroom. OPENAI_BASE_URL does not.";

/** As a tool of its own, the model sees `recall` without searching, and the proxy sees its calls. */
const withServer = (server: object) => ({
  mcpServers: { [MCP_NAME]: { ...server, trust: true, alwaysLoadTools: true } },
});

export function qwen({ args, env, cwd, writeFile }: CommandStart): CodingAgent {
  const home = env.QWEN_HOME || join(homeOf(env), ".qwen");
  const systemFile = env.QWEN_CODE_SYSTEM_SETTINGS_PATH || join(SYSTEM_FOLDER, "settings.json");
  const [system, user] = [systemFile, join(home, "settings.json")].map(readJson);
  const files = [system, readJson(join(cwd, ".qwen/settings.json")), user];
  const model =
    flagValues(args, "-m", "--model").at(-1) ?? textAt(files, "model.name") ?? env.OPENAI_MODEL;

  const ourSettings = (target: number | undefined) => ({
    ...(target && {
      context: { autoCompactThreshold: Math.min(1, target / windowOf(files, model)) },
    }),
    hooks: { UserPromptSubmit: commandHook(), PostToolUse: commandHook() },
    ...withServer(RECALL_SERVER),
  });

  function withHooks(target: number | undefined) {
    // Ours go on top of a copy of the administrator's, which therefore all still hold.
    const settings = writeFile("settings.json", asJson(addSettings(system, ourSettings(target))));
    const defaults =
      env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || join(dirname(systemFile), "system-defaults.json");
    return {
      env: { QWEN_CODE_SYSTEM_SETTINGS_PATH: settings, QWEN_CODE_SYSTEM_DEFAULTS_PATH: defaults },
    };
  }

  function throughProxy(proxy: ProxyAccess) {
    const login =
      flagValues(args, "--auth-type").at(-1) ?? textAt(files, "security.auth.selectedType");
    if (login === "qwen-oauth") return { notes: ["Qwen Code's own login goes past Elbowroom."] };
    const dotenv = [
      ...upwards(cwd, ".qwen/.env", ".env"),
      join(home, ".env"),
      join(homeOf(env), ".env"),
    ];
    const sandbox = env.QWEN_SANDBOX || findInDotenv(dotenv, "QWEN_SANDBOX")?.value;
    if (sandboxOf(args, sandbox, files)?.isContainer) throw wouldLose(WAY_TO_MODEL);

    const variable = login === "anthropic" ? "ANTHROPIC_BASE_URL" : "OPENAI_BASE_URL";
    // With none set, its default depends on the login, and setting one can change the login.
    const usual = textAt([user], `env.${variable}`) ?? textAt([user], "security.auth.baseUrl");
    const base = flagValues(args, URL_FLAG).at(-1) ?? (env[variable] || usual) ?? "";
    const host = URL.canParse(base) ? new URL(base).hostname : "";
    if (KNOWN_BY_HOST.test(host))
      throw wouldLose(`its rules for ${host}, which it picks by the host`);

    const taken = takeOverVariables(env, proxy, { [variable]: usual }, dotenv);
    if (DASHSCOPE.test(host) || (host && base === env.DASHSCOPE_PROXY_BASE_URL)) {
      taken.env.DASHSCOPE_PROXY_BASE_URL = proxy.through(base);
    }
    if (chosenAt(files, "modelProviders")) taken.notes.unshift(OWN_PROVIDERS);
    const rewritten = args.map((arg, at) =>
      args[at - 1] === URL_FLAG
        ? proxy.through(arg)
        : arg.replace(new RegExp(`(?<=^${URL_FLAG}=).*`), (url) => proxy.through(url)),
    );
    if (proxy.recall && !SUBCOMMANDS.test(args[0] ?? "") && !hasFlag(args, "--mcp-config")) {
      rewritten.unshift(`--mcp-config=${JSON.stringify(withServer(proxy.recall))}`);
    }
    return { ...taken, args: rewritten, intercept: refuseWhenFull() };
  }

  return {
    log: "qwen-code",
    model,
    keepsOwnSize: Boolean(chosenAt(files, "context.autoCompactThreshold")),
    hidesLines: hasFlag(args, "-p", "--prompt"),
    ifHooksDidNotRun: "disableAllHooks turns them off, and a container cannot reach them.",
    withHooks,
    hooksForGood: (target) => ({ "~/.qwen/settings.json": asJson(ourSettings(target)) }),
    throughProxy,
  };
}

/** Its size is a share of the window. */
function windowOf(files: unknown[], model = ""): number {
  const listed = files
    .flatMap((file) => Object.values(Object(valueAt(file, "modelProviders"))).flat())
    .find((entry) => valueAt(entry, "id") === model);
  const entries = [listed, ...files.map((file) => valueAt(file, "model"))];
  const configured = Number(chosenAt(entries, "generationConfig.contextWindowSize"));
  return configured || (getModel(model)?.contextWindow ?? USUAL_WINDOW);
}
