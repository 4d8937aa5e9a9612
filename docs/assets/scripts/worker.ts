// Python lives here, off the page's thread. A request and its answer are JSON.
import type { loadPyodide } from "pyodide";

export type Report = { progress?: number; text?: string; answer?: string; failure?: string };
const report = (message: Report) => postMessage(message);
const network = fetch.bind(globalThis);
const here = (address: string) => new URL(address, import.meta.url).href;

async function get(address: string, options?: RequestInit): Promise<Response> {
  const response = await network(here(address), options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Pyodide reports no progress and can hang on a failed download, so we fetch its files for it. */
async function download(sizes: Record<string, number>): Promise<Map<string, Blob>> {
  const total = Object.values(sizes).reduce((a, b) => a + b);
  let received = 0;
  const files = Object.keys(sizes).map(async (address) => {
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, onward) {
        report({ progress: (received += chunk.length) / total });
        onward.enqueue(chunk);
      },
    });
    const blob = await new Response((await get(address)).body!.pipeThrough(counter)).blob();
    const type = address.endsWith(".wasm") ? "application/wasm" : "";
    return [here(address), new Blob([blob], { type })] as const;
  });
  return new Map(await Promise.all(files));
}

async function start() {
  const { folder, sizes, info, forFiles } = await (await get("python.json", { cache: "no-cache" }))
    .json();
  const [files, module] = await Promise.all([
    download(sizes),
    import(here(folder + "pyodide.mjs")),
  ]);
  globalThis.fetch = (address) => Promise.resolve(new Response(files.get(String(address))));
  const python = await (module.loadPyodide as typeof loadPyodide)({
    indexURL: here(folder),
    packageBaseUrl: here(folder),
    lockFileContents: { info, packages: {} },
    packages: [...files.keys()].filter((address) => address.endsWith(".whl")),
    stdout: () => {},
  });
  const ours = [...files].find(([address]) => address.includes("/python/book-"))![1];
  python.unpackArchive(await ours.arrayBuffer(), "zip");
  files.clear();
  let canReadFiles = false;
  return {
    answer: python.pyimport("inpage.requests").answer,
    /** Few readers open a file, so what that needs is fetched only then. */
    async prepareForFiles() {
      if (!canReadFiles) python.unpackArchive(await (await get(forFiles)).arrayBuffer(), "zip");
      canReadFiles = true;
    },
  };
}

const started = start();
onmessage = async ({ data: [request, readsFile] }: MessageEvent<[string, boolean]>) => {
  let failure = "Python could not be loaded. Check your connection, and try again.";
  try {
    const { answer, prepareForFiles } = await started;
    if (readsFile) await prepareForFiles();
    failure = "Python crashed, perhaps for lack of memory. Try again with less data or recursion.";
    report({ text: "" });
    report({ answer: answer(request, (text: string) => report({ text })) });
  } catch {
    report({ failure });
  }
};
