// How each real agent is set up, started, resumed and asked to run a command. Each has its default
// model, and its own settings lead it to the stand-in provider at `url`.
const KEY = "made-up-key";
const QUIET = {
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

export const agents = {
  claude: {
    window: 1_000_000,
    env: (url) => ({
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
    }),
    files: () => ({
      ".claude/settings.json": JSON.stringify({
        permissions: { defaultMode: "default", allow: ["Bash(sh step.sh *)"] },
      }),
    }),
    start: (task) => ["--print", task],
    resume: (words) => ["--continue", "--print", words],
    shell: (command) => ({ name: "Bash", input: { command } }),
    recall: { name: "mcp__elbowroom__recall" },
    setSize: (place, size) =>
      addTo(place, ".claude/settings.json", { autoCompactWindow: size + 33_000 }),
  },
  codex: {
    window: 272_000,
    env: () => ({ CODEX_API_KEY: KEY }),
    files: (url) => ({
      ".codex/auth.json": JSON.stringify({ OPENAI_API_KEY: KEY }),
      ".codex/config.toml": [
        `openai_base_url = "${url}/v1"`,
        'sandbox_mode = "danger-full-access"',
        "check_for_update_on_startup = false",
        "allow_login_shell = false",
        "analytics.enabled = false",
        "feedback.enabled = false",
        "features.plugins = false",
        "",
      ].join("\n"),
    }),
    start: (task) => ["exec", "--skip-git-repo-check", task],
    resume: (words) => ["exec", "--skip-git-repo-check", "resume", "--last", words],
    shell: (cmd) => ({
      name: "exec",
      input: `text((await tools.exec_command({ cmd: ${JSON.stringify(cmd)} })).output)`,
    }),
    recall: { namespace: "mcp__elbowroom", name: "recall" },
    setSize(place, size) {
      const config = place.files[".codex/config.toml"];
      place.setFile(".codex/config.toml", `model_auto_compact_token_limit = ${size}\n${config}`);
    },
  },
  gemini: {
    window: 1_048_576,
    env: (url) => ({
      GEMINI_API_KEY: KEY,
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    }),
    files: () => ({
      ".gemini/settings.json": JSON.stringify({
        ...QUIET,
        security: { auth: { selectedType: "gemini-api-key" } },
      }),
    }),
    start: (task) => ["--yolo", "--prompt", task],
    resume: (words) => ["--yolo", "--resume", "latest", "--prompt", words],
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
    recall: { name: "mcp_elbowroom_recall" },
  },
  opencode: {
    window: 1_000_000,
    env: () => ({
      ANTHROPIC_API_KEY: KEY,
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      npm_config_fetch_retries: "0",
    }),
    files: (url) => ({
      ".config/opencode/opencode.json": JSON.stringify({
        $schema: "https://opencode.ai/config.json",
        share: "disabled",
        provider: { anthropic: { options: { baseURL: `${url}/v1` } } },
      }),
    }),
    start: (task) => ["run", task],
    resume: (words) => ["run", "--continue", words],
    shell: (command) => ({ name: "bash", input: { command, description: "Runs a step" } }),
    recall: { name: "elbowroom_recall" },
    setSize: (place, size) =>
      addTo(place, ".config/opencode/opencode.json", {
        provider: {
          anthropic: {
            models: { "claude-sonnet-4-6": { limit: { context: size + 32_000, output: 32_000 } } },
          },
        },
      }),
  },
  pi: {
    window: 1_000_000,
    env: () => ({ ANTHROPIC_API_KEY: KEY, PI_OFFLINE: "1", PI_TELEMETRY: "0" }),
    files: (url) => ({
      ".pi/agent/models.json": JSON.stringify({
        // The stand-in keeps no threads.
        providers: { anthropic: { baseUrl: url, compat: { supportsMessageThreads: false } } },
      }),
    }),
    start: (task) => ["--print", task],
    resume: (words) => ["--continue", "--print", words],
    shell: (command) => ({ name: "bash", input: { command } }),
    recall: { name: "elbowroom_recall" },
    setSize: (place, size) =>
      addTo(place, ".pi/agent/settings.json", { compaction: { reserveTokens: 1_000_000 - size } }),
  },
  qwen: {
    window: 1_000_000,
    // It has no default model with a key.
    env: (url) => ({
      OPENAI_API_KEY: KEY,
      OPENAI_MODEL: "qwen3-coder-plus",
      OPENAI_BASE_URL: `${url}/v1`,
    }),
    files: () => ({ ".qwen/settings.json": JSON.stringify({ $version: 4, ...QUIET }) }),
    start: (task) => ["--yolo", "--prompt", task],
    resume: (words) => ["--yolo", "--continue", "--prompt", words],
    // On a busy machine, it loses the output of a command that ends at once.
    shell: (command) => ({
      name: "run_shell_command",
      input: { command: `${command}; sleep 0.3`, is_background: false },
    }),
    recall: { name: "mcp__elbowroom__recall" },
    setSize: (place, size) =>
      addTo(place, ".qwen/settings.json", { context: { autoCompactThreshold: size / 1_000_000 } }),
  },
};

/** Adds to one of the agent's JSON files, as a user would. */
export function addTo(place, file, settings) {
  const merge = (into, more) =>
    more?.constructor === Object
      ? {
          ...into,
          ...Object.fromEntries(
            Object.entries(more).map(([key, value]) => [key, merge(into?.[key], value)]),
          ),
        }
      : more;
  place.setFile(file, JSON.stringify(merge(JSON.parse(place.files[file] ?? "{}"), settings)));
}
