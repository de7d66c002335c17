// The service worker. It keeps no copy of the page, and only speaks up when the page cannot be fetched,
// or a notification comes.

const OFFLINE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Offline - Noughts</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5">
<main style="max-width: 20rem; margin: 25vh auto 0; font: 1.1rem/1.4 system-ui, sans-serif; text-align: center">
<h1>Noughts is offline</h1><p>This device is offline, or the server is down. Your games are kept.</p>
<p>This page tries again by itself.</p></main>`;

const sayOffline = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });

const worker = /** @type {any} */ (self);

/** @param {{title: string, body: string, address: string, tag: string, waiting: number}} message */
const notify = ({ title, body, address, tag, waiting }) => Promise.all([
  worker.registration.showNotification(title, { body, tag, renotify: true, data: address, icon: "icon-192.png" }),
  navigator.setAppBadge?.(waiting).catch(() => {}),
]);

/**
 * A tab that is open already is used, unless it is a projector.
 * @param {string} address
 */
async function show(address) {
  const url = new URL(`?${address}`, worker.registration.scope).href;
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find((/** @type {{url: string}} */ each) => !new URL(each.url).searchParams.has("tournament"));
  await tab?.focus().catch(() => {});
  return tab ? tab.navigate(url) : worker.clients.openWindow(url);
}

addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
addEventListener("push", (/** @type {any} */ event) => event.waitUntil(notify(event.data.json())));

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && new URL(url).pathname.endsWith("/")) event.respondWith(fetch(event.request).catch(sayOffline));
});
