// The service worker. It keeps one release of the app whole, and never touches the API.

declare const self: ServiceWorkerGlobalScope;
/** The server writes this in front of the script. */
declare const RELEASE: {
  version: string;
  page: string;
  headers: Record<string, string>;
  files: string[];
};

const CACHE = `fieldapp-${RELEASE.version}`;
const APP_PATHS = /^\/(roll|join|b\/[^/]+|play\/.+)?$/;

/** Rejects unless every file is there at the end. The browser may have dropped some. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of RELEASE.files) {
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  }
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// A new release waits for the app to be closed, or for the player to ask for it.
self.oninstall = (event) => event.waitUntil(fill());
self.onactivate = (event) => event.waitUntil(takeOver());

self.onmessage = (event) => {
  if (event.data === "update") void self.skipWaiting();
  const reply = (ready: boolean) => () => event.ports[0]?.postMessage(ready);
  if (event.data === "check") event.waitUntil(fill().then(reply(true), reply(false)));
};

self.onfetch = (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.mode === "navigate" && APP_PATHS.test(pathname)) {
    const headers = { ...RELEASE.headers, "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.page, { headers }));
  } else if (RELEASE.files.includes(pathname + search)) {
    const kept = caches.match(request, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
};

export {};
