import type { LanguageModelMiddleware } from "ai";

// Taken from the installed AI SDK, so that one build fits each of its major versions.
type WrapArguments = Parameters<NonNullable<LanguageModelMiddleware["wrapGenerate"]>>[0];

export type Model = WrapArguments["model"];
export type Params = WrapArguments["params"];
export type Message = Params["prompt"][number];
export type GenerateResult = Awaited<ReturnType<WrapArguments["doGenerate"]>>;
export type StreamResult = Awaited<ReturnType<WrapArguments["doStream"]>>;
export type StreamPart = StreamResult["stream"] extends ReadableStream<infer Part> ? Part : never;
