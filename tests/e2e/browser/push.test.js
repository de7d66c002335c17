// Notifications, from the page's offer to the worker's notice. The push service is a mock on loopback,
// and the browser's own PushManager is never called.
import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import ece from "http_ece";
import { Server, button, certify, hurry, launch, onScreen, press, says, slowFriends, square } from "./support.js";

function checkSignature(authorization, origin) {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const [x, y] = [1, 33].map((start) => Buffer.from(key, "base64url").subarray(start, start + 32).toString("base64url"));
  const signer = { key: createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } }), dsaEncoding: "ieee-p1363" };
  const { aud, sub, exp } = JSON.parse(Buffer.from(claims, "base64url"));
  assert.ok(verify("sha256", Buffer.from(`${header}.${claims}`), signer, Buffer.from(signature, "base64url")));
  assert.deepEqual([JSON.parse(Buffer.from(header, "base64url")).alg, aud, sub], ["ES256", origin, "mailto:host@example.org"]);
  assert.ok(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 24 * 3600);
  return key;
}

/** A server, and a push service that has one device. `next` gives what that device is sent next. */
async function serve(t) {
  const server = new Server();
  const [chain, key] = certify(server.folder);
  const service = createServer({ cert: readFileSync(chain), key: readFileSync(key) }).listen(0, "127.0.0.1");
  const requests = on(service, "request");
  const [device, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
  await once(service, "listening");
  const host = `localhost:${service.address().port}`;
  server.flags = ["--push", "mailto:host@example.org", "--push-hosts", host];
  server.env = { ...process.env, SSL_CERT_FILE: chain };
  await server.start();
  t.after(async () => {
    await server.close();
    service.close();
  });
  const next = async () => {
    const [request, response] = (await requests.next()).value;
    const text = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey: device, authSecret: auth }).toString();
    response.writeHead(201).end();
    return { text, signer: checkSignature(request.headers.authorization, `https://${host}`), ...JSON.parse(text) };
  };
  const keys = { p256dh: device.generateKeys("base64url"), auth };
  return { server, next, subscription: { endpoint: `https://${host}/send/phone`, keys } };
}

function stubPush(subscription) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.signer = applicationServerKey;
    return { toJSON: () => subscription };
  };
  Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
}

/** Resolves once the server has answered. */
const setHidden = (page, isHidden) => page.evaluate((hides) => new Promise((resolve) => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    WebSocket.prototype.send = send;
    this.addEventListener("message", ({ data }) => data.includes("pong") && resolve());
    send.call(this, text);
  };
  window.isHidden = hides;
  document.dispatchEvent(new Event("visibilitychange"));
}), isHidden);

async function move(page, number) {
  await page.locator(`.square.offered[data-number="${number}"]`).click();
  await press(page, "Play");
  await page.locator(`.square.last[data-number="${number}"]`).waitFor();
}

/**
 * Returns a function that hands a message to the page's worker, as the browser would, and waits until it is shown.
 * Chromium may discard a notification if the list of them is read while it is being shown.
 */
async function reachWorker(page, origin) {
  const devtools = await page.context().newCDPSession(page);
  const updated = new Promise((resolve) => devtools.once("ServiceWorker.workerRegistrationUpdated", resolve));
  await devtools.send("ServiceWorker.enable");
  const { registrations: [{ registrationId }] } = await updated;
  const [worker] = page.context().serviceWorkers();
  return async (data) => {
    await worker.evaluate(() => {
      self.shown = new Promise((resolve) => {
        self.registration.showNotification = (...details) =>
          Object.getPrototypeOf(self.registration).showNotification.apply(self.registration, details).then(resolve);
      });
    });
    await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
    await worker.evaluate(() => self.shown);
  };
}

async function expectNotices(page, wanted) {
  const list = () => page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => `${title}: ${body}`));
  const deadline = Date.now() + 30_000;
  while (String(await list()) !== String(wanted) && Date.now() < deadline) continue;
  assert.deepEqual(await list(), wanted);
}

test("the page offers notifications after a slow move, and is told only what it does not show", async (t) => {
  const { server, next, subscription } = await serve(t);
  const browser = await launch({}, "chromium"); // The headless shell shows no notifications.
  t.after(() => browser.close());
  const [alice, bob] = [await browser.newPage(), await browser.newPage({ permissions: ["notifications"] })];
  for (const page of [alice, bob]) {
    await hurry(page);
    await page.context().addInitScript(stubPush, subscription);
  }
  await alice.goto(server.url);
  await slowFriends(alice, bob);
  await press(bob, "Menu");
  assert.equal(await bob.getByText(/Notif/).count(), 0);
  await press(bob, "Close");
  await move(bob, 5);
  await press(bob, "Notify me", "Menu");
  await bob.getByRole("switch", { name: "Notifications", checked: true }).waitFor();
  await press(bob, "Close");

  await move(alice, 1); // Bob sees this one.
  await move(bob, 2);
  await setHidden(bob, true);
  await move(alice, 4);
  const first = await next();
  assert.deepEqual([first.body, first.waiting], ["It is your move against Alice. 3 days left.", 1]);
  assert.equal(first.signer, await bob.evaluate(() => window.signer));
  const deliver = await reachWorker(bob, new URL(server.url).origin);
  await deliver(first.text);
  await expectNotices(bob, ["Your move: It is your move against Alice. 3 days left."]);

  await press(alice, "End the game", "Resign and stay");
  await deliver((await next()).text);
  await expectNotices(bob, ["The game is over: Alice resigned. You win!"]);

  await press(bob, "Back");
  await onScreen(bob, "HOME");
  await bob.context().serviceWorkers()[0].evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const tap = new self.NotificationEvent("notificationclick", { notification });
    tap.waitUntil = () => {}; // The browser allows that only for a real tap.
    self.dispatchEvent(tap);
  });
  await says(bob, "Alice resigned.");
  await expectNotices(bob, []);

  await press(bob, "Menu");
  await bob.getByRole("switch", { name: "Notifications", checked: true }).click();
  await bob.getByRole("switch", { name: "Notifications", checked: false }).waitFor();
  await bob.reload();
  await square(bob, 5).waitFor();
  assert.equal(await button(bob, "Notify me").count(), 0);
});
