// Plain data: nothing here starts an agent or opens a connection.
import { expect, test } from "vitest";
import { anyCommand } from "../../src/run/agents/any-command.js";
import { knownAgent } from "../../src/run/agents/known-agent.js";
import { isSubscriptionLogin } from "../../src/run/calls/subscription.js";
import { bypassingProxies } from "../../src/run/through-proxy/network-proxy.js";
import { Routes } from "../../src/run/through-proxy/routes.js";
import { homeWith } from "./support.js";

const OURS = "http://127.0.0.1:1";
const RECALL = { command: "node", args: ["cli.js", "mcp"] };
const json = JSON.stringify;

function launch(
  [command, ...args],
  { files = {}, env = {}, upstream = undefined, recall = RECALL } = {},
) {
  const { home, cwd } = homeWith(files);
  const routes = new Routes(OURS, upstream);
  const written = {};
  const writeFile = (name, text) => {
    written[name] = text;
    return name;
  };
  const start = { args, env: { HOME: home, ...env }, cwd, writeFile };
  const proxy = { ...routes, recall, hasUpstream: Boolean(upstream) };
  const { agent } = knownAgent(command, start);
  const launched = agent ? agent.throughProxy(proxy) : anyCommand(start, proxy);
  return {
    ...launched,
    written,
    /** Where a request to one of the addresses that it was given would be sent. */
    reaches: (url, headers = {}) => routes.resolve({ url: url.replace(OURS, ""), headers })?.href,
    override: (key) =>
      JSON.parse(launched.args.findLast((arg) => arg.startsWith(`${key}=`)).slice(key.length + 1)),
  };
}

test("any command's calls go to each provider, or to the base URL that was set", () => {
  const { env, reaches } = launch(["python"], {
    env: { OPENAI_BASE_URL: "https://gw.example/api/v1/" },
  });
  expect(reaches(`${env.ANTHROPIC_BASE_URL}/v1/messages?beta=true`)).toBe(
    "https://api.anthropic.com/v1/messages?beta=true",
  );
  expect(reaches(`${env.GOOGLE_GEMINI_BASE_URL}/v1beta/models`)).toBe(
    "https://generativelanguage.googleapis.com/v1beta/models",
  );
  expect(reaches(`${env.OPENAI_BASE_URL}/responses`)).toBe("https://gw.example/api/v1/responses");
});

test.for([
  ["http://127.0.0.1:2", "http://127.0.0.1:2/v1/responses"],
  ["http://127.0.0.1:2/v1", "http://127.0.0.1:2/v1/responses"],
  ["http://127.0.0.1:2/openai/v1", "http://127.0.0.1:2/openai/v1/responses"],
])("--upstream %s takes the place of a base URL", ([upstream, reached]) => {
  const { env, reaches } = launch(["python"], {
    upstream,
    env: { OPENAI_BASE_URL: "https://gw.example/api/v1" },
  });
  expect(reaches(`${env.OPENAI_BASE_URL}/responses`)).toBe(reached);
});

test("an SDK that expects /v1 in Anthropic's base URL reaches the same place", () => {
  const { env, reaches } = launch(["node"]);
  expect(reaches(`${env.ANTHROPIC_BASE_URL}/messages`)).toBe(
    "https://api.anthropic.com/v1/messages",
  );
});

test("no address is served but those that were given out", () => {
  const { env, reaches } = launch(["python"]);
  for (const url of [
    "/v1/responses",
    `${env.OPENAI_BASE_URL}/../admin`,
    `${env.OPENAI_BASE_URL.replace("api.openai.com", "other.example")}/responses`,
    `${env.OPENAI_BASE_URL.replace(/\/\w{16}\//, "/guess/")}/responses`,
  ]) {
    expect(reaches(url)).toBeUndefined();
  }
});

test("a base URL in a .env file is not hidden, so a gateway's key never goes to the provider", () => {
  const files = { "project/.env": "\ufeffexport OPENAI_BASE_URL='https://gw.example/v1'\r\n" };
  const { env, notes } = launch(["python"], { files });
  expect(Object.keys(env)).toEqual(["ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"]);
  expect(notes).toEqual([expect.stringContaining(".env sets OPENAI_BASE_URL")]);
});

test("Codex goes to OpenAI with a key, and to ChatGPT with a login", () => {
  const { override, reaches, args } = launch(["/opt/bin/codex", "exec", "hi"]);
  const url = `${override("openai_base_url")}/responses`;
  expect(reaches(url)).toBe("https://api.openai.com/v1/responses");
  expect(reaches(url, { "chatgpt-account-id": "1" })).toBe(
    "https://chatgpt.com/backend-api/codex/responses",
  );
  expect(args.join()).toContain(`mcp_servers.elbowroom={command="node",args=${json(RECALL.args)}`);
  expect(args.slice(-2)).toEqual(["exec", "hi"]);
});

