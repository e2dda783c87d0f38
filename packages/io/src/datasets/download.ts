/** No data set's file or archive comes near this size, so an endless answer is cut off. */
const MOST_BYTES = 64e6;

/**
 * The body at an address. It may take any time as long as bytes keep coming, but no silence may pass `patience` ms.
 *
 * @throws Error with a short reason as its message.
 */
export async function download(url: string, patience: number): Promise<Buffer> {
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(new Error(`no answer for ${patience / 1000} s`)), patience);
  try {
    const response = await fetch(url, { signal: controller.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    silence.refresh();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      silence.refresh();
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error('the answer is far too long');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    // fetch says only "fetch failed" or "terminated", and keeps the reason as the cause.
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    throw cause ? new Error(`the connection failed with ${cause.code ?? cause.message}`) : error;
  } finally {
    clearTimeout(silence);
    controller.abort();
  }
}

/** The named files in a zip archive, from whichever of its folders. */
export async function unzip(archive: Uint8Array, names: readonly string[]): Promise<(Uint8Array | undefined)[]> {
  const { unzipSync } = await import('fflate');
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const files = unzipSync(archive, {
    filter: ({ name, originalSize }) => names.includes(nameOf(name)) && originalSize <= MOST_BYTES,
  });
  return names.map((name) => Object.entries(files).find(([path]) => nameOf(path) === name)?.[1]);
}
