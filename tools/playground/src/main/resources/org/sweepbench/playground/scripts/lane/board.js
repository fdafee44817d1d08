import { contextOf, themeColour } from "../dom.js";
import { CURRENT, FILLED, MINE, PACKED, REVEALED, REVEALED_BEFORE, SEED, WAITING, WALL } from "./marks.js";
import { drawArrows, drawFaults, drawSeeds, drawTiles } from "./overlays.js";
import { DARK_INK, lookOfSet, readPalette, SHADES } from "./palette.js";

const LARGEST_CELL = 64;
const SMALLEST_WITH_MARKS = 6;
const SMALLEST_WITH_TEXT = 10;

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
    this.fixedParts = this.drawFixedParts();
  }

  /** @param {Picture} picture */
  draw({ marks, sets, calls, arrows, tiled, progress }) {
    const rgba = new Uint32Array(this.image.data.buffer);
    for (let cell = 0; cell < rgba.length; cell++) {
      rgba[cell] = this.colourOf(cell, marks[cell], sets[cell], progress);
    }
    contextOf(this.pixels).putImageData(this.image, 0, 0);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(this.pixels, 0, 0, this.canvas.width, this.canvas.height);
    this.context.drawImage(this.fixedParts, 0, 0);
    if (this.cssSize >= SMALLEST_WITH_MARKS) {
      this.drawMarks(marks, sets);
      this.drawCallChain(calls);
    }
    if (tiled) drawTiles(this);
    this.drawClick();
    this.outlineCurrent(marks);
    drawSeeds(this, marks);
    drawFaults(this, marks);
    drawArrows(this, arrows, tiled ? this.palette.seed : this.palette.current);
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
    if (value === WALL && this.field.walls) return palette.wall;
    if (value === MINE) return this.cssSize >= SMALLEST_WITH_MARKS ? palette.number : palette.mine;
    if (value > 0) return mark & REVEALED ? palette.revealed[SHADES - 1] : palette.number;
    if (value === REVEALED_BEFORE) return palette.revealed[0];
    const { cols } = this.field;
    const chequered = this.cssSize < SMALLEST_WITH_MARKS && (Math.floor(cell / cols) + (cell % cols)) % 2 === 1;
    if (mark & WAITING && !(mark & SEED)) return chequered ? palette.chequer : palette.waiting;
    if (mark & REVEALED) return palette.revealed[Math.floor(progress(cell) * (SHADES - 1))];
    if (mark & FILLED) return chequered ? palette.packed : palette.filled;
    if (set >= 0) return palette.sets[set % palette.sets.length];
    return mark & PACKED ? palette.packed : palette.hiddenZero;
  }

  /** The grid, the numbers and the mines, which no step changes. */
  drawFixedParts() {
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
      if (value === MINE) {
        context.beginPath();
        context.arc(x, y, 0.34 * size, 0, 2 * Math.PI);
        context.fill();
      } else if (value > 0 && !field.walls && this.cssSize >= SMALLEST_WITH_TEXT) {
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
      if (mark & WAITING && !(mark & SEED) && this.field.cells[cell] === 0) {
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

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  centre(cell) {
    const { cols } = this.field;
    return [((cell % cols) + 0.5) * this.size, (Math.floor(cell / cols) + 0.5) * this.size];
  }
}
