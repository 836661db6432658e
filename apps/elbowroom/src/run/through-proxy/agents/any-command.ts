import { upwards } from "../../launch/settings-files.js";
import type { Agent } from "./agent.js";
import { takeOverVariable, USUAL_BASES } from "./base-url-variable.js";

/** A program that we do not know gets the variables that providers' SDKs read. */
export const anyCommand: Agent = (setting) => {
  const dotenv = upwards(setting.cwd, ".env.local", ".env");
  // LiteLLM and LangChain read these older names too. Ours must not hide them.
  const { OPENAI_API_BASE, ANTHROPIC_API_BASE } = setting.env;
  const bases = {
    ...USUAL_BASES,
    ...(OPENAI_API_BASE && { OPENAI_BASE_URL: OPENAI_API_BASE }),
    ...(ANTHROPIC_API_BASE && { ANTHROPIC_BASE_URL: ANTHROPIC_API_BASE }),
    OPENAI_API_BASE,
    ANTHROPIC_API_BASE,
  };
  const taken = Object.entries(bases).map(([variable, usual]) =>
    takeOverVariable(setting, variable, { usual, dotenv }),
  );
  return {
    args: setting.args,
    env: Object.assign({}, ...taken.map(({ env }) => env)),
    notes: taken.flatMap(({ notes }) => notes),
  };
};
