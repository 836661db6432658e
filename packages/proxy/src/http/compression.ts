// The adapter reads plain bytes, while both ends should get the bytes that were sent. So whatever
// is decoded here remembers its original, which goes out in its place if it comes through unchanged.
import type { Transform } from "node:stream";
import zlib from "node:zlib";

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ["gzip", zlib.createGunzip],
  ["x-gzip", zlib.createGunzip],
  ["deflate", zlib.createInflate],
  ["deflate-raw", zlib.createInflateRaw],
  ["br", zlib.createBrotliDecompress],
  ["brotli", zlib.createBrotliDecompress],
  // From Node 22.15.
  ["zstd", (zlib as { createZstdDecompress?: () => Transform }).createZstdDecompress],
]);

const canDecode = (encoding: string): boolean => DECODERS.get(encoding) !== undefined;

const originals = new WeakMap<object, { bytes: Buffer; encoding: string }>();

/** What `decoded` was before it was decoded, if it was. */
export function originalOf(decoded: unknown) {
  return originals.get(Object(decoded));
}

/** Undefined for no encoding, or one that is not known. */
export function decompressorFor(encoding: string | null | undefined): Decompressor | undefined {
  const create = DECODERS.get(encoding?.trim().toLowerCase() ?? "");
  return encoding && create ? new Decompressor(create(), encoding) : undefined;
}

/** An `accept-encoding` value without the encodings whose errors and usage we could not read. */
export function readableEncodings(accepted: string): string {
  const isReadable = (item: string) => {
    const name = item.replace(/;.*/, "").trim().toLowerCase();
    return name === "identity" || canDecode(name);
  };
  return accepted.split(",").filter(isReadable).join(",").trim() || "identity";
}

/** Decodes a body a chunk for a chunk, so that a compressed stream is not held back. */
class Decompressor {
  /** False once the bytes have proved corrupt, or a piece was not admitted. */
  isFine = true;
  readonly #stream: Transform;
  readonly #encoding: string;

  constructor(stream: Transform, encoding: string) {
    this.#stream = stream.on("error", () => {});
    this.#encoding = encoding;
  }

  /** As much as `bytes` decodes to, or nothing once it is not fine. `admit` sees each piece. */
  async decode(bytes: Buffer, admit: (piece: Buffer) => boolean): Promise<Buffer<ArrayBuffer>> {
    const pieces = this.isFine ? await this.#write(bytes, admit) : [];
    const decoded = Buffer.concat(this.isFine ? pieces : []);
    originals.set(decoded, { bytes, encoding: this.#encoding });
    return decoded;
  }

  close(): void {
    this.#stream.destroy();
  }

  #write(bytes: Buffer, admit: (piece: Buffer) => boolean): Promise<Buffer[]> {
    const stream = this.#stream;
    const pieces: Buffer[] = [];
    return new Promise((resolve) => {
      const collect = () => {
        for (let piece = stream.read(); piece !== null; piece = stream.read()) {
          if (!admit(piece)) return fail();
          pieces.push(piece);
        }
      };
      const finish = () => {
        stream.off("readable", collect).off("close", fail);
        resolve(pieces);
      };
      const fail = () => {
        this.isFine = false;
        stream.destroy();
        finish();
      };
      stream.on("readable", collect).on("close", fail);
      stream.write(bytes, (error) => {
        collect();
        if (error) fail();
        else finish();
      });
    });
  }
}
