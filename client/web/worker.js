// The service worker. It keeps no copy of the page, and only speaks up when the page cannot be fetched.

const OFFLINE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Offline - Noughts</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5">
<main style="max-width: 20rem; margin: 25vh auto 0; font: 1.1rem/1.4 system-ui, sans-serif; text-align: center">
<h1>Noughts is offline</h1><p>This device is offline, or the server is down. Your games are kept.</p>
<p>This page tries again by itself.</p></main>`;

const sayOffline = () => new Response(OFFLINE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });

addEventListener("install", () => /** @type {any} */ (self).skipWaiting());
addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && new URL(url).pathname.endsWith("/")) event.respondWith(fetch(event.request).catch(sayOffline));
});
