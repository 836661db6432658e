// The adapter reads plain bytes, while both ends should get the bytes that were sent. So whatever
// is decoded here remembers its original, which goes out in its place if it comes through unchanged.
import type { Transform } from "node:stream";
import zlib from "node:zlib";

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ["gzip", zlib.createGunzip],
  ["x-gzip", zlib.createGunzip],
  ["deflate", zlib.createInflate],
  ["br", zlib.createBrotliDecompress],
  // From Node 22.15.
  ["zstd", (zlib as { createZstdDecompress?: () => Transform }).createZstdDecompress],
]);

const originals = new WeakMap<object, { bytes: Buffer; encoding: string }>();

/** What `decoded` was before it was decoded, if it was. */
export function originalOf(decoded: unknown) {
  return originals.get(Object(decoded));
}

/** Undefined for no encoding, or one that is not known. */
export function decoderFor(encoding: string | null | undefined): Decoder | undefined {
  const create = DECODERS.get(encoding?.trim().toLowerCase() ?? "");
  return encoding && create ? new Decoder(create(), encoding) : undefined;
}

/** An `accept-encoding` value without the encodings whose errors and usage we could not read. */
export function readableEncodings(accepted: string): string {
  const isReadable = (item: string) => {
    const name = item.replace(/;.*/, "").trim().toLowerCase();
    return name === "identity" || DECODERS.get(name);
  };
  return accepted.split(",").filter(isReadable).join(",").trim() || "identity";
}

/** Decodes a body a chunk for a chunk, so that a compressed stream is not held back. */
export class Decoder {
  state: "fine" | "corrupt" | "tooLarge" = "fine";
  readonly #stream: Transform;
  readonly #encoding: string;

  constructor(stream: Transform, encoding: string) {
    this.#stream = stream.on("error", () => {});
    this.#encoding = encoding;
  }

  /** As much as `bytes` decodes to. Once `state` is not fine, that is nothing. */
  async decode(bytes: Buffer, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
    const pieces = this.state === "fine" ? await this.#write(bytes, maxBytes) : [];
    const decoded = Buffer.concat(this.state === "fine" ? pieces : []);
    originals.set(decoded, { bytes, encoding: this.#encoding });
    return decoded;
  }

  close(): void {
    this.#stream.destroy();
  }

  #write(bytes: Buffer, maxBytes: number): Promise<Buffer[]> {
    const stream = this.#stream;
    const pieces: Buffer[] = [];
    let size = 0;
    return new Promise((resolve) => {
      const collect = () => {
        for (let piece = stream.read(); piece !== null; piece = stream.read()) {
          pieces.push(piece);
          size += piece.length;
        }
        if (size > maxBytes) finish("tooLarge");
      };
      const fail = () => finish("corrupt");
      const finish = (state: Decoder["state"]) => {
        stream.off("readable", collect).off("close", fail);
        if (this.state === "fine") this.state = state;
        if (state !== "fine") stream.destroy();
        resolve(pieces);
      };
      stream.on("readable", collect).on("close", fail);
      stream.write(bytes, (error) => {
        collect();
        finish(error ? "corrupt" : "fine");
      });
    });
  }
}
