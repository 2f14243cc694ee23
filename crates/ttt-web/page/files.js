// Files going out, and files and text coming in by picker, drop or paste.

import { find, make, part } from "./dom.js";
import { t } from "./words.js";

/** @import { SavedFile } from "./ttt_web.js" */

const MOST_MEBIBYTES = 256;

/**
 * Offers a file as a download, and gives what there is to say of it.
 * @param {string} name
 * @param {() => SavedFile} write Throws a sentence if there can be no such file.
 * @returns {{ said?: string, error?: string }}
 */
export function download(name, write) {
  try {
    const file = write();
    const [bytes, said] = [/** @type {Uint8Array<ArrayBuffer>} */ (file.bytes), file.note];
    file.free();
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return { said };
  } catch (error) {
    if (typeof error !== "string") throw error;
    return { error };
  }
}

/**
 * The bytes of a file, or why they cannot be had.
 * @param {Blob} file
 */
export async function readBytes(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) return t("TooLarge");
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => t("Unreadable"),
  );
}

/**
 * @param {(file: File) => Promise<void>} openFile
 * @param {(text: string, mayBeStray: boolean) => void} openText
 */
export function acceptFiles(openFile, openText) {
  const picker = find("file", HTMLInputElement);
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!data || (isTyping && !data.files.length)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    if (data.files.length) void openFile(data.files[0]);
    else if (text) openText(text, true);
  };
  picker.onchange = () => picker.files?.[0] && openFile(picker.files[0]).then(() => (picker.value = ""));
  part("open-pasted").onclick = () => openText(find("pasted", HTMLTextAreaElement).value, false);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
