// Shows pushes, and opens what they are about. It caches nothing, so the page is never out of date.

const pages = async () =>
  (await clients.matchAll({ type: "window", includeUncontrolled: true })).filter(
    (page) => new URL(page.url).pathname === "/",
  );

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

async function show({ title, body, url, lang, icon }) {
  const { hash } = new URL(url);
  const isWatching = (await pages()).some((page) => page.focused);
  // News of one job or conversation takes the place of the last.
  const options = { body, lang, icon, tag: hash, data: hash, renotify: true, silent: isWatching };
  await registration.showNotification(title, options);
  // The page has told them itself. Browsers end a subscription whose pushes show nothing at all.
  if (isWatching) for (const it of await registration.getNotifications({ tag: hash })) it.close();
}

async function open(hash) {
  const [page] = await pages();
  if (!page) return clients.openWindow(`/${hash}`);
  page.postMessage({ hash });
  return page.focus();
}
