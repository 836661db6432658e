// Counting is synchronous, and the PDF libraries are not. This finds objects by their keywords, and
// so needs no cross-reference table: it also reads a file that was cut short or appended to.
import { late } from "../load-late.js";
import { bytesOf, readChars } from "./file-data.js";

/** One numbered object of a PDF, a byte to a character. */
export interface PdfObject {
  /** All of it but its stream. */
  readonly head: string;
  readonly stream?: string;
}

const zlib = late("fflate");
/** Deflate expands at most about a thousand times, so this bounds what one step can make. */
const INFLATE_STEP_BYTES = 2_048;
const MAX_PACKED_BYTES = 16 << 20;
const MAX_OBJECTS = 200_000;

/** The objects in the order of the file, with those packed in object streams in their place. */
export function readObjects(file: string): PdfObject[] {
  const objects: PdfObject[] = [];
  let bytesLeft = MAX_PACKED_BYTES;
  const keyword = /endobj|stream\r?\n/g;
  for (let start = 0; objects.length < MAX_OBJECTS; start = keyword.lastIndex) {
    const found = keyword.exec(file);
    if (!found) break;
    const head = file.slice(start, found.index);
    if (found[0] === "endobj") {
      objects.push({ head });
      continue;
    }
    const end = file.indexOf("endstream", keyword.lastIndex);
    if (end < 0) break;
    const object = { head, stream: file.slice(keyword.lastIndex, end) };
    keyword.lastIndex = end + "endstream".length;
    if (/\/Type\s*\/ObjStm/.test(head)) {
      const packed = readStream(object, bytesLeft) ?? "";
      bytesLeft -= packed.length;
      for (const inner of unpack(head, packed)) objects.push({ head: inner });
    } else objects.push(object);
  }
  return objects;
}

/** An object stream begins with a number and an offset for each of its objects. */
function unpack(head: string, packed: string): string[] {
  const first = Number(/\/First\s+(\d+)/.exec(head)?.[1] ?? 0);
  const index = packed.slice(0, first).trim().split(/\s+/, MAX_OBJECTS);
  const starts = index.filter((_, at) => at % 2).map((offset) => first + Number(offset));
  starts.sort((a, b) => a - b);
  return starts.map((start, at) => packed.slice(start, starts[at + 1]));
}

/** About the first `maxBytes` of a stream. Undefined if it is encrypted, or packed in another way. */
export function readStream({ head, stream = "" }: PdfObject, maxBytes: number): string | undefined {
  if (!head.includes("/Filter")) return stream.slice(0, Math.max(0, maxBytes));
  let chars = "";
  const inflater = new (zlib().Unzlib)((bytes) => {
    chars += readChars(bytes);
  });
  try {
    for (let at = 0; at < stream.length && chars.length < maxBytes; at += INFLATE_STEP_BYTES) {
      inflater.push(bytesOf(stream.slice(at, at + INFLATE_STEP_BYTES)));
    }
  } catch {
    return undefined;
  }
  return chars;
}
