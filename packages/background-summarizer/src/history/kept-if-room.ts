import { type Entry, isClientText, namesTool } from "@elbowroom/messages/entries";

/** By tool name: whether the latest round that calls it, or all of them, outlive a compaction. */
export type Retain = Readonly<Record<string, "latest" | "all">>;

/** The place of the last message before `end` that the user wrote, rather than their client. */
export function findRequestBefore(body: readonly Entry[], end: number): number {
  return body.findLastIndex(
    (entry, at) => at < end && entry.role === "user" && !isClientText(entry, body[at - 1]),
  );
}

/**
 * All that the user sent before the first reply or in their latest turn: clients put the task after
 * a block of their own, and add blocks after the person's words.
 */
export function findOpeningAndLatest(body: readonly Entry[], keepTask: boolean): number[] {
  const isUser = (at: number) => body[at]?.role === "user";
  const turnAround = (place: number) => {
    const turn = [];
    let at = place;
    while (isUser(at) && isUser(at - 1)) at--;
    while (isUser(at)) turn.push(at++);
    return turn;
  };
  const latest = turnAround(findRequestBefore(body, body.length));
  const start = latest[0] ?? 0;
  // Text straight after the newest results may be a status line that is gone on the next call.
  const mayBeStatus = latest.at(-1) === body.length - 1 && body[start - 1]?.role === "tool";
  return [
    ...(keepTask ? turnAround(0) : []),
    ...(mayBeStatus ? turnAround(findRequestBefore(body, start)) : []),
    ...latest,
  ];
}

/** The places of the calls that `retain` asks for, but for those that failed. */
export function findRetained(body: readonly Entry[], retain: Retain): number[] {
  const keys = Object.keys(retain).sort((a, b) => b.length - a.length);
  const places: number[] = [];
  const found = new Set<string>();
  const failed = new Set<string>();
  for (let at = body.length - 1; keys.length > 0 && at >= 0; at--) {
    for (const part of (body[at] as Entry).parts) {
      if (part.kind === "result" && part.isError) failed.add(part.id || (part.name ?? ""));
      if (part.kind !== "call" || failed.delete(part.id || part.name)) continue;
      const key = keys.find((wanted) => namesTool(part.name, wanted));
      if (key === undefined || found.has(part.name)) continue;
      if (retain[key] === "latest") found.add(part.name);
      places.push(at);
    }
  }
  return places;
}
