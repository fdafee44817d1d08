import { counted } from "./dom.js";
import { CURRENT, FILLED, MISSED, REVEALED, WRONG } from "./marks.js";

/** @type {Replay} */
const NO_REPLAY = {
  steps: [],
  fault: "",
  note: "",
  firstWrongStep: 0,
  shouldHold: "",
  wrong: [],
  missed: [],
  unseen: [],
};

/**
 * A user's solution, which the page can only replay, on the clicks that were recorded when it was written.
 * @param {SolutionData} solution
 * @param {Field} field
 * @param {string} clickKey
 * @returns {Runner}
 */
export function replayedRunner(solution, field, clickKey) {
  const replay = solution.replays[clickKey] ?? NO_REPLAY;
  const wrong = replay.wrong.length + replay.missed.length > 0;
  return {
    name: solution.name,
    recording: new Replayed(solution, replay, field),

    counterNames: ["call depth", "its peak"],
    plotName: "call depth",
    failure: replay === NO_REPLAY ? "not recorded" : wrong ? "wrong" : replay.fault && "failed",
    remark:
      (wrong || replay.fault) && solution.verdict ? `the check of ${solution.name} says: ${solution.verdict}` : "",
    place(step) {
      // The end of a click that failed stays on the last line that touched the field.
      const taken = replay.steps[replay.fault ? Math.min(step, replay.steps.length) - 1 : step - 1];
      return taken ? { file: solution.files[taken[0]], lines: [taken[1]] } : { file: solution.files[0], lines: [] };
    },
  };
}

/**
 * Step 0 is before the click, and the step after the replay's last is its end.
 * @implements {Recording}
 */
class Replayed {
  /**
   * @param {SolutionData} solution
   * @param {Replay} replay
   * @param {Field} field
   */
  constructor(solution, replay, field) {
    this.solution = solution;
    this.replay = replay;
    this.field = field;
    this.wrong = new Set(replay.wrong);
    /** Reads, writes, the depth and its peak, after each step. */
    this.totals = [[0, 0, 0, 0]];
    for (const [, , depth, , cells, values] of replay.steps) {
      const [reads, writes, , peak] = this.totals[this.totals.length - 1];
      this.totals.push([reads + cells.length - values.length, writes + values.length, depth, Math.max(peak, depth)]);
    }
    const [reads, writes, depth, peak] = this.totals[this.totals.length - 1];
    this.totals.push([reads, writes, replay.fault ? depth : 0, peak]);
  }

  idea() {
    return this.replay.note ? `Your solution ${this.replay.note}` : "Your solution, as it was recorded";
  }

  frontierName() {
    return "";
  }

  lastStep() {
    return this.replay === NO_REPLAY ? 0 : this.replay.steps.length + 1;
  }

  overflowed() {
    return false;
  }

  visitingOrder() {
    const order = new Int32Array(this.field.cells.length).fill(this.lastStep());
    this.forEachWrite(this.lastStep(), (cell, _value, step) => {
      order[cell] = Math.min(order[cell], step);
    });
    return order;
  }

  frontierSizes() {
    return Int32Array.from(this.totals, ([, , depth]) => depth);
  }

  /** @param {number} step */
  marks(step) {
    const { replay, field } = this;
    const marks = new Int32Array(field.cells.length);
    this.forEachWrite(step, (cell, value, at) => {
      const wrong = this.wrong.has(cell) && at >= replay.firstWrongStep;
      const changed = field.cells[cell] === 0 && value !== "0" && value !== "E";
      marks[cell] = (value === this.solution.opened ? REVEALED : changed ? FILLED : 0) | (wrong ? WRONG : 0);
    });
    /** @type {(cells: number[], mark: number) => void} */
    const add = (cells, mark) => {
      for (const cell of cells) marks[cell] |= mark;
    };
    add(replay.steps[step - 1]?.[4] ?? [], CURRENT);
    if (step === this.lastStep()) {
      add(replay.unseen, REVEALED);
      add(replay.wrong, WRONG);
      add(replay.missed, MISSED);
    }
    return marks;
  }

  sets() {
    return new Int32Array(this.field.cells.length).fill(-1);
  }

  calls() {
    return new Int32Array();
  }

  /** @param {number} step */
  counts(step) {
    return Int32Array.from(this.totals[step]);
  }

  waiting() {
    return [];
  }

  hooks() {
    return [];
  }

  /** @param {number} step */
  sentence(step) {
    const { replay } = this;
    if (replay === NO_REPLAY) {
      return "This lane is a recording, and none was made of this board and click. Choose a board that is marked “recorded”, or give yours to --board.";
    }
    if (step === 0) return `Ready to click ${this.cellName(this.field.clicked)}.`;
    if (step === this.lastStep()) return this.ending();
    const [, line, , libraryCall, cells, values] = replay.steps[step - 1];
    const place =
      cells.length === 1
        ? this.cellName(cells[0])
        : `${counted(cells.length, "cell")}, from ${this.cellName(cells[0])}`;
    const value = values.every((one) => one === values[0]) ? `${values[0]} ` : "";
    const deed = values.length === 0 ? `reads ${place}` : `writes ${value}into ${place}`;
    const verdict = step === replay.firstWrongStep ? ` This is the first wrong write: ${replay.shouldHold}.` : "";
    return `Line ${line} ${deed}${libraryCall && `, through ${libraryCall}`}.${verdict}`;
  }

  ending() {
    const { fault, wrong, missed } = this.replay;
    const sentences = [
      fault && `It ${fault}.`,
      wrong.length > 0 && `It left a wrong value in ${counted(wrong.length, "cell")}, crossed out on the board.`,
      missed.length > 0 && `It missed ${counted(missed.length, "cell")}, ringed on the board.`,
    ];
    return sentences.filter(Boolean).join(" ") || "Done, and the board is right.";
  }

  /**
   * @param {number} last the last step to take
   * @param {(cell: number, value: string, step: number) => void} action
   */
  forEachWrite(last, action) {
    const { steps } = this.replay;
    for (let step = 1; step <= Math.min(last, steps.length); step++) {
      const [, , , , cells, values] = steps[step - 1];
      for (let i = 0; i < values.length; i++) action(cells[i], values[i], step);
    }
  }

  /** @param {number} cell */
  cellName(cell) {
    return `(${Math.floor(cell / this.field.cols)},${cell % this.field.cols})`;
  }
}
