import type { RequestSize } from "@elbowroom/token-budget";
import { binarySearch } from "@elbowroom/truncator/entries";
import type { Edit } from "../../checkpoints/records.js";
import {
  measuresOf,
  mediaIn,
  type SizeLimits,
  type SizeMeasure,
  sizeOf,
  UNCROWDED_IMAGES,
} from "../../limits/request-size.js";
import type { Draft } from "../draft.js";

/** Removing media costs a cache miss, so this share of the limit is all that is left. */
const LEFT_SHARE = 0.25;

/**
 * Replaces media with notes: a file that is too large by itself, and else the oldest, in a batch
 * that leaves room for many steps. The newest, and the task's, go only for a limit that a refusal
 * has shown, since our list of limits may be out of date.
 */
export function removeOldMedia<Request>(draft: Draft<Request>): Draft<Request> {
  if (!draft.isOverweight) return draft;
  const { history, meter, shown } = draft;
  const holders = shown.flatMap((entry, at) => (mediaIn(entry?.parts).length > 0 ? [at] : []));
  const newestStart = history.spans.at(-1)?.start ?? 0;
  const free = holders.filter((at) => !history.protection.has(at));
  const old = free.filter((at) => at < newestStart);
  const task = meter.tryOptions?.bestEffort ? holders.filter((at) => at === history.oldTask) : [];

  const gone = new Set<number>();
  const sizeWithout = (places: readonly number[]) => {
    const left = holders.filter((at) => !gone.has(at) && !places.includes(at));
    const entries = left.map((at) => shown[at]);
    return sizeOf(entries, draft.used);
  };
  const remove = (candidates: number[], limits: SizeLimits, isBatch: boolean) => {
    for (const measure of measuresOf(limits)) {
      const limit = limits[measure] as number;
      if (sizeWithout([])[measure] <= limit) continue;
      const left = candidates.filter((at) => !gone.has(at));
      const amountAt = (at: number) => sizeAlone(sizeOf([shown[at]], 0), measure);
      const tooLarge = left.filter((at) => amountAt(at) > limit);
      const isEnough = sizeWithout(tooLarge)[measure] <= limit;
      if (isEnough || measure === "fileBytes" || measure === "imagePixels") {
        for (const at of tooLarge) gone.add(at);
        continue;
      }
      const [total, most] =
        measure === "crowdedImagePixels"
          ? (["images", UNCROWDED_IMAGES] as const)
          : [measure, limit];
      const goal = isBatch ? most * LEFT_SHARE : most;
      const oldestFirst = left.filter((at) => sizeOf([shown[at]], 0)[total] > 0);
      const isStillOver = (count: number) => sizeWithout(oldestFirst.slice(0, count))[total] > goal;
      const count = binarySearch(0, oldestFirst.length, isStillOver) + 1;
      for (const at of oldestFirst.slice(0, count)) gone.add(at);
    }
  };
  remove(old, meter.media.all, true);
  remove([...task, ...free], meter.media.refused, false);

  const earlier = draft.editsByPlace;
  const edits = [...gone].map((at): Edit => {
    const before = earlier.get(at);
    const clip = before?.action === "clip" && !before.omit ? before : undefined;
    const maxChars = clip?.maxChars ?? Number.MAX_SAFE_INTEGER;
    const ofTask = task.includes(at) && { ofTask: true };
    return { ...clip, at, action: "clip", maxChars, keepMedia: false, ...ofTask };
  });
  return draft.edited("clip", edits);
}

function sizeAlone(size: RequestSize, measure: SizeMeasure): number {
  return size[measure === "crowdedImagePixels" ? "imagePixels" : measure];
}
