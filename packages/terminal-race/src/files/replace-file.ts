import { randomUUID } from "node:crypto";
import type { Stats } from "node:fs";
import { type FileHandle, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

/** The folder is closed to us, the file is another user's, or it is mounted on its own. */
const CANNOT_SWAP = ["EACCES", "EPERM", "EINVAL", "EBUSY", "EXDEV", "EROFS"];

/** Writes all of `bytes` or nothing, and keeps the file's mode, owner and links. `path` is no link. */
export async function replaceFile(
  path: string,
  bytes: Buffer,
  old: Stats | undefined,
): Promise<void> {
  if (!old) {
    await mkdir(dirname(path), { recursive: true });
    return swapIn(path, bytes);
  }
  // Opened first, since a rename would take no notice of a read-only file.
  const file = await open(path, "r+");
  try {
    // A new file would leave the other hard links with the old text.
    if (old.nlink > 1) return await overwrite(file, bytes);
    await swapIn(path, bytes, old).catch((error: NodeJS.ErrnoException) => {
      if (!CANNOT_SWAP.includes(error.code ?? "")) throw error;
      return overwrite(file, bytes);
    });
  } finally {
    await file.close();
  }
}

async function swapIn(path: string, bytes: Buffer, old?: Stats): Promise<void> {
  const draftPath = join(dirname(path), `.${randomUUID()}.tmp`);
  const draft = await open(draftPath, "wx", old ? 0o600 : 0o666);
  try {
    await draft.writeFile(bytes);
    if (old) {
      await draft.chown(old.uid, old.gid);
      await draft.chmod(old.mode);
    }
    await draft.sync();
    await rename(draftPath, path);
  } finally {
    await draft.close();
    await rm(draftPath, { force: true });
  }
}

/** The file grows first, so that a full disk is met before any old byte has changed. */
async function overwrite(file: FileHandle, bytes: Buffer): Promise<void> {
  const old = await file.readFile();
  try {
    await writeAt(file, bytes.subarray(old.length), old.length);
    await writeAt(file, bytes.subarray(0, old.length), 0);
    await file.truncate(bytes.length);
  } catch (error) {
    await file.truncate(old.length);
    // This fails, if at all, where the write did: past the last byte that changed.
    await writeAt(file, old, 0).catch(() => {});
    throw error;
  }
}

async function writeAt(file: FileHandle, bytes: Buffer, position: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}
