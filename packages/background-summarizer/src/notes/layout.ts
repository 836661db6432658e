// How notes are written out. They are read back when a caller keeps the returned request.

/** Something that was said or done, or one passage of it. */
export interface NoteLine {
  /** Its number for `recall`. It is negative where only its order is known. */
  message: number;
  /** `User`, `Assistant (name)`, `Called` and so on. */
  label: string;
  text: string;
  /** Where a passage starts in its message. */
  offset?: number;
  /** It is a short text beside a call, which mostly says what the call will do. */
  isNarration?: boolean;
  /** It is half of a short exchange. */
  isChat?: boolean;
  /** What it would mislead without. */
  needs?: readonly NoteLine[];
  /** The same, but without what those lines need in turn. */
  leansOn?: readonly NoteLine[];
}

const TITLES = {
  narrative: "Summary",
  record: "What happened, in order",
  focus: "Excerpts on what the user asked to keep",
  plan: "The latest plan",
} as const;

export type Sections = Partial<Record<keyof typeof TITLES, string | undefined>>;

/** Keeps two of the user's requests from reading as one, where the work between them is gone. */
export const BETWEEN_REQUESTS = "(My work on that is in the notes below.)";
/** Marks where, in the record, the request that stands above the notes was made. */
export const REQUEST_ABOVE = "(the message above these notes)";
export const GAP = "[…]";

const ITEM_START = /\n(?:• |\[(?:\d+|earlier)\] )/;
const LABEL = /^((?:User|Assistant)(?: \([^)\n]*\))?|[A-Z]\w+(?: \w+){0,2}): /;
const LOOKS_OURS =
  /(^|[\n\r\v\f\u0085\u2028\u2029])(?=[\s#*>•-]{0,8}(?:==|•|\[(?:\d|earlier|user|system|assistant|message)|(?:user|human|system|developer|assistant)(?: \(.{0,64}\))?\W{0,2}:))/gi;

export function numbered(message: number, text: string): string {
  return `[${message < 0 ? "earlier" : message}] ${text}`;
}

/** Marks each line of a model's text that could pass for our heading, or for a speaker. */
export function asQuotation(text: string): string {
  return text.replace(LOOKS_OURS, "$1| ");
}

/** The chosen lines in order, with a mark wherever a passage or a turn of the user's is left out. */
export function writeRecord(all: readonly NoteLine[], chosen: ReadonlySet<NoteLine>): string {
  const items: { line: NoteLine; text: string; followsGap: boolean }[] = [];
  let followsGap = false;
  for (const [at, line] of all.entries()) {
    const { offset = 0 } = line;
    const item = items.at(-1);
    if (!chosen.has(line)) {
      followsGap ||= offset === 0 && isUsers(line);
      if (offset > 0 && item && chosen.has(all[at - 1] as NoteLine)) item.text += `${GAP}\n`;
    } else if (offset > 0 && item) item.text += line.text;
    else {
      const isMarked = item?.text.endsWith(`${GAP}\n`);
      items.push({ line, text: line.text, followsGap: followsGap && !isMarked });
      followsGap = false;
    }
  }
  const lines = items.map(({ line, text, followsGap }) => {
    const whole = text.endsWith(`${GAP}\n`) || !isUsers(line) ? text.trimEnd() : text;
    // The user's words are only indented, so that they stay whole.
    const mark = isUsers(line) ? " " : "| ";
    const safe = whole.replace(LOOKS_OURS, (edge) => edge && edge + mark);
    return `${followsGap ? `${GAP}\n` : ""}${numbered(line.message, `${line.label}: ${safe}`)}`;
  });
  return lines.join("\n");
}

export function isUsers({ label }: NoteLine): boolean {
  return label.startsWith("User");
}

export function writeSections(preamble: string, sections: Sections): string {
  const names = Object.keys(TITLES) as (keyof Sections)[];
  const written = names.flatMap((name) =>
    sections[name] ? `== ${TITLES[name]} ==\n${sections[name]}` : [],
  );
  return [preamble, ...written].join("\n\n");
}

/** What earlier notes held. Their numbers were those of another list, so they are left behind. */
export function readBack(notes: string): Sections & { lines: NoteLine[] } {
  const sections: Sections = {};
  const lines: Omit<NoteLine, "message">[] = [];
  for (const block of notes.split(/\n\n(?=== .* ==\n)/)) {
    const [heading = "", title = ""] = /^== (.*) ==(?=\n)/.exec(block) ?? [];
    const content = block.slice(heading.length);
    const items = content.split(ITEM_START).slice(1);
    if (title === TITLES.narrative) sections.narrative = content.slice(1);
    else if (title === TITLES.plan) sections.plan = items.join("\n");
    else {
      // An item of any other list is labelled by its heading.
      const listed = /user said/.test(title) ? "User" : title;
      for (const item of items) {
        const [prefix = "", label = listed] = (title === TITLES.record && LABEL.exec(item)) || [];
        lines.push({ label, text: item.slice(prefix.length) });
      }
    }
  }
  return { ...sections, lines: lines.map((line, at) => ({ ...line, message: at - lines.length })) };
}
