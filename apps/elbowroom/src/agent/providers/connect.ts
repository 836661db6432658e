import type { ModelChoice } from "./choose.js";
import type { Provider } from "./provider.js";

/** Only the SDK that is needed is loaded. */
export async function connectProvider(
  choice: ModelChoice,
  contextWindow?: number,
): Promise<Provider> {
  const { connect } = await (choice.api === "anthropic"
    ? import("./anthropic.js")
    : import("./openai.js"));
  return { ...connect(choice), model: choice.model, contextWindow };
}
