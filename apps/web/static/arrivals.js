/** @file Games that come from outside: a link, a day, a file opened with the app, or something shared. */

/** Where sw.js leaves what was shared. */
const SHARED = "surefoot shared";

/**
 * @param {(file: File) => void} open
 * @param {(day: string, query: string) => void} openDaily
 */
export function onArrival(open, openDaily) {
  // The address is cleared, so that a reload resumes the game rather than starting it over.
  const followAddress = () => {
    const { hash, search, pathname } = location;
    if (hash || search) history.replaceState(null, "", pathname);
    if (hash) open(new File([hash.slice(1)], ""));
    const day = new URLSearchParams(search).get("daily");
    if (day !== null) openDaily(day, search);
    if (search === "?shared" && isSecureContext) takeShared().then((file) => file && open(file));
  };
  followAddress();
  addEventListener("hashchange", followAddress);

  Reflect.get(window, "launchQueue")?.setConsumer(
    (/** @type {{ files: FileSystemFileHandle[] }} */ { files }) => files[0]?.getFile().then(open),
  );
}

async function takeShared() {
  const content = await (await caches.match("shared", { cacheName: SHARED }))?.blob();
  await caches.delete(SHARED);
  return content && new File([content], "", { type: content.type });
}
