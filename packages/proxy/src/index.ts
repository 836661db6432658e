export type { Forward, Intercept, ProxyCall } from "./calls/call.js";
export { MODEL_PATH } from "./http/model-path.js";
export type { HttpAgentFor } from "./http/upstream.js";
export { routeTo } from "./http/upstream-url.js";
export type { LogEntry } from "./monitoring/log.js";
export type { Scope, ServiceOptions } from "./settings.js";
export { type ProxyOptions, type RunningProxy, startProxy } from "./start-proxy.js";
