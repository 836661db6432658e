import type { FormatName } from "@elbowroom/messages";

export interface InspectFlags {
  model?: string;
  window?: number;
  format?: FormatName;
  fix?: boolean;
  fit?: number;
  output?: string;
  json?: boolean;
}
