import type { MediaPart } from "@elbowroom/messages/entries";
import { LRUCache } from "lru-cache";
import { hashOfFile } from "../content/hash.js";
import { late } from "../load-late.js";
import { byteLength, type FileData, readBytes } from "./file-data.js";
import { readPdf } from "./read-pdf.js";

export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

/** What providers' limits on a file are about. A figure is left out where it cannot be known. */
export interface MediaSize {
  /** The size of the file, not of its base64. It is 0 for one that is given by URL or id. */
  readonly bytes: number;
  /** An image's, in pixels. */
  readonly width?: number;
  readonly height?: number;
  /** A PDF's. */
  readonly pages?: number;
}

/** Measures an inline file. It is cheap enough to call for every file on every step. */
export function measureMedia({ medium, data }: MediaPart): MediaSize {
  if (data === undefined) return { bytes: 0 };
  const pages = medium === "document" ? pdfSize(data).pages : undefined;
  return {
    bytes: byteLength(data),
    ...(medium === "image" && imageSize(data)),
    ...(pages !== undefined && { pages }),
  };
}

const MAX_REMEMBERED_FILES = 1_000;

/** Remembers what `read` found, and keeps none of the file. */
function remembering<Found>(read: (data: FileData) => Found): (data: FileData) => Found {
  const known = new LRUCache<number, { found: Found }>({ max: MAX_REMEMBERED_FILES });
  return (data) => {
    const hash = hashOfFile(data);
    const entry = known.get(hash) ?? { found: read(data) };
    known.set(hash, entry);
    return entry.found;
  };
}

const headerReader = late("image-size");
/** Most headers are in the first bytes; a JPEG's may follow a thumbnail and a colour profile. */
const HEADER_BYTES = [2_048, 1 << 20];

/** An inline image's size in pixels, from its header. */
export const imageSize = remembering((data): ImageSize | undefined => {
  const { imageSize: readImageHeader } = headerReader();
  for (const maxBytes of HEADER_BYTES) {
    try {
      const { width, height } = readImageHeader(readBytes(data, maxBytes));
      if (width && height && width > 0 && height > 0) return { width, height };
    } catch {
      // The header is further on, or this is no image that can be read.
    }
  }
  return undefined;
});

export const pdfSize = remembering(readPdf);

/** An inline recording's length: by a WAV's own byte rate, and otherwise by the rate given. */
export function durationSeconds(data: FileData, bytesPerSecond: number): number {
  const header = readBytes(data, 36);
  const isWav =
    header.length >= 32 && String.fromCharCode(...header.subarray(8, 16)) === "WAVEfmt ";
  const stated = isWav ? new DataView(header.buffer, header.byteOffset).getUint32(28, true) : 0;
  return byteLength(data) / (stated >= 1_000 ? stated : bytesPerSecond);
}

/** The content of an inline file whose type is text. */
export function inlineText({ text, data, mimeType }: MediaPart): string | undefined {
  if (text !== undefined || data === undefined) return text;
  const type = mimeType ?? (typeof data === "string" && /^data:([^;,]*)/.exec(data)?.[1]);
  if (!type || !/^text\/|^application\/(?:json|xml|(?:x-)?yaml)/.test(type)) return undefined;
  const bytes = readBytes(data);
  // Frameworks also put the text itself here.
  return bytes.length === 0 && typeof data === "string" ? data : new TextDecoder().decode(bytes);
}
