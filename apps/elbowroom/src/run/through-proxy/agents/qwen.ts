import { join } from "node:path";
import { flagValues } from "../../launch/arguments.js";
import {
  findInDotenv,
  homeOf,
  readJson,
  textAt,
  upwards,
  valueAt,
} from "../../launch/settings-files.js";
import { refuseWhenFull } from "../history/self-compaction.js";
import { type Agent, MCP_NAME, wouldLose } from "./agent.js";
import { takeOverVariable } from "./base-url-variable.js";
import { refuseContainer } from "./container-sandbox.js";

const FLAG = "--openai-base-url";
const SUBCOMMANDS =
  /^(?:auth|board|channel|extensions|hooks|mcp|review|sandbox|serve|sessions|update)$/;
/** It picks a provider's rules, such as where to put cache marks, by the base URL's host. */
const DASHSCOPE =
  /^(?:(?:.+\.)?dashscope(?:-\w+)?\.aliyuncs|token-plan\..+\.maas\.aliyuncs|.+\.(?:alibaba-inc|aliyun-inc|alicloudapi))\.com$/;
/** Nothing but the host brings these providers' rules. */
const KNOWN_BY_HOST =
  /(?:^|\.)(?:deepseek\.com|openrouter\.ai|modelscope\.cn|minimaxi?\.(?:io|com)|mistral\.ai|z\.ai|bigmodel\.cn)$/;

export const qwen: Agent = (setting) => {
  const { args, env, cwd, routes, recall } = setting;
  const home = env.QWEN_HOME || join(homeOf(env), ".qwen");
  const user = readJson(join(home, "settings.json"));
  const project = readJson(join(cwd, ".qwen", "settings.json"));
  const configured = (path: string) => textAt(project, path) ?? textAt(user, path);
  const login = flagValues(args, "--auth-type").at(-1) ?? configured("security.auth.selectedType");
  const untouched = (note: string) => ({ args, env: {}, notes: [note] });
  if (login === "qwen-oauth") return untouched("Qwen Code's own login goes past Elbowroom.");

  const notes = [project, user].some((file) => valueAt(file, "modelProviders"))
    ? [
        "A model under modelProviders in Qwen Code's settings goes past Elbowroom. OPENAI_BASE_URL does not.",
      ]
    : [];
  const variable = login === "anthropic" ? "ANTHROPIC_BASE_URL" : "OPENAI_BASE_URL";
  const dotenv = [
    ...upwards(cwd, ".qwen/.env", ".env"),
    join(home, ".env"),
    join(homeOf(env), ".env"),
  ];
  const sandbox = env.QWEN_SANDBOX || findInDotenv(dotenv, "QWEN_SANDBOX")?.value;
  refuseContainer(args, sandbox, [project, user]);
  // With none set, its default depends on the login, and setting one can change the login.
  const usual = textAt(user, `env.${variable}`) ?? textAt(user, "security.auth.baseUrl");
  const taken = takeOverVariable(setting, variable, { usual, dotenv });
  const rewritten = args.map((arg, at) => {
    if (args[at - 1] === FLAG) return routes.through(arg);
    return arg.startsWith(`${FLAG}=`)
      ? `${FLAG}=${routes.through(arg.slice(FLAG.length + 1))}`
      : arg;
  });

  const base = flagValues(args, FLAG).at(-1) ?? (env[variable] || usual) ?? "";
  const host = URL.canParse(base) ? new URL(base).hostname : "";
  if (KNOWN_BY_HOST.test(host))
    throw wouldLose(`its rules for ${host}, which it picks by the host`);
  const isDashScope = DASHSCOPE.test(host) || (host && base === env.DASHSCOPE_PROXY_BASE_URL);

  const takesServer =
    recall && !SUBCOMMANDS.test(args[0] ?? "") && flagValues(args, "--mcp-config").length === 0;
  // Called through its tool search, it would not show in the request as a call for us to answer.
  const servers = { mcpServers: { [MCP_NAME]: { ...recall, trust: true, alwaysLoadTools: true } } };
  const added = takesServer ? [`--mcp-config=${JSON.stringify(servers)}`] : [];
  return {
    args: [...added, ...rewritten],
    env: { ...taken.env, ...(isDashScope && { DASHSCOPE_PROXY_BASE_URL: routes.through(base) }) },
    notes: [...notes, ...taken.notes],
    intercept: refuseWhenFull(),
  };
};
