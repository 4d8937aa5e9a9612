// The page's side of the worker. Requests take turns, and Stop ends the one that is running.
import type { Report } from "./worker.ts";

export type Answer = { error?: string; restart?: boolean };
type Listeners = {
  onStatus: (words: string, progress?: number) => void;
  onText?: (text: string) => void;
  signal?: AbortSignal;
  readsFile?: boolean;
};

let worker: Worker | undefined;
let turn: Promise<unknown> = Promise.resolve();
let waiting = 0;

export const isStarted = () => worker !== undefined;

function send(
  request: object,
  { onStatus, onText, signal, readsFile }: Listeners,
): Promise<Answer> {
  if (!worker) onStatus("Loading Python…", 0);
  const current = worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    const finish = (answer: Answer) => {
      signal?.removeEventListener("abort", stop);
      if (answer.restart) { // Only ending the worker can end a loop, or give memory back.
        current.terminate();
        worker = undefined;
      }
      current.onmessage = null;
      resolve(answer);
    };
    const stop = () => finish({ restart: true });
    signal?.addEventListener("abort", stop);
    current.onerror = () =>
      finish({ error: "Python could not start. Check your connection, and retry.", restart: true });
    current.onmessage = ({ data: { progress, text, answer, failure } }: MessageEvent<Report>) => {
      if (progress) onStatus(progress < 1 ? "Loading Python…" : "Starting Python…", progress);
      if (text !== undefined) onText?.(text);
      if (answer) finish(JSON.parse(answer));
      if (failure) finish({ error: failure, restart: true });
    };
    current.postMessage([JSON.stringify(request), readsFile]);
  });
}

export function ask<T>(request: object, listeners: Listeners): Promise<Answer & Partial<T>> {
  const { signal, onStatus } = listeners;
  if (waiting++) onStatus("Waiting for other code on this page to finish…");
  turn = turn.then(() => signal?.aborted ? {} : send(request, listeners)).finally(() => waiting--);
  const stopped = new Promise((resolve) =>
    signal?.addEventListener("abort", () => resolve({ error: "Stopped." }))
  );
  return Promise.race([stopped, turn]) as Promise<Answer & Partial<T>>;
}
