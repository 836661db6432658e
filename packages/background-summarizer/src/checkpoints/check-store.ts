import { ElbowroomError } from "@elbowroom/messages";
import { describeError } from "../events.js";
import { digest } from "../history/sha256.js";
import { type Store, scopeDigest } from "./store.js";

/** A store under test, and keys that it has never seen. */
interface StoreUnderTest {
  store: Store;
  /** Whose entries they are. */
  owner: string;
  key(name: string | number): string;
  add(name: string | number, value: string, ttlMs?: number, owner?: string): Promise<boolean>;
  holds(names: (string | number)[], values: (string | undefined)[]): Promise<boolean>;
}

const range = (length: number) => Array.from({ length }, (_, at) => at);

const RULES: Record<string, (trial: StoreUnderTest) => Promise<boolean>> = {
  "get gives undefined for a missing key, and nothing for no keys": async ({ holds }) =>
    (await holds(["a"], [undefined])) && holds([], []),

  "get answers in the order of its keys": async ({ add, holds }) => {
    for (const name of ["a", "b", "c"]) await add(name, name);
    return holds(["c", "none", "a", "b"], ["c", undefined, "a", "b"]);
  },

  "get takes 4,000 keys at once": async ({ add, holds }) => {
    await add(3_999, "last");
    return holds(range(4_000), [...Array(3_999).fill(undefined), "last"]);
  },

  // Each value is JSON, and its checksum fails if a store reorders its keys or respaces it.
  "a value comes back as the same text, also one of a megabyte": async ({ add, holds }) => {
    const value = JSON.stringify({ z: "é😀'\"\\\n\0 ", a: "x".repeat(1_000_000) });
    await add("a", value);
    return holds(["a"], [value]);
  },

  "add gives true for a new key, and false for a taken one, which keeps its value": async (trial) =>
    (await trial.add("a", "first")) === true &&
    (await trial.add("a", "second")) === false &&
    trial.holds(["a"], ["first"]),

  "of many adds at once, exactly one wins": async ({ add, holds }) => {
    const wins = await Promise.all(range(20).map((writer) => add("a", `${writer}`)));
    return wins.filter(Boolean).length === 1 && holds(["a"], [`${wins.indexOf(true)}`]);
  },

  "an entry with a ttlMs stays until then": async ({ add, holds }) =>
    (await add("a", "lease", 60_000)) && !(await add("a", "", 60_000)) && holds(["a"], ["lease"]),

  "delete frees its key alone, and takes a missing one": async ({ store, key, add, holds }) => {
    for (const name of ["a", "a.0"]) await add(name, name);
    for (const name of ["a", "a", "none"]) await store.delete(key(name));
    return (await holds(["a", "a.0"], [undefined, "a.0"])) && add("a", "again");
  },

  "forget, if there is one, deletes that scope's entries alone": async ({
    store,
    owner,
    add,
    holds,
  }) => {
    if (!store.forget) return true;
    for (const name of ["a", "b"]) await add(name, name);
    await add("c", "c", undefined, scopeDigest(owner));
    for (const _time of range(2)) await store.forget(owner);
    return (await holds(["a", "b", "c"], [undefined, undefined, "c"])) && add("a", "again");
  },
};

/**
 * The conformance suite of `Store`, for any test runner. It rejects with `STORE_FAULT`, and names
 * each rule that is broken. It touches only keys of its own, and deletes them.
 */
export async function checkStore(store: Store): Promise<void> {
  const faults: string[] = [];
  for (const [rule, obeys] of Object.entries(RULES)) {
    const prefix = `check-${digest(`${Date.now()} ${Math.random()}`)}`;
    const key = (name: string | number) => `${prefix}.${name}`;
    const written = new Set<string>();
    const owner = scopeDigest(prefix);
    const add: StoreUnderTest["add"] = (name, value, ttlMs, whose = owner) => {
      written.add(key(name));
      return store.add(key(name), value, {
        scopeDigest: whose,
        ...(ttlMs && { ttlMs }),
      });
    };
    const holds: StoreUnderTest["holds"] = async (names, values) => {
      const found = await store.get(names.map(key));
      return found.length === values.length && values.every((value, at) => found[at] === value);
    };
    try {
      if (!(await obeys({ store, owner, key, add, holds }))) faults.push(rule);
    } catch (error) {
      faults.push(`${rule} (${describeError(error)})`);
    }
    await Promise.allSettled([...written].map(async (name) => store.delete(name)));
    await Promise.allSettled(
      [owner, scopeDigest(owner)].map(async (whose) => store.forget?.(whose)),
    );
  }
  if (faults.length > 0) {
    const list = faults.map((fault) => `\n- ${fault}`).join("");
    throw new ElbowroomError("STORE_FAULT", `The store breaks these rules:${list}`);
  }
}
