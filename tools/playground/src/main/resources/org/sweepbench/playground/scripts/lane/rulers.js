import { element } from "../dom.js";

const STRIDES = [1, 2, 5, 10, 20, 50, 100];

/**
 * Numbers a board's columns along its top and its rows down its left side: all of them, or as many as have room.
 * @param {HTMLElement} root covers the board exactly
 * @param {Field} field
 * @param {number} cellSize in CSS pixels
 */
export function showRulers(root, field, cellSize) {
  /** @type {(count: number, room: number, side: "left" | "top", className: string) => HTMLElement[]} */
  const labels = (count, room, side, className) => {
    const stride = STRIDES.find((cells) => cells * cellSize >= room) ?? count;
    return Array.from({ length: Math.ceil(count / stride) }, (_, i) => {
      const label = element("span", String(i * stride), className);
      label.style[side] = `${(i * stride + 0.5) * cellSize}px`;
      return label;
    });
  };
  const fontSize = Number.parseFloat(getComputedStyle(root).fontSize);
  const widest = (0.65 * String(field.cols - 1).length + 0.4) * fontSize;
  root.replaceChildren(...labels(field.cols, widest, "left", "column"), ...labels(field.rows, fontSize, "top", "row"));
}
