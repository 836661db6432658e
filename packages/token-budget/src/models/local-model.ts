/** Ollama's tags, as in `qwen3:8b` or `mistral:latest`, and files' names. Its cloud has such tags too. */
const LOCAL_NAME =
  /:(?:latest|(?:e|\d+x)?\d+(?:\.\d+)?[bm](?:-[\w.-]+)?|i?q\d\w*)(?<!cloud)$|\.gguf$/i;

/**
 * Whether a name is that of a model on someone's own machine. Its server decides its window, which
 * is often far below the catalog's.
 */
export function isLocalModel(name: string | undefined): boolean {
  return LOCAL_NAME.test(name?.slice(-100) ?? "");
}
