import type { CommandStart, Launch, ProxyAccess } from "./agent.js";
import { takeOverVariables, USUAL_BASES } from "./settings/base-url-variable.js";
import { upwards } from "./settings/files.js";

/** A program that we do not know gets the variables that providers' SDKs read. */
export function anyCommand({ env, cwd }: CommandStart, proxy: ProxyAccess): Launch {
  // LiteLLM and LangChain read these older names too. Ours must not hide them.
  const { OPENAI_API_BASE, ANTHROPIC_API_BASE } = env;
  const bases = {
    ...USUAL_BASES,
    ...(OPENAI_API_BASE && { OPENAI_BASE_URL: OPENAI_API_BASE }),
    ...(ANTHROPIC_API_BASE && { ANTHROPIC_BASE_URL: ANTHROPIC_API_BASE }),
    OPENAI_API_BASE,
    ANTHROPIC_API_BASE,
  };
  return takeOverVariables(env, proxy, bases, upwards(cwd, ".env.local", ".env"));
}
