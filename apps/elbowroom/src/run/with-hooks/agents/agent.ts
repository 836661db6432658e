import type { AgentName } from "@elbowroom/logs";

/** How and where an agent is about to start. */
export interface Start {
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
}

/** What we change for one launch. */
export interface Launch {
  args: string[];
  env: Record<string, string>;
  /** Called once the agent has ended. */
  finish?(): void;
}

/** Files that last as long as this launch. */
export interface Scratch {
  write(name: string, text: string): string;
}

/** One agent's own settings and hooks. A `target` is the size at which it is to compact. */
export interface HookedAgent {
  log: AgentName;
  /** What the user has chosen, as far as it shows before the agent starts. */
  read(start: Start): {
    model: string | undefined;
    /** Whether to leave the size alone unless `--target` names one, as when the user has set it. */
    keepsOwnSize: boolean;
    /** A warning for a user who names one. */
    ifSizeIsSet?: string;
    /** Whether it shows no line from a hook, as most do not when they print and exit. */
    hidesLines: boolean;
    /** Why it has to start exactly as it was given, if it has to. */
    leftAlone?: string | false | undefined;
  };
  launch(start: Start, target: number | undefined, scratch: Scratch): Launch;
  /** The same for good: where each text belongs. */
  settings(start: Start, target: number | undefined): Record<string, string>;
  /** What to do if its hooks did not run. */
  ifHooksDidNotRun: string;
}
