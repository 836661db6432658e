import type { MediaPart } from "@elbowroom/messages/entries";
import { byteLength, type FileData } from "./file-data.js";
import { durationSeconds, type ImageSize, imageSize, pdfSize } from "./inspect-media.js";

type MediaCost = (part: MediaPart) => number;

/** What is assumed of a file that is given by URL or id, and so cannot be looked at. */
const UNSEEN = { image: { width: 1536, height: 1024 }, pages: 2, seconds: 30 };
/** 128 kbit/s for compressed sound, and 1 Mbit/s for video. */
const BYTES_PER_SECOND = { audio: 16_000, video: 125_000 };
/** For a file whose pages cannot be found. Text pages are about this size, and scans larger. */
const BYTES_PER_PAGE = 30_000;
/** For pages that cannot be read: a full one of prose. */
const GLYPHS_PER_PAGE = 2_200;

interface Rates {
  image(size: ImageSize, detail: string | undefined): number;
  /** The picture of a PDF's page. */
  readonly perPage: number;
  /** Each character of a PDF's text, spaces apart. */
  readonly perGlyph: number;
  readonly perAudioSecond: number;
  /** With its sound. Only Google publishes a rate. */
  readonly perVideoSecond?: number;
}

/** Google's documented rate before Gemini 3. */
const VIDEO_TOKENS_PER_SECOND = 295;

function mediaCost(rates: Rates): MediaCost {
  const { perAudioSecond, perVideoSecond = VIDEO_TOKENS_PER_SECOND } = rates;
  return ({ medium, data, detail }) => {
    if (medium === "image") return rates.image((data && imageSize(data)) || UNSEEN.image, detail);
    if (medium === "document") return documentCost(data, rates);
    const seconds = data ? durationSeconds(data, BYTES_PER_SECOND[medium]) : UNSEEN.seconds;
    return seconds * (medium === "audio" ? perAudioSecond : perVideoSecond);
  };
}

function documentCost(data: FileData | undefined, { perPage, perGlyph }: Rates): number {
  const {
    pages = data ? Math.ceil(byteLength(data) / BYTES_PER_PAGE) : UNSEEN.pages,
    glyphs = pages * GLYPHS_PER_PAGE,
  } = data ? pdfSize(data) : {};
  return pages * perPage + glyphs * perGlyph;
}

function shrink({ width, height }: ImageSize, factor: number): ImageSize {
  const scale = (side: number) => Math.max(1, Math.floor(side * Math.min(1, factor) + 1e-6));
  return { width: scale(width), height: scale(height) };
}

const longSide = ({ width, height }: ImageSize) => Math.max(width, height);
const shortSide = ({ width, height }: ImageSize) => Math.min(width, height);
const squares = ({ width, height }: ImageSize, side: number) =>
  Math.ceil(width / side) * Math.ceil(height / side);

/** OpenAI's vision guide: a base and 512-pixel tiles, once fitted into 2048 and a short side of 768. */
function tiled(base: number, perTile: number) {
  return (size: ImageSize, detail: string | undefined) => {
    if (detail === "low") return base;
    const fitted = shrink(size, 2048 / longSide(size));
    return base + perTile * squares(shrink(fitted, 768 / shortSide(fitted)), 512);
  };
}

/** The same guide, for small and newer models: 32-pixel patches up to a cap, times a factor. */
function patched(factor: number, maxPatches: number) {
  return (size: ImageSize, detail: string | undefined) =>
    factor * Math.min(squares(size, 32), detail === "original" ? 10_000 : maxPatches);
}

function openAiImage(name: string) {
  if (name.startsWith("gpt-4-1-mini")) return patched(1.62, 1536);
  if (name.startsWith("gpt-4-1-nano")) return patched(2.46, 1536);
  if (name.startsWith("o4-mini")) return patched(1.72, 1536);
  if (/^gpt-5.*-nano/.test(name)) return patched(1.5, 1536);
  if (/^gpt-5.*-mini|^gpt-5-[23](?!\d)/.test(name)) return patched(1.2, 1536);
  if (/^gpt-(?:5-[4-9](?!\d)|[6-9])/.test(name)) return patched(1.2, 2500);
  if (name.startsWith("gpt-5")) return tiled(70, 140);
  // gpt-4o-mini reports 33 times gpt-4o's figure, to bill the same price.
  if (name.startsWith("gpt-4o-mini")) return tiled(2833, 5667);
  return /^o\d/.test(name) ? tiled(75, 150) : tiled(85, 170);
}

/**
 * A PDF is its text and a picture of each page. The Responses API has been seen to charge next to
 * nothing for the picture (fitted). Sound is a token every 100 ms.
 */
export function openAiMedia(name: string, isResponses: boolean): MediaCost {
  const perPage = isResponses ? 10 : 220;
  return mediaCost({ image: openAiImage(name), perPage, perGlyph: 0.3, perAudioSecond: 10 });
}

/** Anthropic's guides: a token for 750 pixels once scaled down, and a PDF's text and pages (fitted). */
export function claudeMedia(isHighResolution: boolean): MediaCost {
  const [maxSide, maxTokens] = isHighResolution ? [2576, 4784] : [1568, 1600];
  return mediaCost({
    image(size) {
      const { width, height } = shrink(size, maxSide / longSide(size));
      return Math.min(maxTokens, (width * height) / 750) + 4;
    },
    perPage: 1_590,
    perGlyph: isHighResolution ? 0.54 : 0.4,
    perAudioSecond: 32,
  });
}

const GEMINI_3_IMAGES: readonly [RegExp, number][] = [
  [/low/i, 280],
  [/medium/i, 560],
  [/ultra/i, 2240],
];

/** Google's guides: a flat figure by resolution from Gemini 3, and tiles of 258 tokens before. */
export function geminiMedia(name: string): MediaCost {
  if (!/^gemini-[12]/.test(name)) {
    const image = (_: ImageSize, detail = "") =>
      GEMINI_3_IMAGES.find(([level]) => level.test(detail))?.[1] ?? 1120;
    return mediaCost({ image, perPage: 560, perGlyph: 0, perAudioSecond: 32, perVideoSecond: 102 });
  }
  const image = (size: ImageSize) => {
    if (longSide(size) <= 384) return 258;
    const tile = Math.min(768, Math.max(256, Math.floor(shortSide(size) / 1.5)));
    // The tiles, and the whole image once more (fitted).
    return 258 * (squares(shrink(size, 3072 / longSide(size)), tile) + 1);
  };
  return mediaCost({ image, perPage: 258, perGlyph: 0, perAudioSecond: 32 });
}

/** Open vision models mostly take a token for each 28-pixel square, up to a cap. */
export const genericMedia: MediaCost = mediaCost({
  image: (size) => Math.min(4096, Math.max(256, squares(size, 28))),
  // Their hosts mostly give the model a PDF's text alone.
  perPage: 50,
  perGlyph: 0.38,
  perAudioSecond: 32,
});
