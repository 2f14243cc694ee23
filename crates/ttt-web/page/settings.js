// The dialog for the language and the look of the board. Nothing changes until it is saved.

import { find } from "./dom.js";
import { KEYS, local } from "./local.js";
import { preferences } from "./preferences.js";
import { t } from "./words.js";

/** @import { Send } from "./send.js" */
/** @import { Choices } from "./types.js" */

/**
 * @param {Choices} choices
 * @param {Send} send
 */
export function prepareSettings(choices, send) {
  const form = find("settings-form", HTMLFormElement);
  const [language, pieces, rows] = form.querySelectorAll("select");
  const languages = choices.languages.map(([lang, name]) => Object.assign(new Option(name, lang), { lang }));
  language.replaceChildren(new Option(t("AsTheSystem"), ""), ...languages);
  const chosen = (language.value = preferences.get("language"));
  pieces.value = preferences.get("stones") ? "stones" : "marks";
  rows.value = choices.rows;
  form.onsubmit = (event) => {
    event.preventDefault();
    preferences.set("language", language.value);
    preferences.set("stones", pieces.value === "stones");
    local.set(KEYS.rows, rows.value);
    send({ stones: pieces.value === "stones" });
    send({ rows: rows.value });
    // A reload comes back to the same place, with all its words new.
    if (language.value !== chosen) location.reload();
    else find("settings", HTMLDialogElement).close("done");
  };
}
