import type { Entry } from "@elbowroom/messages/entries";

/** By tool name: whether the latest round that calls it, or all of them, outlive a compaction. */
export type Retain = Readonly<Record<string, "latest" | "all">>;

/**
 * The places that outlive a cut while there is room: the calls of retained tools, and all that the
 * user sent before the first reply or in their latest turn. Clients put the task after a block of
 * their own, and add blocks after the person's words.
 */
export function findFavoured(
  body: readonly Entry[],
  { keepTask = true, retain }: { keepTask?: boolean | undefined; retain?: Retain | undefined },
): number[] {
  const places = new Set<number>();
  const isUser = (entry: Entry | undefined) => entry?.role === "user";
  for (let at = 0; keepTask && isUser(body[at]); at++) places.add(at);
  for (let at = body.findLastIndex(isUser); isUser(body[at]); at--) places.add(at);

  const found = new Set<string>();
  const failed = new Set<string>();
  for (let at = body.length - 1; retain && at >= 0; at--) {
    for (const part of (body[at] as Entry).parts) {
      if (part.kind === "result" && part.isError) failed.add(part.id || (part.name ?? ""));
      if (part.kind !== "call" || failed.delete(part.id || part.name)) continue;
      if (!Object.hasOwn(retain, part.name) || found.has(part.name)) continue;
      if (retain[part.name] === "latest") found.add(part.name);
      places.add(at);
    }
  }
  return [...places].sort((a, b) => a - b);
}
