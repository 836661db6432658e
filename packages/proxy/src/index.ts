export { MODEL_PATH } from "./http/model-path.js";
export type { HttpAgentFor } from "./http/upstream.js";
export { routeTo } from "./http/upstream-url.js";
export type { LogEntry } from "./monitoring/log.js";
export type { Forward, Intercept, ProxyCall } from "./service/call.js";
export type { Scope } from "./service/scope.js";
export type { ServiceOptions } from "./service/settings.js";
export { type ProxyOptions, type RunningProxy, startProxy } from "./start-proxy.js";
