import { find, tell } from "./dom.js";

/**
 * @typedef {object} Edits What the page does about a change.
 * @property {() => Field} field the board as it stands
 * @property {() => void} sketched a stroke of mines goes on
 * @property {() => void} drawn a stroke has ended
 * @property {() => void} replaced the board is new
 * @property {() => void} clicked
 */

/**
 * Clicking cells and drawing mines, on any lane's board.
 * @param {Stage} stage
 * @param {Edits} edits
 */
export function wirePointer(stage, edits) {
  const lanes = find("#lanes", HTMLElement);
  const drawTool = find("#tool-draw", HTMLInputElement);

  lanes.onpointermove = (event) => {
    if (isBoard(event.target)) event.target.title = cellAt(event, event.target, edits.field()).join();
  };
  lanes.onclick = (event) => {
    if (!drawTool.checked && isBoard(event.target)) {
      stage.click(...cellAt(event, event.target, edits.field()));
      edits.clicked();
    }
  };
  lanes.onpointerdown = (event) => {
    const canvas = event.target;
    if (!drawTool.checked || !isBoard(canvas) || event.button !== 0 || !event.isPrimary) return;
    const field = edits.field();
    let [row, col] = cellAt(event, canvas, field);
    const mine = field.cells[row * field.cols + col] !== -1;
    stage.setMine(row, col, mine);
    edits.sketched();
    canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (move) => {
      const [toRow, toCol] = cellAt(move, canvas, field);
      if (!move.isPrimary || (row === toRow && col === toCol)) return;
      // A quick stroke skips cells, and would leave gaps in a wall.
      while (row !== toRow || col !== toCol) {
        row += Math.sign(toRow - row);
        col += Math.sign(toCol - col);
        stage.setMine(row, col, mine);
      }
      edits.sketched();
    };
    canvas.onlostpointercapture = (lost) => lost.isPrimary && edits.drawn();
  };
}

/**
 * The dialog for pasting, resizing, and reaching a cell without a pointer.
 * @param {Stage} stage
 * @param {Edits} edits
 */
export function wireDialog(stage, edits) {
  const dialog = find("#editor", HTMLDialogElement);
  const [rows, cols, row, col] = ["#rows", "#cols", "#row", "#col"].map((id) => find(id, HTMLInputElement));
  find("#edit", HTMLElement).onclick = () => {
    const field = edits.field();
    rows.valueAsNumber = field.rows;
    cols.valueAsNumber = field.cols;
    row.valueAsNumber = Math.floor(field.clicked / field.cols);
    col.valueAsNumber = field.clicked % field.cols;
    tell("#editor-message", "");
    dialog.showModal();
  };

  /**
   * @param {HTMLInputElement[]} inputs
   * @param {(...numbers: number[]) => string} change
   * @param {() => void} then
   */
  const attempt = (inputs, change, then) => (/** @type {Event} */ event) => {
    event.preventDefault();
    const refusal = inputs.every((input) => /^\d{1,9}$/.test(input.value))
      ? change(...inputs.map((input) => input.valueAsNumber))
      : "both boxes need a whole number";
    tell("#editor-message", refusal);
    if (!refusal) {
      then();
    }
  };
  /** @param {() => void} edit */
  const closing = (edit) => () => {
    dialog.close();
    find("#play", HTMLElement).focus();
    edit();
  };
  const paste = () => stage.openPaste(find("#paste", HTMLTextAreaElement).value);
  /** @type {(row: number, col: number) => string} */
  const toggleMine = (r, c) => stage.setMine(r, c, edits.field().cells[r * edits.field().cols + c] !== -1);
  find("#paste-form", HTMLElement).onsubmit = attempt([], paste, closing(edits.replaced));
  find("#size-form", HTMLElement).onsubmit = attempt(
    [rows, cols],
    (r, c) => stage.resize(r, c),
    closing(edits.replaced),
  );
  find("#empty", HTMLElement).onclick = attempt([rows, cols], (r, c) => stage.openEmpty(r, c), closing(edits.replaced));
  find("#cell-form", HTMLElement).onsubmit = attempt([row, col], (r, c) => stage.click(r, c), closing(edits.clicked));
  find("#toggle-mine", HTMLElement).onclick = attempt([row, col], toggleMine, edits.drawn);
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLCanvasElement}
 */
function isBoard(target) {
  return target instanceof HTMLCanvasElement && target.matches(".board");
}

/**
 * @param {MouseEvent} event
 * @param {HTMLCanvasElement} canvas
 * @param {Field} field
 * @returns {[number, number]} the nearest cell's row and column
 */
function cellAt(event, canvas, field) {
  const box = canvas.getBoundingClientRect();
  /** @type {(share: number, count: number) => number} */
  const index = (share, count) => Math.max(0, Math.min(Math.floor(share * count), count - 1));
  return [
    index((event.clientY - box.top) / box.height, field.rows),
    index((event.clientX - box.left) / box.width, field.cols),
  ];
}
