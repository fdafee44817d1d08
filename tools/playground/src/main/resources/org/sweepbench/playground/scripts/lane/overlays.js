import { MISSED, REWRITTEN, SEED, WRONG } from "./marks.js";
import { DARK_INK } from "./palette.js";

// What is drawn over a board's cells, and must be seen however small they are.

/** @typedef {import("./board.js").BoardView} Board */

const TILE_SIDE = 64;

/**
 * Outlines each tile, and names it if there are several.
 * @param {Board} board
 */
export function drawTiles(board) {
  const { context, canvas, palette } = board;
  const side = TILE_SIDE * board.size;
  const pixel = board.size / board.cssSize;
  const several = canvas.width > side || canvas.height > side;
  Object.assign(context, { font: `700 ${12 * pixel}px system-ui, sans-serif`, textAlign: "left", textBaseline: "top" });
  for (let y = 0; y < canvas.height; y += side) {
    for (let x = 0; x < canvas.width; x += side) {
      const outline = new Path2D();
      outline.rect(x, y, Math.min(side, canvas.width - x), Math.min(side, canvas.height - y));
      board.stroke(outline, palette.tile, (several ? 2 : 5) * pixel);
      const name = `tile ${y / side},${x / side}`;
      const width = context.measureText(name).width + 6 * pixel;
      // Seeds lie along the edge, so the name keeps clear of it.
      const [left, top] = [x + 10 * pixel, y + 10 * pixel];
      if (several && left + width <= canvas.width) {
        context.fillStyle = palette.tile;
        context.fillRect(left, top, width, 16 * pixel);
        context.fillStyle = "#fff";
        context.fillText(name, left + 3 * pixel, top + 2 * pixel);
      }
    }
  }
}

/**
 * A diamond for each seed.
 * @param {Board} board
 * @param {Int32Array} marks
 */
export function drawSeeds(board, marks) {
  const pixel = board.size / board.cssSize;
  const arm = Math.max(0.45 * board.size, 3.5 * pixel);
  const diamonds = shapesOn(
    board,
    marks,
    SEED,
    (x, y) => `M${x} ${y - arm}l${arm} ${arm}l${-arm} ${arm}l${-arm} ${-arm}z`,
  );
  board.stroke(diamonds, DARK_INK, 2 * pixel);
  board.context.fillStyle = board.palette.seed;
  board.context.fill(diamonds);
}

/**
 * Crosses out each cell that a solution wrote wrongly, rings each that it missed, and turns down a corner of each that
 * it wrote more than once.
 * @param {Board} board
 * @param {Int32Array} marks
 */
export function drawFaults(board, marks) {
  const { size, palette } = board;
  const corners = shapesOn(board, marks, REWRITTEN, (x, y) => `M${x} ${y - size / 2}h${size / 2}v${size / 2}z`);
  board.context.fillStyle = palette.seed;
  board.context.fill(corners);
  const arm = 0.36 * size;
  const across = 2 * arm;
  const faults = shapesOn(
    board,
    marks,
    WRONG,
    (x, y) => `M${x - arm} ${y - arm}l${across} ${across}m0 ${-across}l${-across} ${across}`,
  );
  faults.addPath(
    shapesOn(
      board,
      marks,
      MISSED,
      (x, y) => `M${x - arm} ${y}a${arm} ${arm} 0 0 0 ${across} 0a${arm} ${arm} 0 0 0 ${-across} 0`,
    ),
  );
  const width = Math.max(devicePixelRatio, size / 10);
  board.stroke(faults, "#fff", 2 * width);
  board.stroke(faults, palette.current, width);
}

/**
 * @param {Board} board
 * @param {Int32Array} arrows three numbers for each: the cell that it points at, and how far down and right it goes
 * @param {string} colour
 */
export function drawArrows(board, arrows, colour) {
  const pixel = board.size / board.cssSize;
  const length = Math.max(board.size, 26 * pixel);
  const path = new Path2D();
  for (let i = 0; i < arrows.length; i += 3) {
    const [cell, down, right] = arrows.subarray(i, i + 3);
    const [x, y] = board.centre(cell);
    const angle = Math.atan2(down, right);
    path.moveTo(x - right * length, y - down * length);
    path.lineTo(x, y);
    for (const turn of [-0.5, 0.5]) {
      path.moveTo(x - 0.4 * length * Math.cos(angle + turn), y - 0.4 * length * Math.sin(angle + turn));
      path.lineTo(x, y);
    }
  }
  const width = Math.max(3 * pixel, board.size / 14);
  board.stroke(path, "#fff", width + 3 * pixel);
  board.stroke(path, colour, width);
}

/**
 * @param {Board} board
 * @param {Int32Array} marks
 * @param {number} mark
 * @param {(x: number, y: number) => string} shape an SVG path around the centre of a cell that has the mark
 */
function shapesOn(board, marks, mark, shape) {
  let path = "";
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] & mark) path += shape(...board.centre(cell));
  }
  return new Path2D(path);
}
