import { contextOf, themeColour } from "./dom.js";
import { CURRENT, FILLED, MISSED, PACKED, REVEALED, WAITING, WRONG } from "./marks.js";

const LARGEST_CELL = 64;
const SMALLEST_WITH_MARKS = 6;
const SMALLEST_WITH_TEXT = 10;
const SHADES = 32;
const DARK_INK = "#17202b";
const SET_COLOURS = ["#d9c7f2", "#b8e6c9", "#f9c9b6", "#f2e9a8", "#f6c1dc", "#b5e8ea", "#d5e6a8"];

/**
 * How a set is shown. Sets are named as a spreadsheet names its columns, so no two share a name.
 * @param {number} set its number, from 0
 */
export function lookOfSet(set) {
  let letters = "";
  for (let rest = set; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return { letters, colour: SET_COLOURS[set % SET_COLOURS.length] };
}

/** Draws a field. Colours are a pixel to a cell, scaled up, which keeps 128×128 smooth; marks go on top if they fit. */
export class BoardView {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Field} field
   * @param {{ width: number, height: number }} space in CSS pixels
   */
  constructor(canvas, field, space) {
    this.canvas = canvas;
    this.field = field;
    this.context = contextOf(canvas);
    const room = Math.min(space.width / field.cols, space.height / field.rows, LARGEST_CELL);
    canvas.style.width = `${room * field.cols}px`;
    this.cssSize = room;
    this.size = Math.max(1, Math.ceil(room * devicePixelRatio));
    canvas.width = this.size * field.cols;
    canvas.height = this.size * field.rows;
    this.pixels = Object.assign(document.createElement("canvas"), { width: field.cols, height: field.rows });
    this.image = new ImageData(field.cols, field.rows);
    this.palette = readPalette();
    this.walls = this.drawWalls();
  }

  /**
   * @param {Int32Array} marks
   * @param {Int32Array} sets
   * @param {Int32Array} calls
   * @param {(cell: number) => number} progress from 0 to 1: how late a cell was reached
   */
  draw(marks, sets, calls, progress) {
    const rgba = new Uint32Array(this.image.data.buffer);
    for (let cell = 0; cell < rgba.length; cell++) {
      rgba[cell] = this.colourOf(cell, marks[cell], sets[cell], progress);
    }
    contextOf(this.pixels).putImageData(this.image, 0, 0);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(this.pixels, 0, 0, this.canvas.width, this.canvas.height);
    this.context.drawImage(this.walls, 0, 0);
    if (this.cssSize >= SMALLEST_WITH_MARKS) {
      this.drawMarks(marks, sets);
      this.drawCallChain(calls);
    }
    this.drawClick();
    this.outlineCurrent(marks);
    this.drawFaults(marks);
  }

  /**
   * @param {number} cell
   * @param {number} mark
   * @param {number} set
   * @param {(cell: number) => number} progress
   */
  colourOf(cell, mark, set, progress) {
    const { palette } = this;
    const value = this.field.cells[cell];
    if (value === -1) return this.cssSize >= SMALLEST_WITH_MARKS ? palette.number : palette.mine;
    if (value > 0) return mark & REVEALED ? palette.revealed[SHADES - 1] : palette.number;
    if (value === -2) return palette.revealed[0];
    const { cols } = this.field;
    const chequered = this.cssSize < SMALLEST_WITH_MARKS && (Math.floor(cell / cols) + (cell % cols)) % 2 === 1;
    if (mark & WAITING) return chequered ? palette.chequer : palette.waiting;
    if (mark & REVEALED) return palette.revealed[Math.floor(progress(cell) * (SHADES - 1))];
    if (mark & FILLED) return chequered ? palette.packed : palette.filled;
    if (set >= 0) return palette.sets[set % palette.sets.length];
    return mark & PACKED ? palette.packed : palette.hiddenZero;
  }

  /** The grid, the numbers and the mines, which no step changes. */
  drawWalls() {
    const { size, field } = this;
    const layer = Object.assign(document.createElement("canvas"), {
      width: this.canvas.width,
      height: this.canvas.height,
    });
    if (this.cssSize < SMALLEST_WITH_MARKS) return layer;
    const context = contextOf(layer);
    context.fillStyle = "#8884";
    for (let row = 1; row < field.rows; row++) context.fillRect(0, row * size, layer.width, 1);
    for (let col = 1; col < field.cols; col++) context.fillRect(col * size, 0, 1, layer.height);
    context.fillStyle = themeColour("mine");
    this.setFont(context);
    field.cells.forEach((value, cell) => {
      const [x, y] = this.centre(cell);
      if (value === -1) {
        context.beginPath();
        context.arc(x, y, 0.34 * size, 0, 2 * Math.PI);
        context.fill();
      } else if (value > 0 && this.cssSize >= SMALLEST_WITH_TEXT) {
        context.fillText(String(value), x, y + 0.05 * size);
      }
    });
    return layer;
  }

  /**
   * @param {Int32Array} marks
   * @param {Int32Array} sets
   */
  drawMarks(marks, sets) {
    const { context, size } = this;
    const slashes = new Path2D();
    this.setFont(context);
    context.fillStyle = DARK_INK;
    marks.forEach((mark, cell) => {
      if (!(mark & (WAITING | FILLED)) && sets[cell] < 0) return;
      const [x, y] = this.centre(cell);
      if (mark & WAITING && this.field.cells[cell] === 0) {
        context.fillRect(x - 0.13 * size, y - 0.13 * size, 0.26 * size, 0.26 * size);
      } else if (mark & FILLED && !(mark & REVEALED)) {
        slashes.moveTo(x - size / 2, y + size / 2);
        slashes.lineTo(x + size / 2, y - size / 2);
      } else if (sets[cell] >= 0 && !(mark & REVEALED) && this.cssSize >= SMALLEST_WITH_TEXT) {
        context.fillText(lookOfSet(sets[cell]).letters, x, y + 0.05 * size, 0.9 * size);
      }
    });
    this.stroke(slashes, "#fff", size / 12);
  }

  /**
   * Crosses out each cell that a solution wrote wrongly, and rings each that it missed.
   * @param {Int32Array} marks
   */
  drawFaults(marks) {
    const faults = new Path2D();
    const arm = 0.36 * this.size;
    marks.forEach((mark, cell) => {
      if (!(mark & (WRONG | MISSED))) return;
      const [x, y] = this.centre(cell);
      if (mark & WRONG) {
        faults.addPath(new Path2D(`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`));
      } else {
        faults.moveTo(x + arm, y);
        faults.arc(x, y, arm, 0, 2 * Math.PI);
      }
    });
    const width = Math.max(devicePixelRatio, this.size / 10);
    this.stroke(faults, "#fff", 2 * width);
    this.stroke(faults, this.palette.current, width);
  }

  /** @param {Int32Array} calls */
  drawCallChain(calls) {
    const chain = new Path2D();
    for (const cell of calls) {
      const [x, y] = this.centre(cell);
      chain.lineTo(x, y);
    }
    this.stroke(chain, DARK_INK, this.size / 10);
  }

  drawClick() {
    const [x, y] = this.centre(this.field.clicked);
    const arm = Math.max(0.33 * this.size, 4 * devicePixelRatio);
    const cross = new Path2D(`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`);
    this.stroke(cross, "#fff", arm * 0.9);
    this.stroke(cross, DARK_INK, arm * 0.4);
  }

  /**
   * Outlines the current cells, and rings a lone one that would be too small to find.
   * @param {Int32Array} marks
   */
  outlineCurrent(marks) {
    const { size } = this;
    const { cols } = this.field;
    const outline = new Path2D();
    /** @type {number[]} */
    const current = [];
    marks.forEach((mark, cell) => {
      if (!(mark & CURRENT)) return;
      current.push(cell);
      const col = cell % cols;
      const [x, y] = [col * size, Math.floor(cell / cols) * size];
      if (!(marks[cell - cols] & CURRENT)) outline.rect(x, y, size, 0);
      if (!(marks[cell + cols] & CURRENT)) outline.rect(x, y + size, size, 0);
      if (col === 0 || !(marks[cell - 1] & CURRENT)) outline.rect(x, y, 0, size);
      if (col === cols - 1 || !(marks[cell + 1] & CURRENT)) outline.rect(x + size, y, 0, size);
    });
    if (current.length > 0 && current.length < 4 && this.cssSize < SMALLEST_WITH_TEXT) {
      const [x, y] = this.centre(current[0]);
      const radius = 10 * devicePixelRatio;
      outline.moveTo(x + radius, y);
      outline.arc(x, y, radius, 0, 2 * Math.PI);
    }
    const width = current.length > 256 ? devicePixelRatio : Math.max(2 * devicePixelRatio, size / 7);
    this.stroke(outline, "#fff", 1.8 * width);
    this.stroke(outline, this.palette.current, width);
  }

  /**
   * @param {Path2D} path
   * @param {string} strokeStyle
   * @param {number} lineWidth
   */
  stroke(path, strokeStyle, lineWidth) {
    Object.assign(this.context, { strokeStyle, lineWidth, lineJoin: "round" }).stroke(path);
  }

  /** @param {CanvasRenderingContext2D} context */
  setFont(context) {
    context.font = `600 ${0.62 * this.size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** @param {number} cell */
  centre(cell) {
    const { cols } = this.field;
    return [((cell % cols) + 0.5) * this.size, (Math.floor(cell / cols) + 0.5) * this.size];
  }
}

/** The theme's colours as pixels. The canvas itself parses and blends them. */
function readPalette() {
  const context = contextOf(Object.assign(document.createElement("canvas"), { width: SHADES + 16, height: 1 }));
  const gradient = context.createLinearGradient(0, 0, SHADES, 0);
  gradient.addColorStop(0, themeColour("revealed-first"));
  gradient.addColorStop(1, themeColour("revealed-last"));
  const plain = ["hidden-zero", "packed", "number", "mine", "filled", "waiting", "chequer"].map(themeColour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SHADES, 1);
  [...plain, ...SET_COLOURS].forEach((colour, i) => {
    context.fillStyle = colour;
    context.fillRect(SHADES + i, 0, 1, 1);
  });
  const pixels = new Uint32Array(context.getImageData(0, 0, SHADES + 16, 1).data.buffer);
  const [hiddenZero, packed, number, mine, filled, waiting, chequer, ...rest] = pixels.subarray(SHADES);
  const sets = rest.slice(0, SET_COLOURS.length);
  const revealed = pixels.subarray(0, SHADES);
  return {
    hiddenZero,
    packed,
    number,
    mine,
    filled,
    waiting,
    chequer,
    sets,
    revealed,
    current: themeColour("current"),
  };
}
