import { isObject } from "../../../is-object.js";

/** `settings` with ours added: objects are merged, and lists such as hooks are joined. */
export function addSettings(settings: unknown, ours: unknown): unknown {
  if (Array.isArray(ours)) return [settings ?? [], ours].flat();
  if (!isObject(ours)) return ours ?? settings;
  const merged = { ...Object(settings) };
  for (const [key, value] of Object.entries(ours)) merged[key] = addSettings(merged[key], value);
  return merged;
}
