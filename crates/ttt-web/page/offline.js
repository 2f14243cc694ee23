// Installs the service worker, and says when it has brought a new version.

import { showBanner } from "./banner.js";
import { t } from "./words.js";

export function keepOffline() {
  // There is none without HTTPS, or in some private windows. The game needs none.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const script = new URL("service-worker.js", location.href).href;
  // A copy of the site in a folder above may be in charge so far.
  let isFirst = workers.controller?.scriptURL !== script;
  workers.addEventListener("controllerchange", () => {
    if (!isFirst) showBanner(t("NewVersion"), { label: t("Reload"), run: () => location.reload() });
    isFirst = false;
  });
  workers.register(script).catch(() => {});
}
