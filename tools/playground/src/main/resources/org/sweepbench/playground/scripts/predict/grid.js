import { cellName, element, find } from "../dom.js";
import { MINE, REVEALED, REVEALED_BEFORE, WAITING } from "../lane/marks.js";
import { lookOfSet } from "../lane/palette.js";

/**
 * The board on which a student answers. Its cells are elements, so that a screen reader can read them, and are never
 * too small for a finger: a large board scrolls.
 */
export class AnswerGrid {
  /** @param {(cell: number) => void} onPress */
  constructor(onPress) {
    this.root = find("#grid", HTMLElement);
    this.onPress = onPress;
    /** @type {Field} */
    this.field = { rows: 0, cols: 0, cells: new Int32Array(), clicked: 0, walls: false };
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.cursor = 0;
    this.pressed = -1;
    this.root.onkeydown = (event) => this.onKey(event);
    this.root.onclick = ({ target, detail }) => {
      const cell = this.cells.indexOf(/** @type {HTMLElement} */ (target));
      // The second half of a double click is no answer to the next question.
      if (cell >= 0 && (detail < 2 || cell !== this.pressed)) this.press(cell);
    };
  }

  /** @param {Field} field */
  load(field) {
    const { rows, cols } = field;
    this.field = field;
    this.cells = Array.from(field.cells, (_, cell) => Object.assign(withRole("gridcell"), { id: `cell-${cell}` }));
    const head = withRole("row");
    head.append(withRole("columnheader"), ...Array.from({ length: cols }, (_, col) => withRole("columnheader", col)));
    const body = Array.from({ length: rows }, (_, row) => {
      const line = withRole("row");
      line.append(withRole("rowheader", row), ...this.cells.slice(row * cols, (row + 1) * cols));
      return line;
    });
    this.root.style.setProperty("--rows", String(rows));
    this.root.style.setProperty("--cols", String(cols));
    this.root.replaceChildren(head, ...body);
    this.cursor = field.clicked;
  }

  /**
   * Every waiting cell looks the same, since their order is what is asked.
   * @param {{ marks: Int32Array, sets: Int32Array, turns: Int32Array, latest: number, mistaken: number }} picture
   *   the last two are the cell that was taken last, and one that was pressed in its place; or -1
   */
  draw({ marks, sets, turns, latest, mistaken }) {
    this.cells.forEach((box, cell) => {
      const { kind, text, words, colour = "" } = this.lookOf(cell, marks[cell], sets[cell], turns[cell]);
      const also = [
        cell === this.field.clicked ? "clicked" : "",
        cell === latest ? "latest" : "",
        cell === mistaken ? "mistaken" : "",
      ].filter(Boolean);
      const label = [cellName(cell, this.field), words, ...also].join(", ");
      if (box.ariaLabel === label) return;
      Object.assign(box, { className: [kind, ...also].join(" "), textContent: text, ariaLabel: label });
      box.style.backgroundColor = colour;
    });
    this.moveTo(latest >= 0 ? latest : this.cursor, true);
  }

  /**
   * @param {number} cell
   * @param {number} mark
   * @param {number} set
   * @param {number} turn
   * @returns {{ kind: string, text: string, words: string, colour?: string }}
   */
  lookOf(cell, mark, set, turn) {
    const value = this.field.cells[cell];
    if (value === MINE) return { kind: "mine", text: "", words: "mine" };
    if (value > 0 && this.field.walls) return { kind: "wall", text: "", words: "wall" };
    if (value > 0) return { kind: "number", text: String(value), words: `number ${value}` };
    if (value === REVEALED_BEFORE) return { kind: "taken", text: "", words: "revealed before the click" };
    if (set >= 0) {
      const { letters, colour } = lookOfSet(set);
      return mark & REVEALED
        ? { kind: "taken", text: letters, words: "revealed" }
        : { kind: "set", text: letters, words: `in set ${letters}`, colour };
    }
    if (mark & WAITING) {
      return { kind: "waiting", text: turn ? String(turn) : "", words: turn ? `open call ${turn}` : "waiting" };
    }
    if (mark & REVEALED) return { kind: "taken", text: String(turn), words: `taken in turn ${turn}` };
    return { kind: "hidden-zero", text: "", words: "hidden zero" };
  }

  /** @param {number} cell */
  press(cell) {
    this.pressed = cell;
    this.onPress(cell);
  }

  /**
   * Scrolls only the grid, and not the page.
   * @param {number} cell
   * @param {boolean} withSurroundings whether the cells around it must be in sight too
   */
  moveTo(cell, withSurroundings = false) {
    const box = this.cells[cell];
    this.root.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    this.cursor = cell;
    box.ariaSelected = "true";
    this.root.setAttribute("aria-activedescendant", box.id);
    const [inner, outer] = [box.getBoundingClientRect(), this.root.getBoundingClientRect()];
    const margin = (withSurroundings ? 3 : 1) * inner.width;
    if (inner.left - margin < outer.left || inner.right + margin > outer.right) {
      this.root.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
    }
    if (inner.top - margin < outer.top || inner.bottom + margin > outer.bottom) {
      this.root.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { rows, cols } = this.field;
    const [row, col] = [Math.floor(this.cursor / cols), this.cursor % cols];
    /** @type {Record<string, number[] | undefined>} */
    const moves = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [row, 0],
      End: [row, cols - 1],
      PageUp: [0, col],
      PageDown: [rows - 1, col],
    };
    const move = moves[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(move || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (move) {
      this.moveTo(Math.max(0, Math.min(move[0], rows - 1)) * cols + Math.max(0, Math.min(move[1], cols - 1)));
    } else if (!event.repeat) {
      this.press(this.cursor);
    }
  }
}

/**
 * @param {string} role
 * @param {string | number} text
 */
function withRole(role, text = "") {
  return Object.assign(element("div", String(text)), { role });
}
