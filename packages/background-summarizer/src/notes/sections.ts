// A summary's layout. It is read back when a caller keeps the returned request as its history.

const TITLES = {
  narrative: "Summary",
  said: "What the user said, oldest first",
  changed: "Files changed",
  read: "Files read",
  actions: "Latest calls and how they ended",
  errors: "Errors in tool output",
  remarks: "The assistant's latest remarks",
  names: "Names in recent use",
} as const;

export type Section = keyof typeof TITLES;
export type Notes = Record<Section, string[]>;

const SECTIONS = Object.keys(TITLES) as Section[];
const BULLET = "• ";
export const PREAMBLE =
  "Notes on earlier messages, which were removed to make room. Carry on from here.";

export function emptyNotes(): Notes {
  return {
    narrative: [],
    said: [],
    changed: [],
    read: [],
    actions: [],
    errors: [],
    remarks: [],
    names: [],
  };
}

export function headingOf(section: Section): string {
  return `== ${TITLES[section]} ==`;
}

export function formatNotes(notes: Notes): string {
  const sections = SECTIONS.filter((section) => notes[section].length > 0).map((section) => {
    const bullet = section === "narrative" ? "" : BULLET;
    return [headingOf(section), ...notes[section].map((item) => bullet + asText(item))].join("\n");
  });
  return [PREAMBLE, ...sections].join("\n\n");
}

export function parseNotes(text: string): Notes {
  const notes = emptyNotes();
  for (const block of text.split(/\n\n(?=== .* ==\n)/)) {
    const section = SECTIONS.find((name) => block.startsWith(`${headingOf(name)}\n`));
    if (!section) continue;
    const content = block.slice(headingOf(section).length);
    notes[section] =
      section === "narrative" ? [content.slice(1)] : content.split(`\n${BULLET}`).slice(1);
  }
  return notes;
}

/** Indents a line that would read as our own heading or bullet, so quoted text stays text. */
function asText(item: string): string {
  return item.replace(/\n(?=• |== )/g, "\n ");
}
