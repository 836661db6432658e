import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

interface Hasher {
  update(data: string | Uint8Array): Hasher;
  digest(encoding: "hex"): string;
}

// The host's own is many times quicker. An import would break browsers' bundles, and theirs
// cannot hash in pieces.
const native = globalThis.process?.getBuiltinModule?.("node:crypto");

export function createHasher(): Hasher {
  if (native) return native.createHash("sha256");
  const state = sha256.create();
  const hasher: Hasher = {
    update: (data) => state.update(data) && hasher,
    digest: () => bytesToHex(state.digest()),
  };
  return hasher;
}

export function digest(data: string | Uint8Array): string {
  return createHasher().update(data).digest("hex");
}
