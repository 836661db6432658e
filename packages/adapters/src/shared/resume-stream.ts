/** Sees a stream's chunks just before its reader does. */
export interface ChunkListener<Chunk> {
  chunk(chunk: Chunk): void;
  /** Called once, however the stream ends. */
  end(): void;
}

/** The chunks that were read ahead and then the rest, each as it is asked for and untouched. */
export function resumeStream<Chunk>(
  held: readonly Chunk[],
  reader: ReadableStreamDefaultReader<Chunk>,
  watcher: ChunkListener<Chunk>,
): ReadableStream<Chunk> {
  // An error would discard chunks that wait in the stream's own queue, so they wait here.
  const waiting = [...held];
  let ended = false;
  const end = () => {
    if (!ended) watcher.end();
    ended = true;
  };
  return new ReadableStream<Chunk>(
    {
      async pull(controller) {
        if (waiting.length > 0) return controller.enqueue(waiting.shift() as Chunk);
        const { done, value } = await reader.read().catch((error: unknown) => {
          end();
          throw error;
        });
        if (ended) return;
        if (done) {
          end();
          return controller.close();
        }
        watcher.chunk(value);
        controller.enqueue(value);
      },
      cancel(reason) {
        end();
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}
