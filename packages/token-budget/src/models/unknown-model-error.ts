import { ElbowroomError } from "@elbowroom/messages";

/** A budget was asked for, and nothing says how large the model's window is. */
export class UnknownModelError extends ElbowroomError {
  static override readonly code = "UNKNOWN_MODEL";
  declare readonly code: "UNKNOWN_MODEL";
  /** The name that was given, if any. */
  readonly model: string | undefined;

  constructor(model: string | undefined) {
    const problem =
      model === undefined
        ? "No model was named. Pass `model`, or"
        : `The model ${JSON.stringify(model)} is not in the catalog. Check its spelling, or pass`;
    super("UNKNOWN_MODEL", `${problem} its window in tokens, such as \`contextWindow: 128000\`.`);
    this.name = "UnknownModelError";
    this.model = model;
  }
}
