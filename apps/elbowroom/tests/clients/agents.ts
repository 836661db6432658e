// How each real agent is set up, started, resumed and asked to run a command. No setting here names
// a URL: pointing the agent at the scripted provider is the work under test.
const KEY = "made-up-key";

export const agents = {
  codex: {
    env: { CODEX_API_KEY: KEY },
    files: {
      ".codex/config.toml": [
        'model = "gpt-5.4"',
        'sandbox_mode = "danger-full-access"',
        "check_for_update_on_startup = false",
        "allow_login_shell = false",
        "analytics.enabled = false",
        "feedback.enabled = false",
        "features.plugins = false",
      ].join("\n"),
    },
    start: (task) => ["exec", "--skip-git-repo-check", task],
    resume: (words) => ["exec", "--skip-git-repo-check", "resume", "--last", words],
    shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
  },
  gemini: {
    env: { GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    files: {
      ".gemini/settings.json": JSON.stringify({
        model: { name: "gemini-2.5-pro" },
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    },
    start: (task) => ["--yolo", "--prompt", task],
    resume: (words) => ["--yolo", "--resume", "latest", "--prompt", words],
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
    // It shortens old results on every turn, and then leaves the task out of what it resumes.
    editsHistory: true,
    resumesAnotherOpening: true,
  },
  opencode: {
    postinstall: "opencode-ai/postinstall.mjs",
    env: {
      ANTHROPIC_API_KEY: KEY,
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
    },
    files: {
      ".config/opencode/opencode.json": JSON.stringify({
        $schema: "https://opencode.ai/config.json",
        model: "anthropic/claude-sonnet-4-5",
        share: "disabled",
      }),
    },
    start: (task) => ["run", task],
    resume: (words) => ["run", "--continue", words],
    shell: (command) => ({ name: "bash", input: { command, description: "Runs a step" } }),
    recall: "elbowroom_recall",
  },
  pi: {
    env: { ANTHROPIC_API_KEY: KEY, PI_OFFLINE: "1", PI_TELEMETRY: "0" },
    files: {},
    start: (task) => ["--model", "anthropic/claude-sonnet-4-5", "--print", task],
    resume: (words) => ["--continue", "--print", words],
    shell: (command) => ({ name: "bash", input: { command } }),
  },
  qwen: {
    env: {
      OPENAI_API_KEY: KEY,
      OPENAI_MODEL: "qwen3-coder-plus",
      // It has no default of its own.
      OPENAI_BASE_URL: "http://127.0.0.1:9/v1",
    },
    files: {
      ".qwen/settings.json": JSON.stringify({
        $version: 4,
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    },
    start: (task) => ["--yolo", "--prompt", task],
    resume: (words) => ["--yolo", "--continue", "--prompt", words],
    // On a busy machine, it loses the output of a command that ends at once.
    shell: (command) => ({
      name: "run_shell_command",
      input: { command: `${command}; sleep 0.5`, is_background: false },
    }),
    recall: "mcp__elbowroom__recall",
    // It leaves a reminder of the date out of its first message, so no checkpoint matches.
    resumesAnotherOpening: true,
  },
};
