import { button, element, find } from "./dom.js";

/** A message, with a button for each thing that can be done about it. */
export class Notice {
  /** @param {string} selector */
  constructor(selector) {
    this.root = find(selector, HTMLElement);
  }

  /**
   * Shows the text as a sentence, or hides the notice if there is none.
   * @param {string} text
   * @param {Offer[]} offers
   */
  tell(text, offers = []) {
    this.root.hidden = !text;
    this.root.replaceChildren();
    if (!text) return;
    const sentence = element("span", text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : "."));
    sentence.append(...offers.map(({ label, take }) => button(label, take)));
    const dismiss = Object.assign(
      button("✕", () => this.tell("")),
      { className: "dismiss", ariaLabel: "Dismiss" },
    );
    this.root.append(sentence, dismiss);
  }

  /**
   * The same for a question. Its first offer gets the focus, so that one must be harmless.
   * @param {string} text
   * @param {Offer[]} offers
   */
  ask(text, offers) {
    this.tell(text, offers);
    find("button", HTMLElement, this.root).focus();
  }
}
