import { find } from "./dom.js";

/** Gives the focus to what the keyboard mostly works: the open dialog's text, a quiz's grid, or the Play button. */
export function focusMainControl() {
  const controls = ["#paste", "#grid", "#play"].map((id) => find(id, HTMLElement));
  controls.find((control) => control.checkVisibility())?.focus({ preventScroll: true });
}

/** A control that is removed, hidden or disabled would drop the keyboard's focus, so the main control takes it. */
export function catchDroppedFocus() {
  /** @type {Element} */
  let focused = document.body;
  addEventListener("focusin", () => {
    focused = document.activeElement ?? document.body;
  });
  new MutationObserver(() => {
    if (!focused.checkVisibility() || focused.matches(":disabled")) focusMainControl();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "class"] });
}
