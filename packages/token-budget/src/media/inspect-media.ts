import type { MediaPart } from "@elbowroom/messages/entries";
import { imageSize as readImageHeader } from "image-size";

type Data = MediaPart["data"];

export interface ImageSize {
  readonly width: number;
  readonly height: number;
}

/** Most headers are in the first bytes; a JPEG's may follow a thumbnail and a colour profile. */
const HEADER_BYTES = [2_048, 1 << 20];
const MAX_PDF_BYTES = 32 << 20;
/** For a PDF whose page list is compressed. Text pages are about this size, and scans larger. */
const BYTES_PER_PAGE = 30_000;

function base64Start(data: string): number {
  return data.startsWith("data:") ? data.indexOf(",") + 1 : 0;
}

function byteLength(data: string | Uint8Array): number {
  return typeof data === "string" ? ((data.length - base64Start(data)) * 3) / 4 : data.length;
}

/** The file's first bytes, one a character. Empty if it is not base64. */
function readStart(data: string | Uint8Array, maxBytes: number): string {
  if (typeof data !== "string") {
    let text = "";
    for (let at = 0; at < Math.min(data.length, maxBytes); at += 4096) {
      text += String.fromCharCode(...data.subarray(at, at + 4096));
    }
    return text;
  }
  const start = base64Start(data);
  const base64 = data
    .slice(start, start + Math.ceil(maxBytes / 3) * 4)
    .replace(/[\s=]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  try {
    return atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  } catch {
    return "";
  }
}

function readBytes(data: string | Uint8Array, maxBytes: number): Uint8Array {
  if (typeof data !== "string") return data.subarray(0, maxBytes);
  const text = readStart(data, maxBytes);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** An inline image's size in pixels, from its header. */
export function imageSize(data: Data): ImageSize | undefined {
  if (data === undefined) return undefined;
  for (const maxBytes of HEADER_BYTES) {
    try {
      const { width, height } = readImageHeader(readBytes(data, maxBytes));
      if (width && height && width > 0 && height > 0) return { width, height };
    } catch {
      // The header is further on, or this is no image that can be read.
    }
  }
  return undefined;
}

/** An inline PDF's pages, from its page objects or else from its size. */
export function pdfPages(data: Data): number | undefined {
  if (data === undefined) return undefined;
  const pages = readStart(data, MAX_PDF_BYTES).match(/\/Type\s{0,4}\/Page(?![a-zA-Z])/g)?.length;
  return pages ?? Math.max(1, Math.ceil(byteLength(data) / BYTES_PER_PAGE));
}

/** An inline recording's length: by a WAV's own byte rate, and otherwise by the rate given. */
export function durationSeconds(data: Data, bytesPerSecond: number): number | undefined {
  if (data === undefined) return undefined;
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
  const bytes = readBytes(data, Infinity);
  // Frameworks also put the text itself here.
  return bytes.length === 0 && typeof data === "string" ? data : new TextDecoder().decode(bytes);
}
