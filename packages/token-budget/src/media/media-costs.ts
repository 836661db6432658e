import type { MediaPart } from "@elbowroom/messages/entries";
import { durationSeconds, type ImageSize, imageSize, pdfPages } from "./inspect-media.js";

type MediaCost = (part: MediaPart) => number;

/** What is assumed of a file that is given by URL or id, and so cannot be looked at. */
const UNSEEN = { image: { width: 1536, height: 1024 }, pages: 2, seconds: 30 };
/** 128 kbit/s for compressed sound, and 1 Mbit/s for video. */
const BYTES_PER_SECOND = { audio: 16_000, video: 125_000 };
/** Google's documented rate for a second of video with its sound; others publish none. */
const VIDEO_TOKENS_PER_SECOND = 295;

function mediaCost(rates: {
  image: (size: ImageSize, detail: string | undefined) => number;
  perPage: number;
  perAudioSecond: number;
}): MediaCost {
  return ({ medium, data, detail }) => {
    if (medium === "image") return rates.image(imageSize(data) ?? UNSEEN.image, detail);
    if (medium === "document") return rates.perPage * (pdfPages(data) ?? UNSEEN.pages);
    const seconds = durationSeconds(data, BYTES_PER_SECOND[medium]) ?? UNSEEN.seconds;
    return seconds * (medium === "audio" ? rates.perAudioSecond : VIDEO_TOKENS_PER_SECOND);
  };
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

/** A PDF page is its text and a picture of it (fitted); sound is a token every 100 ms. */
export function openAiMedia(name: string): MediaCost {
  return mediaCost({ image: openAiImage(name), perPage: 800, perAudioSecond: 10 });
}

/** Anthropic's guides: a token for 750 pixels once scaled down, and 1,500 to 3,000 for a page. */
export function claudeMedia(isHighResolution: boolean): MediaCost {
  const [maxSide, maxTokens] = isHighResolution ? [2576, 4784] : [1568, 1600];
  return mediaCost({
    image(size) {
      const { width, height } = shrink(size, maxSide / longSide(size));
      return Math.min(maxTokens, (width * height) / 750) + 4;
    },
    perPage: 2_250,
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
    return mediaCost({ image, perPage: 560, perAudioSecond: 32 });
  }
  const image = (size: ImageSize) => {
    if (longSide(size) <= 384) return 258;
    const tile = Math.min(768, Math.max(256, Math.floor(shortSide(size) / 1.5)));
    // The tiles, and the whole image once more (fitted).
    return 258 * (squares(shrink(size, 3072 / longSide(size)), tile) + 1);
  };
  return mediaCost({ image, perPage: 258, perAudioSecond: 32 });
}

/** Open vision models mostly take a token for each 28-pixel square, up to a cap. */
export const genericMedia: MediaCost = mediaCost({
  image: (size) => Math.min(4096, Math.max(256, squares(size, 28))),
  perPage: 2_250,
  perAudioSecond: 32,
});
