// The dialog of the room on show: its link, its code and its QR code, and the player's name in it.

import { find, part } from "./dom.js";
import { preferences } from "./preferences.js";
import { offerLink } from "./share.js";

/** @import { Send } from "./send.js" */
/** @import { Room } from "./types.js" */

/**
 * @param {Room} room
 * @param {Send} send
 */
export function prepareInvitation({ code, link, about_link, name }, send) {
  const [field, report] = [find("room-name", HTMLInputElement), part("invite-done")];
  offerLink(link, ["room-link", "room-copy", "room-send"], report);
  part("about-room").textContent = about_link;
  part("room-code").textContent = code;
  find("room-qr", HTMLImageElement).src = `live/${code}/qr.svg?site=${encodeURIComponent(link.split("#")[0])}`;
  part("room-name-label").hidden = name === null;
  field.value = name ?? "";
  const rename = () => {
    if (field.value === name || name === null) return true;
    const { error } = send({ name: field.value });
    report.textContent = error ?? "";
    if (!error) preferences.set("name", (name = field.value));
    return !error;
  };
  field.onchange = rename;
  part("invite-form").onsubmit = (event) => {
    event.preventDefault();
    if (rename()) find("invite", HTMLDialogElement).close("done");
  };
}
