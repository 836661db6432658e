import type { Entry, MediaPart, Part } from "@elbowroom/messages/entries";
import { getModel, measureMedia, type RequestSize } from "@elbowroom/token-budget";

export type SizeMeasure = keyof RequestSize;
export type SizeLimits = Partial<RequestSize>;

const BYTES_PER_TOKEN = 4;
/** With more images than this, Anthropic takes only smaller ones. */
export const UNCROWDED_IMAGES = 20;

const CLAUDE: SizeLimits = {
  bytes: 32_000_000,
  images: 100,
  pages: 100,
  fileBytes: 5 * 2 ** 20,
  imagePixels: 8_000,
  crowdedImagePixels: 2_000,
};
const LONG_CLAUDE: SizeLimits = { ...CLAUDE, pages: 600 };

/** Other makers' limits are far off, or differ by route, and are learnt from a refusal. */
export function knownLimits(model = ""): SizeLimits {
  if (!/claude/i.test(model)) return {};
  return (getModel(model)?.contextWindow ?? 0) > 200_000 ? LONG_CLAUDE : CLAUDE;
}

export function mediaIn(parts: readonly Part[] = [], found: MediaPart[] = []): MediaPart[] {
  for (const part of parts) {
    // A document given as text is counted in tokens.
    if (part.kind === "media" && part.text === undefined) found.push(part);
    else if (part.kind === "result") mediaIn(part.content, found);
  }
  return found;
}

export function sizeOf(entries: readonly (Entry | undefined)[], tokens: number): RequestSize {
  const media: MediaPart[] = [];
  for (const entry of entries) mediaIn(entry?.parts, media);
  const size = { tokens, bytes: tokens * BYTES_PER_TOKEN, images: 0, pages: 0 };
  let [fileBytes, imagePixels] = [0, 0];
  for (const part of media) {
    const { bytes, width = 0, height = 0, pages = 1 } = measureMedia(part);
    const base64Bytes = Math.ceil(bytes / 3) * 4;
    size.bytes += base64Bytes;
    if (part.medium === "image") size.images++;
    if (part.medium === "image" || part.medium === "document") size.pages += pages;
    fileBytes = Math.max(fileBytes, base64Bytes);
    imagePixels = Math.max(imagePixels, width, height);
  }
  const crowdedImagePixels = size.images > UNCROWDED_IMAGES ? imagePixels : 0;
  return { ...size, fileBytes, imagePixels, crowdedImagePixels };
}

export function measuresOf(limits: SizeLimits): SizeMeasure[] {
  return Object.keys(limits) as SizeMeasure[];
}

/** For each measure in either, the lower. */
export function lowerOf(a: SizeLimits, b: SizeLimits): SizeLimits {
  const both = { ...a, ...b };
  for (const measure of measuresOf(a))
    both[measure] = Math.min(a[measure] as number, both[measure] as number);
  return both;
}
