// A summary's layout. It is read back when a caller keeps the returned request as its history.

const TITLES = {
  narrative: "Summary",
  events: "What happened, in order",
  read: "Files read",
  focus: "Excerpts on what the user asked to keep",
  plan: "The latest plan",
  failing: "Failed when last run",
  running: "Still running",
  names: "Names in recent use",
} as const;

const LABELS = ["User", "Assistant", "Changed", "Deleted", "Moved", "Ran"] as const;

/** One line of the account of what happened. */
export interface Happening {
  /** Its number for `recall`. It is negative where only its order is known. */
  message: number;
  label: (typeof LABELS)[number];
  text: string;
}

export type Section = keyof typeof TITLES;
/** The lines of each section. `narrative` and `plan` hold one text. */
export type Notes = Record<Section, string[]>;

// The first release wrote these as lists of their own.
const LISTED_TITLES: Record<string, Happening["label"]> = {
  "What the user said, oldest first": "User",
  "Files changed": "Changed",
  "Latest calls and how they ended": "Ran",
  "Errors in tool output": "Ran",
  "The assistant's latest remarks": "Assistant",
};
const ITEM_START = /\n(?:• |\[(?:\d+|earlier)\] )/;
const LOOKS_OURS =
  /(^|[\n\r\v\f\u0085\u2028\u2029])(?=[\s#*>•-]{0,8}(?:==|•|\[(?:\d|earlier|user|system|assistant|message)|(?:user|human|system|developer|assistant)\W{0,2}:))/gi;

export function headingOf(section: Section): string {
  return `== ${TITLES[section]} ==`;
}

export function numbered(message: number, text: string): string {
  return `[${message < 0 ? "earlier" : message}] ${text}`;
}

/** The user's words are only indented, so that they stay whole. */
export function lineOf({ message, label, text }: Happening): string {
  return numbered(message, `${label}: ${text.replace(LOOKS_OURS, (edge) => edge && `${edge} `)}`);
}

/** Marks each line of a model's text that could pass for our heading, or for a speaker. */
export function asQuotation(text: string): string {
  return text.replace(LOOKS_OURS, "$1| ");
}

export function formatNotes(preamble: string, notes: Notes): string {
  const sections = (Object.keys(TITLES) as Section[])
    .filter((section) => notes[section].length > 0)
    .map((section) => [headingOf(section), ...notes[section]].join("\n"));
  return [preamble, ...sections].join("\n\n");
}

/** What earlier notes held. Their numbers were those of another list, so they are left behind. */
export function parseNotes(text: string): { notes: Notes; events: Happening[] } {
  const notes = Object.fromEntries(Object.keys(TITLES).map((key) => [key, []])) as unknown as Notes;
  const events: Omit<Happening, "message">[] = [];
  for (const block of text.split(/\n\n(?=== .* ==\n)/)) {
    const [heading = "", title = ""] = /^== (.*) ==(?=\n)/.exec(block) ?? [];
    const content = block.slice(heading.length);
    const items = content.split(ITEM_START).slice(1);
    const section = (Object.keys(TITLES) as Section[]).find((name) => TITLES[name] === title);
    if (section) notes[section] = section === "narrative" ? [content.slice(1)] : items;
    for (const item of items) {
      const label = section === "events" && LABELS.find((name) => item.startsWith(`${name}: `));
      if (label) events.push({ label, text: item.slice(label.length + 2) });
      else if (Object.hasOwn(LISTED_TITLES, title))
        events.push({ label: LISTED_TITLES[title] as Happening["label"], text: item });
    }
  }
  return { notes, events: events.map((event, at) => ({ ...event, message: at - events.length })) };
}
