import { homedir } from "node:os";
import { join } from "node:path";

export function cacheFolder(): string {
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return join(process.env.XDG_CACHE_HOME || usual, "elbowroom");
}
