import { byteLength, type FileData, readChars } from "./file-data.js";
import { type PdfObject, readObjects, readStream } from "./pdf-objects.js";

/** What a PDF's cost depends on. */
export interface PdfSize {
  /** Undefined where the file does not show it. */
  readonly pages: number | undefined;
  /** The characters that its pages draw, spaces apart. Undefined where they cannot be read. */
  readonly glyphs: number | undefined;
}

/** No provider takes a larger file inline. */
const MAX_PDF_BYTES = 64 << 20;
/** The text of a long document is judged from this many of its streams, spread evenly. */
const SAMPLED_STREAMS = 32;
const MAX_SAMPLE_BYTES = 256 << 10;

export function readPdf(data: FileData): PdfSize {
  const isPdf = readChars(data, 1_024).includes("%PDF-") && byteLength(data) <= MAX_PDF_BYTES;
  if (!isPdf) return { pages: undefined, glyphs: undefined };
  const objects = readObjects(readChars(data));
  return { pages: countPages(objects), glyphs: countGlyphs(objects) };
}

function countPages(objects: readonly PdfObject[]): number | undefined {
  // An edit appends a new root to the tree of pages, and leaves the old one in the file.
  const root = objects.findLast(
    ({ head }) => /\/Type\s*\/Pages\b/.test(head) && !head.includes("/Parent"),
  );
  const stated =
    /\/Count\s+(\d{1,6})\b(?!\s+\d+\s+R)/.exec(root?.head ?? "") ??
    // A file laid out for the web says so in its first object, even if it is encrypted.
    /\/Linearized[^>]{0,200}\/N\s+(\d{1,6})/.exec(objects[0]?.head ?? "");
  const leaves = () => objects.filter(({ head }) => /\/Type\s*\/Page\b/.test(head)).length;
  return Number(stated?.[1]) || leaves() || undefined;
}

/** Fonts, images, colour profiles and indexes say what they are. A page's drawing does not. */
function isDrawing({ head, stream }: PdfObject): boolean {
  if (stream === undefined) return false;
  return (
    /\/Subtype\s*\/Form/.test(head) || !/\/(?:Type|Subtype|Length1|N|FunctionType)\b/.test(head)
  );
}

function countGlyphs(objects: readonly PdfObject[]): number | undefined {
  const drawings = objects.filter(isDrawing);
  const step = Math.max(1, drawings.length / SAMPLED_STREAMS);
  const read = Array.from({ length: Math.min(drawings.length, SAMPLED_STREAMS) }, (_, at) =>
    readStream(drawings[Math.floor((at + 0.5) * step)] as PdfObject, MAX_SAMPLE_BYTES),
  ).filter((drawing) => drawing !== undefined);
  if (read.length === 0) return undefined;
  const glyphs = read.reduce((sum, drawing) => sum + glyphsIn(drawing), 0);
  return Math.round((glyphs / read.length) * drawings.length);
}

/** A string in brackets, or in hexadecimal. */
const STRING = /\((?:[^\\()]|\\[\s\S]){0,2000}\)|<[\da-f]+>/gi;

function glyphsIn(drawing: string): number {
  if (!/\bBT\b/.test(drawing)) return 0;
  let glyphs = 0;
  for (const [text] of drawing.matchAll(STRING)) {
    const inner = text.slice(1, -1);
    // A large font takes two bytes a glyph, of which the first is nearly always 0.
    glyphs +=
      text[0] === "<"
        ? inner.length / (/^(?:0[0-7]..)+$/.test(inner) ? 4 : 2)
        : inner.replace(/\\000|[\0 ]/g, "").replace(/\\(?:\d{1,3}|.)/g, "x").length;
  }
  return glyphs;
}