test.for([
  [[], "a"],
  [["--profile", "other"], "b"],
  [["exec", "-c", "model_provider=b"], "b"],
  [["exec", '--config=model_providers.a.base_url="https://c.example/v1"', "hi"], "a", "c"],
])("Codex with %j keeps the provider that it was given", ([args, provider, host = provider]) => {
  const table = (name) =>
    `[model_providers.${name}]\r\nbase_url = "https://${name}.example/v1"\r\n`;
  const files = {
    ".codex/config.toml": `\ufeffmodel_provider = "a" # mine\r\n${table("a")}${table("b")}`,
    ".codex/other.config.toml": 'model_provider = "b"',
  };
  const launched = launch(["codex", ...args], { files });
  const url = launched.override(`model_providers.${provider}.base_url`);
  expect(launched.reaches(`${url}/responses`)).toBe(`https://${host}.example/v1/responses`);
  expect(launched.args.findLast((arg) => arg.includes("base_url"))).toContain(OURS);
});

test("Claude Code gets a base URL, keeps deferring its tools, and is offered recall", () => {
  const { env, args, reaches } = launch(["claude", "fix it"]);
  expect(reaches(`${env.ANTHROPIC_BASE_URL}/v1/messages`)).toBe(
    "https://api.anthropic.com/v1/messages",
  );
  expect(env).toMatchObject({
    ENABLE_TOOL_SEARCH: "true",
    CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1",
  });
  expect(args).toEqual([
    `--mcp-config=${json({ mcpServers: { elbowroom: RECALL } })}`,
    "--allowedTools=mcp__elbowroom__recall",
    "fix it",
  ]);
});

test("a base URL in Claude Code's settings is outranked, and becomes the upstream", () => {
  const files = {
    ".claude/settings.json": json({ env: { ANTHROPIC_BASE_URL: "https://gw.example/anthropic" } }),
  };
  const { args, written, reaches } = launch(["claude"], { files, recall: null });
  const { env } = JSON.parse(written["settings.json"]);
  expect(args).toEqual(["--settings=settings.json"]);
  expect(Object.keys(env)).toEqual(["ANTHROPIC_BASE_URL"]);
  expect(reaches(`${env.ANTHROPIC_BASE_URL}/v1/messages`)).toBe(
    "https://gw.example/anthropic/v1/messages",
  );
});

test("opencode keeps the configuration that was already in its environment", () => {
  const given = { model: "a/b", plugin: ["mine"], mcp: { docs: {} } };
  const { env } = launch(["opencode"], { env: { OPENCODE_CONFIG_CONTENT: json(given) } });
  expect(JSON.parse(env.OPENCODE_CONFIG_CONTENT)).toEqual({
    model: "a/b",
    plugin: ["mine", expect.stringMatching(/^file:/)],
    mcp: { docs: {}, elbowroom: { type: "local", command: ["node", "cli.js", "mcp"] } },
  });
});

test("pi's model calls go to the provider that it chose, and its other calls are left alone", async () => {
  const { written, reaches } = launch(["pi"]);
  const scope = { fetch: (url) => url };
  await new Function("globalThis", written["elbowroom.js"].replace("export default", "return"))(
    scope,
  )();
  const call = "https://gw.example/api/v1/chat/completions?a=1";
  expect(reaches(scope.fetch(call, { method: "POST" }))).toBe(call);
  expect(scope.fetch(call)).toBe(call);
  const mcp = "https://docs.example/messages";
  expect(scope.fetch(mcp, { method: "POST", body: json({ jsonrpc: "2.0" }) })).toBe(mcp);
});

test("Qwen Code's own flag for a base URL is taken over too", () => {
  const { args, reaches } = launch(["qwen", "--openai-base-url", "https://gw.example/v1"]);
  expect(reaches(`${args.at(-1)}/chat/completions`)).toBe("https://gw.example/v1/chat/completions");
});

const login = (selectedType) => json({ security: { auth: { selectedType } } });
test.for([
  [["claude"], { env: { CLAUDE_CODE_USE_BEDROCK: "1" } }],
  [
    ["claude"],
    {
      files: {
        "project/.claude/settings.json": json({
          env: { ANTHROPIC_BASE_URL: "https://gw.example" },
        }),
      },
    },
  ],
  [["claude"], { env: { CLAUDE_CODE_USE_MANTLE: "1" } }],
  [["claude"], { env: { CLAUDE_CODE_USE_ANTHROPIC_AWS: "true" } }],
  [["codex", "--oss"], {}],
  [["codex", "-c", "model_provider=amazon-bedrock"], {}],
  [["gemini"], { files: { ".gemini/settings.json": `// mine\n${login("oauth-personal")}` } }],
  [["gemini"], { env: { GOOGLE_GENAI_USE_VERTEXAI: "true" } }],
  [["opencode", "--pure"], {}],
  [["qwen"], { files: { ".qwen/settings.json": login("qwen-oauth") } }],
])("%j with %j is left as it is, and that is said", ([words, setting]) => {
  const { args, env, notes } = launch(words, setting);
  expect([args, env, notes]).toEqual([
    undefined,
    undefined,
    [expect.stringContaining("past Elbowroom")],
  ]);
});

