export interface ProxyFlags {
  upstream: string;
  port: number;
  host: string;
  window?: number;
  store: string;
  summarizer: "model" | "extractive";
  summaryModel?: string;
  waitSeconds?: number;
  maxBodyMb: number;
  drainSeconds: number;
  allowOrigin?: string[];
}
