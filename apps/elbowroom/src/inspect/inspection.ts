import type { Change, FormatName } from "@elbowroom/messages";
import type { Recording } from "../input/load-recording.js";
import type { Breakdown } from "./breakdown.js";
import type { PlacedProblem } from "./problems.js";

/** All that `inspect` found. This is what `--json` prints. */
export interface Inspection extends Breakdown {
  file: string;
  source: Recording["source"];
  format: FormatName;
  model: string | null;
  messages: number;
  window: number | null;
  problems: PlacedProblem[];
  copy?: {
    path: string;
    messages: number;
    tokens: number;
    changes: Change[];
    problems: PlacedProblem[];
  };
  notes: string[];
  warnings: string[];
}
