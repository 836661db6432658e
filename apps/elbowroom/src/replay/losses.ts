import { formatCount, plural } from "../format.js";
import type { Fact } from "./measures/facts.js";
import type { ReplayResult } from "./result.js";

/** One kind of thing that was forgotten, with a line for each. */
export interface Loss {
  heading: string;
  lines: string[];
}

export function findLosses({ actions, forgottenActions, facts }: ReplayResult): Loss[] {
  const loss = (lines: string[], heading: string): Loss => ({
    heading: `${heading}: ${formatCount(lines.length)}`,
    lines,
  });
  const told = ({ question, answer }: Fact) => (answer ? `${question} → ${answer}` : question);
  const ofActions = loss(
    forgottenActions.map((action) => `message ${action.index}: ${action.name} ${action.arguments}`),
    `Of ${plural(actions, "action")}, no longer in view at the last step`,
  );
  if (facts.length === 0) return [ofActions];
  const unkept = facts.filter(({ kept, whenAsked }) => kept < 1 && whenAsked);
  const lost = facts.filter(({ whenAsked }) => !whenAsked);
  return [
    ofActions,
    loss(
      unkept.map(told),
      `Of ${plural(facts.length, "fact")}, not always in view, but there when asked for`,
    ),
    loss(lost.map(told), `Of ${plural(facts.length, "fact")}, not in view even when asked for`),
  ];
}
