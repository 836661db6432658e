import { type Fields, fields, items } from "../fields.js";

/**
 * What the provider does with the history. It `holds` earlier messages that the request leaves
 * out, or `manages` the ones that it is sent, by storing or compacting them.
 */
export type ProviderRole = "holds" | "manages";

/** Reads Anthropic's, OpenAI's and Google's settings, as the wire and the frameworks spell them. */
export function providerRoleIn(settings: Fields): ProviderRole | undefined {
  const { thread, compaction, compactionTrigger } = settings;
  const pointsToEarlier =
    settings.previous_response_id ||
    settings.previousResponseId ||
    settings.previousInteractionId ||
    settings.conversation ||
    settings.cachedContent ||
    fields(thread).type === "continue";
  if (pointsToEarlier) return "holds";
  const management = settings.context_management ?? settings.contextManagement;
  const compacts = items(fields(management).edits ?? management).some((edit) =>
    /^compact/.test(`${fields(edit).type}`),
  );
  return compacts || thread || compaction || compactionTrigger ? "manages" : undefined;
}
