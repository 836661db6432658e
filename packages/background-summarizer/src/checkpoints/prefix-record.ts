import type { History } from "../history/history.js";
import { type Identity, resultOf } from "../history/identity.js";
import {
  costOf,
  descendsFrom,
  fingerprintOf,
  type ResultFingerprint,
} from "../history/shortening.js";
import { Yielder } from "../history/yielder.js";
import type { StoreCaller } from "./guarded-store.js";
import type { PrefixRecord } from "./records.js";

export async function recordPrefix(
  history: History,
  length: number,
  caller: StoreCaller,
): Promise<PrefixRecord> {
  const results: ResultFingerprint[] = [];
  const yielder = new Yielder(caller);
  for (const { identity, entryDigest } of resultsIn(history, length)) {
    const fingerprint = fingerprintOf(identity, entryDigest);
    results.push(fingerprint);
    if (yielder.did(costOf(fingerprint))) await yielder.pause();
  }
  return { hash: history.hashOf(length), results };
}

/** Whether each result in the first `length` entries is the recorded one, or that one shortened. */
export function hasSameResults(
  history: History,
  length: number,
  { results }: PrefixRecord,
): boolean {
  return resultsIn(history, length).every(({ identity, entryDigest }, nth) => {
    const was = results[nth];
    return was !== undefined && descendsFrom(identity, entryDigest, was);
  });
}

function resultsIn({ hashed: { identities, digests } }: History, length: number) {
  const results: { identity: Identity; entryDigest: string }[] = [];
  for (let at = 0; at < length; at++) {
    const identity = identities[at] as Identity;
    if (resultOf(identity)) results.push({ identity, entryDigest: digests[at] as string });
  }
  return results;
}
