import { button, counted, element, find, grouped } from "../dom.js";
import { BoardView } from "./board.js";
import { lookOfSet } from "./palette.js";
import { FrontierPlot } from "./plot.js";
import { showRulers } from "./rulers.js";
import { SourceView } from "./source.js";

const FRONTIER_SHOWN = 24;

/** The card of one strategy, or of one user's solution. */
export class Lane {
  /**
   * @param {Runner} runner
   * @param {(step: number) => void} seek
   */
  constructor(runner, seek) {
    const { name, recording } = runner;
    const card = /** @type {DocumentFragment} */ (find("#lane", HTMLTemplateElement).content.cloneNode(true));
    this.root = find(".lane", HTMLElement, card);
    this.root.dataset.strategy = name;
    this.runner = runner;
    this.recording = recording;
    this.lastStep = recording.lastStep();
    this.sizes = recording.frontierSizes();
    this.order = recording.visitingOrder();
    this.latestVisit = this.order.reduce((latest, step) => Math.max(latest, step), 1);
    this.firstTiledStep = recording.firstTiledStep();
    this.source = new SourceView(this.part(".source"));
    this.part(".landmarks").hidden = runner.landmarks.length === 0;
    this.part(".landmarks").append(...runner.landmarks.map(({ label, step }) => button(label, () => seek(step))));
    this.sizeCounters();
    this.part("h2").textContent = name;
    this.part(".lane-facts").dataset.name = name;
    this.part(".idea").textContent = recording.idea();
    this.part(".board").ariaLabel = `The board, as ${name} reveals it`;
    this.part(".frontier").hidden = recording.frontierName() === "";
    this.root.querySelectorAll(".counters .named").forEach((term, i) => {
      term.textContent = runner.counterNames[i];
    });
    this.shownStep = -1;
  }

  /** Each counter gets room for the most characters that it will hold. The third never passes the fourth. */
  sizeCounters() {
    const [reads, writes, , peak] = this.recording.counts(this.lastStep);
    const widths = [reads, writes, peak, peak].map((count) => Math.max(grouped(count).length, 5));
    const { style } = this.part(".counters");
    style.gridTemplateColumns = widths.map((width) => `minmax(0, ${width}fr)`).join(" ");
    style.setProperty("--characters", String(widths.reduce((sum, width) => sum + width)));
  }

  /**
   * Sizes the drawings. The card must be on the page.
   * @param {Field} field
   * @param {{ steps: number, peak: number }} scale
   */
  layOut(field, scale) {
    this.board = this.boardOf(field);
    this.plot = new FrontierPlot(find(".plot", HTMLCanvasElement, this.root), this.sizes, scale, this.runner.plotName);
    this.source.reset();
    this.shownStep = -1;
  }

  /**
   * Shows a board that is still being drawn, and has no recording yet.
   * @param {Field} field
   */
  sketch(field) {
    this.board = this.boardOf(field);
    const marks = new Int32Array(field.cells.length);
    const none = new Int32Array();
    this.board.draw({
      marks,
      sets: marks.slice().fill(-1),
      calls: none,
      arrows: none,
      tiled: false,
      progress: () => 0,
    });
  }

  /** @param {Field} field */
  boardOf(field) {
    const host = this.part(".lane-board");
    const [left, top, tallest] = ["padding-left", "padding-top", "max-height"].map((property) =>
      Number.parseFloat(getComputedStyle(host).getPropertyValue(property)),
    );
    const space = { width: host.clientWidth - left, height: tallest - top };
    const board = new BoardView(find(".board", HTMLCanvasElement, this.root), field, space);
    showRulers(this.part(".rulers"), field, board.cssSize);
    return board;
  }

  /** @param {number} raceStep */
  show(raceStep) {
    const step = Math.min(raceStep, this.lastStep);
    if (step === this.shownStep) return;
    this.shownStep = step;
    const sets = this.recording.sets(step);
    const counts = this.recording.counts(step);
    this.board?.draw({
      marks: this.recording.marks(step),
      sets,
      calls: this.recording.calls(step),
      arrows: this.recording.arrows(step),
      tiled: this.firstTiledStep >= 0 && step >= this.firstTiledStep && step < this.lastStep,
      progress: (cell) => this.order[cell] / this.latestVisit,
    });
    this.plot?.draw(step);

    this.part(".sentence").textContent = this.recording.sentence(step);
    this.root.querySelectorAll(".counters dd").forEach((counter, i) => {
      counter.textContent = grouped(counts[i]);
    });
    this.showStatus(step);
    this.showFrontier(step, sets, counts[2]);
    this.source.show(this.runner.places(step));
  }

  /** @param {number} step */
  showStatus(step) {
    const ended = step === this.lastStep;
    const failure = ended ? this.runner.failure : "";
    const steps = counted(this.lastStep, "step");
    this.root.classList.toggle("finished", ended && !failure);
    this.root.classList.toggle("failed", failure !== "");
    this.part(".status").textContent = failure ? `✗ ${failure}` : ended ? `✓ done in ${steps}` : steps;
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
  for (const set of sets) {
    if (set >= 0) sizes.set(set, (sizes.get(set) ?? 0) + 1);
  }
  return [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, FRONTIER_SHOWN)
    .map(([set, size]) => {
      const { letters, colour } = lookOfSet(set);
      const item = element("li", `${letters}×${size}`);
      item.style.background = colour;
      return item;
    });
}
