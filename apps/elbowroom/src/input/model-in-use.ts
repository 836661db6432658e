import { getModel } from "@elbowroom/token-budget";
import type { Recording } from "./load-recording.js";

/** The model to count for, what is known of it, and a window that was set in the place of its own. */
export function findModelInUse(recording: Recording, flags: { model?: string; window?: number }) {
  const model = flags.model ?? recording.model;
  const known = getModel(model ?? "");
  // A saved window is that of the saved model.
  const saved = known && model !== recording.model ? undefined : recording.header?.contextWindow;
  return { model, known, setWindow: flags.window ?? saved };
}
