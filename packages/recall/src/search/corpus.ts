import type { Section } from "../sections.js";
import type { Piece } from "./pieces.js";

/** All the pieces of a history, in order. A piece is known by its place here. */
export class Corpus {
  readonly pieces: Piece[] = [];
  /** For each piece, the place of its section. */
  readonly owners: number[] = [];
  /** For each section, the place of its first piece; and then their number. */
  readonly #starts = [0];
  /** For each piece, the size of all before it. */
  readonly #sizes = [0];

  constructor(
    readonly sections: readonly Section[],
    index: (text: string, section: number) => readonly Piece[],
  ) {
    sections.forEach(({ text, isSearch }, section) => {
      for (const piece of isSearch ? [] : index(text, section)) {
        this.#sizes.push((this.#sizes[this.pieces.length] as number) + piece.size);
        this.pieces.push(piece);
        this.owners.push(section);
      }
      this.#starts.push(this.pieces.length);
    });
  }

  firstOf(section: number): number {
    return this.#starts[section] as number;
  }

  endOf(section: number): number {
    return this.#starts[section + 1] as number;
  }

  ownerOf(piece: number): number {
    return this.owners[piece] as number;
  }

  sectionOf(piece: number): Section {
    return this.sections[this.ownerOf(piece)] as Section;
  }

  /** The size of the pieces from one up to another. */
  distance(from: number, to: number): number {
    return (this.#sizes[to] as number) - (this.#sizes[from] as number);
  }

  /** Whether a piece goes on from the one before it, in the same section. */
  continues(piece: number): boolean {
    return (
      this.owners[piece - 1] === this.owners[piece] &&
      this.pieces[piece - 1]?.end === this.pieces[piece]?.start
    );
  }

  /** The text from one piece to a later one of the same section. */
  textOf(first: number, last = first): string {
    const [from, to] = [this.pieces[first], this.pieces[last]] as [Piece, Piece];
    return this.sectionOf(first).text.slice(from.start, to.end);
  }
}
