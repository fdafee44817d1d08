import { find } from "./dom.js";

/**
 * Copies a link to the clipboard, and shows it in case that is refused. Resolves to whether it was copied.
 * @param {string} fragment
 * @param {string} purpose a sentence about what it opens, or nothing
 */
export async function shareLink(fragment, purpose) {
  const link = find("#link", HTMLInputElement);
  link.value = new URL(`#${fragment}`, location.href).href;
  find("#shared", HTMLElement).hidden = false;
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  find("#shared-note", HTMLElement).textContent =
    `${copied ? "Copied" : "Copy this link"}. ${purpose} Someone with their own copy of this page can load it under “Paste or resize”.`;
  return copied;
}

export function hideLink() {
  find("#shared", HTMLElement).hidden = true;
}
