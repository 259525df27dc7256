// Adds scripts and stylesheets to the page.

// A weak signal hangs a request rather than failing it.
const DOWNLOAD_MS = 20_000;
const PROBE_MS = 3_000;

/** Resolves once the file is in the page. After a failure, it can be asked for again. */
export async function addFile(address: string): Promise<void> {
  const element = address.includes(".css")
    ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: address })
    : Object.assign(document.createElement("script"), { src: address });
  await new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error(`${address} could not be downloaded.`));
    setTimeout(element.onerror, DOWNLOAD_MS);
    document.head.append(element);
  });
}

/** Whether the server answers that it no longer has the file. */
export function isGone(address: string): Promise<boolean> {
  const request = new AbortController();
  setTimeout(() => request.abort(), PROBE_MS);
  return fetch(address, { method: "HEAD", signal: request.signal }).then(
    ({ status }) => status === 404,
    () => false,
  );
}
