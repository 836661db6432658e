import type { Report } from "@elbowroom/background-summarizer";

/** A result, or a stream's last part, with the call's report at `providerMetadata.elbowroom`. */
export function withReport<Ending extends { providerMetadata?: object | undefined }>(
  ending: Ending,
  report: Report | undefined,
): Ending {
  if (!report) return ending;
  // Metadata is JSON, and the SDK checks that where it reaches a client. An unknown limit is null.
  const elbowroom = JSON.parse(JSON.stringify(report));
  return { ...ending, providerMetadata: { ...ending.providerMetadata, elbowroom } };
}
