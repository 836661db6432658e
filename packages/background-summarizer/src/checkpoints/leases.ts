import type { GuardedStore, StoreCaller } from "./guarded-store.js";
import { type Heartbeat, keys, type Lease } from "./records.js";

// A holder that misses a few beats is taken for dead. Being wrong costs one summary.
const BEAT_MS = 500;
const HEARTBEAT_LIFE_MS = 2_000;
// Nothing is overwritten, so one heartbeat stands while the other is deleted and written again.
const TURNS = [0, 1];

/** Gives a lease back. */
export type Release = () => Promise<void>;

/** Takes the right to summarize a prefix, and shows signs of life until it is given back. */
export async function takeLease(
  store: GuardedStore,
  hash: string,
  lifeMs: number,
  caller: StoreCaller,
): Promise<Release | undefined> {
  const now = caller.clock.epochMs();
  const ours: Lease = { expiresAt: now + lifeMs, aliveUntil: now + HEARTBEAT_LIFE_MS };
  const remove = async () => {
    const all = [keys.lease(hash), ...TURNS.map((turn) => keys.heartbeat(hash, turn))];
    await Promise.all(all.map((key) => store.delete(key, caller)));
  };
  let held = await store.add(keys.lease(hash), ours, caller, lifeMs);
  if (held !== ours) {
    if (await isHeld(store, hash, held, caller)) return undefined;
    await remove();
    held = await store.add(keys.lease(hash), ours, caller, lifeMs);
    // A dead lease that cannot be deleted stops nobody.
    if (held !== ours && (await isHeld(store, hash, held, caller))) return undefined;
  }
  const stopBeating = beat(store, hash, caller);
  return async () => {
    await stopBeating();
    await remove();
  };
}

/** Whether a summary is to be expected of the lease's holder. */
export async function isHeld(
  store: GuardedStore,
  hash: string,
  { expiresAt, aliveUntil = expiresAt }: Lease,
  caller: StoreCaller,
): Promise<boolean> {
  const now = caller.clock.epochMs();
  if (expiresAt <= now || aliveUntil > now) return expiresAt > now;
  // The heartbeats also end when the holder finishes, which it may just have done.
  const wanted = [...TURNS.map((turn) => keys.heartbeat(hash, turn)), keys.summary(hash)];
  const [first, second, summary] = await store.read<Heartbeat>(wanted, caller);
  return !!summary || [first, second].some((heartbeat) => heartbeat && heartbeat.aliveUntil > now);
}

function beat(store: GuardedStore, hash: string, caller: StoreCaller): () => Promise<void> {
  const { clock } = caller;
  let beats = 0;
  let writing = Promise.resolve();
  const write = async () => {
    const key = keys.heartbeat(hash, beats++ % TURNS.length);
    await store.delete(key, caller);
    const heartbeat: Heartbeat = { aliveUntil: clock.epochMs() + HEARTBEAT_LIFE_MS };
    await store.add(key, heartbeat, caller, HEARTBEAT_LIFE_MS);
    cancel = clock.setTimer(fire, BEAT_MS, true);
  };
  const fire = () => {
    writing = write();
  };
  let cancel = clock.setTimer(fire, BEAT_MS, true);
  return async () => {
    await writing;
    cancel();
  };
}