test("on a network with a proxy, the command reaches us directly", () => {
  expect(bypassingProxies({}, OURS)).toEqual({});
  expect(
    bypassingProxies({ HTTPS_PROXY: "http://p.example", NO_PROXY: "a.example" }, OURS),
  ).toEqual({
    NO_PROXY: "a.example,127.0.0.1",
    no_proxy: "a.example,127.0.0.1",
  });
});

const managed = {
  ".claude/remote-settings.json": json({ permissions: { deny: ["Bash(curl *)"] } }),
};
const sandboxed = (sandbox) => json({ tools: { sandbox } });
test.for([
  [["claude"], { files: managed }, "server-managed settings"],
  [
    ["claude"],
    { files: managed, env: { ANTHROPIC_BASE_URL: "https://api.anthropic.com/" } },
    "server-managed",
  ],
  [
    ["claude"],
    { files: { ".claude.json": json({ oauthAccount: { organizationType: "claude_team" } }) } },
    "server-managed",
  ],
  [["claude", "--remote-control"], {}, "Remote Control"],
  [["gemini"], { env: { GEMINI_SANDBOX: "docker" } }, "sandbox"],
  [
    ["gemini"],
    { files: { ".gemini/settings.json": sandboxed({ enabled: true, command: "podman" }) } },
    "sandbox",
  ],
  [["qwen", "--sandbox=docker"], {}, "sandbox"],
  [["qwen"], { env: { OPENAI_BASE_URL: "https://api.deepseek.com/v1" } }, "api.deepseek.com"],
])("%j with %j is refused, since it would lose: %s", ([words, setting, lost]) => {
  expect(() => launch(words, setting)).toThrow(lost);
});

test.for([
  [["claude"], { files: managed, env: { ANTHROPIC_BASE_URL: "https://gw.example" } }],
  [["claude"], { files: { ".claude/remote-settings.json": "{}" } }],
  [["gemini", "--no-sandbox"], { files: { ".gemini/settings.json": sandboxed("docker") } }],
])("%j with %j loses nothing, and is started", ([words, setting]) => {
  expect(json(launch(words, setting).env)).toContain(OURS);
});

test("a ChatGPT workspace's calls go nowhere until its host is named", () => {
  const signedIn = (chatgpt_plan_type) => {
    const claims = Buffer.from(json({ auth: { chatgpt_plan_type } })).toString("base64url");
    return new Headers({ authorization: `Bearer a.${claims}.c`, "chatgpt-account-id": "1" });
  };
  expect(launch(["codex"]).objection(signedIn("enterprise"))).toContain("data-residency");
  expect(launch(["codex"]).objection(signedIn("plus"))).toBeUndefined();
  const upstream = "https://eu.example/backend-api/codex";
  const { objection, reaches, override } = launch(["codex"], { upstream });
  expect(objection).toBeUndefined();
  expect(reaches(`${override("openai_base_url")}/responses`, { "chatgpt-account-id": "1" })).toBe(
    `${upstream}/responses`,
  );
});

test("Qwen Code still knows DashScope behind us", () => {
  const OPENAI_BASE_URL = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1";
  const { env } = launch(["qwen"], { env: { OPENAI_BASE_URL } });
  expect(env.DASHSCOPE_PROXY_BASE_URL).toBe(env.OPENAI_BASE_URL);
});

test("Claude Code gets no flag that its organization forbids, behind a gateway too", () => {
  const files = { ".claude/remote-settings.json": json({ disableSideloadFlags: true }) };
  const env = { ANTHROPIC_BASE_URL: "https://gw.example" };
  expect(launch(["claude", "hi"], { files, env }).args).toEqual(["hi"]);
});

test("an agent whose own compaction is off is never refused for its size", () => {
  expect(launch(["claude"]).intercept).toBeDefined();
  expect(launch(["claude"], { env: { DISABLE_AUTO_COMPACT: "1" } }).intercept).toBeUndefined();
});

test.for([
  ["https://api.openai.com/v1/responses", "eyJ.made.up", true],
  ["https://api.openai.com/v1/responses", "sk-made-up", false],
  ["https://cloudcode-pa.googleapis.com/v1internal:generateContent", "ya29.made-up", true],
  [
    "https://aiplatform.googleapis.com/v1/projects/p/locations/global/publishers/google/models/m:generateContent",
    "ya29.made-up",
    false,
  ],
])("a call to %s with %s is a subscription's: %s", ([url, token, expected]) => {
  const headers = new Headers({ authorization: `Bearer ${token}` });
  expect(isSubscriptionLogin({ url: new URL(url), headers })).toBe(expected);
});

test("a call with a ChatGPT account is a subscription's, at any host", () => {
  const headers = new Headers({ authorization: "Bearer made-up", "chatgpt-account-id": "1" });
  expect(isSubscriptionLogin({ url: new URL("https://gw.example/responses"), headers })).toBe(true);
});
