import { find } from "./dom.js";
import { focusMainControl } from "./focus.js";
import { MINE, WALL } from "./lane/marks.js";
import { Notice } from "./notice.js";

/**
 * @typedef {object} Edits What the page does about a change.
 * @property {() => Field} field the board as it stands
 * @property {() => void} sketched a stroke of mines or walls goes on
 * @property {() => void} drawn a stroke has ended
 * @property {(offers?: Offer[]) => void} replaced the board is new, and may come with other ways to read it
 * @property {() => void} linked a link was opened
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
    const laid = isFree(field, row, col);
    stage.setObstacle(row, col, laid);
    edits.sketched();
    canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = (move) => {
      const [toRow, toCol] = cellAt(move, canvas, field);
      if (!move.isPrimary || (row === toRow && col === toCol)) return;
      // A quick stroke skips cells, and would leave gaps in a wall.
      while (row !== toRow || col !== toCol) {
        row += Math.sign(toRow - row);
        col += Math.sign(toCol - col);
        stage.setObstacle(row, col, laid);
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
  const notice = new Notice("#editor-message");
  const [rows, cols, row, col] = ["#rows", "#cols", "#row", "#col"].map((id) => find(id, HTMLInputElement));
  find("#edit", HTMLElement).onclick = () => {
    const field = edits.field();
    rows.valueAsNumber = field.rows;
    cols.valueAsNumber = field.cols;
    row.valueAsNumber = Math.floor(field.clicked / field.cols);
    col.valueAsNumber = field.clicked % field.cols;
    notice.tell("");
    dialog.showModal();
  };

  /**
   * Shows a refusal under the form that met it, and scrolls to it.
   * @param {Element} form
   * @param {string} refusal
   * @param {Offer[]} offers
   */
  const refuse = (form, refusal, offers = []) => {
    if (!dialog.open) dialog.showModal();
    form.append(notice.root);
    notice.tell(refusal, offers);
    notice.root.scrollIntoView({ block: "nearest" });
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
    if (refusal) return refuse(inputs[0].form ?? dialog, refusal);
    notice.tell("");
    then();
  };
  /** @param {() => void} edit */
  const closing = (edit) => () => {
    notice.tell("");
    dialog.close();
    edit();
    focusMainControl();
  };
  const pasteForm = find("#paste-form", HTMLElement);
  /** @type {(text: string, chosen: string[]) => void} */
  const paste = (text, chosen) => {
    const isLink = stage.isLink(text);
    const refusal = isLink ? stage.openLink(text) : stage.openPaste(text, chosen);
    const offers = stage.pasteChoices().map((label) => ({ label, take: () => paste(text, [...chosen, label]) }));
    if (refusal) return refuse(pasteForm, refusal, offers);
    closing(isLink ? edits.linked : () => edits.replaced(offers))();
  };
  /** @type {(row: number, col: number) => string} */
  const toggleMine = (r, c) => stage.setObstacle(r, c, isFree(edits.field(), r, c));
  pasteForm.onsubmit = (event) => {
    event.preventDefault();
    paste(find("#paste", HTMLTextAreaElement).value, []);
  };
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
 * Whether a mine, or on a map of walls a wall, can be laid on a cell.
 * @param {Field} field
 * @param {number} row
 * @param {number} col
 */
function isFree(field, row, col) {
  return field.cells[row * field.cols + col] !== (field.walls ? WALL : MINE);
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
