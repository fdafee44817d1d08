// Text reaches the page only through textContent, so it is never markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} className
 */
export function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * Shows a refusal as a sentence, or hides the notice if there is none.
 * @param {string} selector
 * @param {string} text
 */
export function tell(selector, text) {
  const notice = find(selector, HTMLElement);
  notice.textContent = text && text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
  notice.hidden = !text;
}

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A colour of the style sheet, in the present theme.
 * @param {string} name
 */
export function themeColour(name) {
  const probe = document.body.appendChild(element("i"));
  probe.style.color = `var(--${name})`;
  const colour = getComputedStyle(probe).color;
  probe.remove();
  return colour;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
