/** A request's size, in every way that a provider limits. */
export interface RequestSize {
  tokens: number;
  /** The inline files as base64, and a guess at the rest. */
  bytes: number;
  images: number;
  /** Documents' pages and images together. */
  pages: number;
  /** The largest file, as base64. */
  fileBytes: number;
  /** The longest side of any image. */
  imagePixels: number;
  /** The same where there are many images, and otherwise 0. */
  crowdedImagePixels: number;
}

export type SizeMeasure = keyof RequestSize;

export function measuresOf(sizes: Partial<RequestSize>): SizeMeasure[] {
  return Object.keys(sizes) as SizeMeasure[];
}
