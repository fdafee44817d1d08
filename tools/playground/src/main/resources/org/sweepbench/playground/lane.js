import { BoardView, lookOfSet } from "./board.js";
import { element, find, grouped } from "./dom.js";
import { FrontierPlot } from "./plot.js";
import { SourceView } from "./source.js";

const FRONTIER_SHOWN = 24;

/** One strategy's card. */
export class Lane {
  /**
   * @param {string} strategy
   * @param {Recording} recording
   * @param {SourceFile[]} files
   */
  constructor(strategy, recording, files) {
    const card = /** @type {DocumentFragment} */ (find("#lane", HTMLTemplateElement).content.cloneNode(true));
    this.root = find(".lane", HTMLElement, card);
    this.root.dataset.strategy = strategy;
    this.recording = recording;
    this.lastStep = recording.lastStep();
    this.sizes = recording.frontierSizes();
    this.order = recording.visitingOrder();
    this.latestVisit = this.order.reduce((latest, step) => Math.max(latest, step), 1);
    this.source = new SourceView(this.part(".lane-source"), files);
    this.part("h2").textContent = strategy;
    this.part(".lane-facts").dataset.name = strategy;
    this.part(".idea").textContent = recording.idea();
    this.part(".board").ariaLabel = `The board, as ${strategy} reveals it`;
    this.shownStep = -1;
  }

  /**
   * Sizes the drawings. The card must be on the page.
   * @param {Field} field
   * @param {{ steps: number, peak: number }} scale
   */
  layOut(field, scale) {
    this.board = new BoardView(find(".board", HTMLCanvasElement, this.root), field);
    this.plot = new FrontierPlot(find(".plot", HTMLCanvasElement, this.root), this.sizes, scale);
    this.shownStep = -1;
  }

  /**
   * Shows a board that is still being drawn, and has no recording yet.
   * @param {Field} field
   */
  sketch(field) {
    this.board = new BoardView(find(".board", HTMLCanvasElement, this.root), field);
    const unmarked = new Int32Array(field.cells.length);
    this.board.draw(unmarked, unmarked.slice().fill(-1), new Int32Array(), () => 0);
  }

  /** @param {number} raceStep */
  show(raceStep) {
    const step = Math.min(raceStep, this.lastStep);
    if (step === this.shownStep) return;
    this.shownStep = step;
    const sets = this.recording.sets(step);
    const counts = this.recording.counts(step);
    const calls = this.recording.calls(step);
    this.board?.draw(this.recording.marks(step), sets, calls, (cell) => this.order[cell] / this.latestVisit);
    this.plot?.draw(step);
    this.source.show(this.recording.hook(step));
    this.part(".sentence").textContent = this.recording.sentence(step);
    this.root.querySelectorAll(".counters dd").forEach((counter, i) => {
      counter.textContent = grouped(counts[i]);
    });
    this.showStatus(step);
    this.showFrontier(step, sets, counts[2]);
  }

  /** @param {number} step */
  showStatus(step) {
    const ended = step === this.lastStep;
    const overflowed = ended && this.recording.overflowed();
    const steps = `${grouped(this.lastStep)} step${this.lastStep === 1 ? "" : "s"}`;
    this.root.classList.toggle("finished", ended && !overflowed);
    this.root.classList.toggle("overflowed", overflowed);
    this.part(".status").textContent = overflowed ? "✗ stack overflow" : ended ? `✓ done in ${steps}` : steps;
  }

  /**
   * @param {number} step
   * @param {Int32Array} sets
   * @param {number} size
   */
  showFrontier(step, sets, size) {
    const waiting = this.recording.waiting(step, FRONTIER_SHOWN);
    const items = waiting.length > 0 ? waiting.map((label) => element("li", label)) : largestSets(sets);
    const order = size === 0 ? "empty" : `${grouped(size)}, ${waiting.length > 0 ? "next out" : "largest"} first`;
    this.part(".frontier-name").textContent = `${this.recording.frontierName()}: ${order}`;
    this.part(".frontier ol").replaceChildren(...items);
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, HTMLElement, this.root);
  }
}

/** @param {Int32Array} sets */
function largestSets(sets) {
  /** @type {Map<number, number>} */
  const sizes = new Map();
  for (const root of sets) {
    if (root >= 0) sizes.set(root, (sizes.get(root) ?? 0) + 1);
  }
  return [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, FRONTIER_SHOWN)
    .map(([root, size]) => {
      const { letter, colour } = lookOfSet(root);
      const item = element("li", `${letter}×${size}`);
      item.style.background = colour;
      return item;
    });
}
