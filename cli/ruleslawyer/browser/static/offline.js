// Has the service worker keep the site, and takes an update when the user agrees.
import { offerUpdate } from "./notices.js";

// Missing on a plain http address other than localhost, where the site still works while it is online.
const { serviceWorker } = navigator;
let registered = false;

// Called once the page has started, so that a first visit does not download its files twice at a time.
export async function keepOffline() {
  if (registered || !serviceWorker) return;
  registered = true;
  const registration = await serviceWorker.register("service-worker.js").catch(console.warn);
  if (!registration) return;
  const offer = () => {
    if (registration.waiting && serviceWorker.controller) offerUpdate(() => registration.waiting?.postMessage("take over"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
  // A page on the home screen is seldom loaded anew. Offline, the look fails and nothing is lost.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

// Every open tab reloads, as the files of its version are gone. The page saves its table at each change.
let controlled = Boolean(serviceWorker?.controller);
serviceWorker?.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});
// A kept version that cannot start must still be able to give way to the next.
if (controlled) keepOffline();
