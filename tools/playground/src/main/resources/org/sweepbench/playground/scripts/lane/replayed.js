import { cellName, counted } from "../dom.js";
import { Findings } from "./findings.js";
import { CURRENT, FILLED, MISSED, REVEALED, REWRITTEN, WRONG } from "./marks.js";

/** @type {Replay} */
const NO_REPLAY = {
  steps: [],
  fault: "",
  note: "",
  firstWrongStep: 0,
  shouldHold: "",
  wrong: [],
  missed: [],
  gap: null,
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
  const recording = new Replayed(solution, replay, field);
  const { findings } = recording;
  return {
    name: solution.name,
    recording,
    landmarks: findings.landmarks(),
    faultStep: replay.firstWrongStep || findings.missingStep,
    counterNames: ["call depth", "its peak"],
    plotName: "call depth",
    failure: replay === NO_REPLAY ? "not recorded" : wrong ? "wrong" : replay.fault && "failed",
    remark:
      (wrong || replay.fault) && solution.verdict ? `the check of ${solution.name} says: ${solution.verdict}` : "",
    places(step) {
      if (step === findings.handling?.step) return [findings.handling.place];
      const taken = replay.steps[step - 1];
      if (taken) return [{ file: solution.files[taken[0]], lines: [taken[1]] }];
      return [(step > 0 && placeOfFault(solution, replay)) || { file: solution.files[0], lines: [] }];
    },
  };
}

/**
 * The line that a failure names. A click that was stopped names none, and stays on the last that touched the field.
 * @param {SolutionData} solution
 * @param {Replay} replay
 * @returns {Place | undefined}
 */
function placeOfFault({ files }, { fault, steps }) {
  const [, name, line] = fault.match(/ at ([^:]+\.java):(\d+)/) ?? [];
  const file = files.find((candidate) => candidate.name === name);
  const last = fault ? steps.at(-1) : undefined;
  return file ? { file, lines: [Number(line)] } : last && { file: files[last[0]], lines: [last[1]] };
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
    this.findings = new Findings(replay, field, solution.files);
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
    for (const [cell, at] of this.findings.rewrittenAt) marks[cell] |= at <= step ? REWRITTEN : 0;
    add(replay.steps[step - 1]?.[4] ?? [], CURRENT);
    if (step === this.lastStep()) {
      add(replay.unseen, REVEALED);
      add(replay.wrong, WRONG);
    }
    if (this.showsMissed(step)) add(replay.missed, MISSED);
    return marks;
  }

  /** @param {number} step */
  showsMissed(step) {
    return step === this.findings.missingStep || step === this.lastStep();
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

  lines() {
    return [];
  }

  /** @param {number} step */
  arrows(step) {
    return Int32Array.from(this.showsMissed(step) ? this.findings.arrow() : []);
  }

  firstTiledStep() {
    return -1;
  }

  /** @param {number} step */
  sentence(step) {
    const { replay } = this;
    if (replay === NO_REPLAY) {
      return "This lane is a recording, and none was made of this board and click. Choose a board that is marked “recorded” in the menu.";
    }
    if (step === 0) return `Ready to click ${cellName(this.field.clicked, this.field)}.`;
    if (step === this.lastStep()) return this.findings.ending();
    const [, line, , libraryCall, cells, values] = replay.steps[step - 1];
    const place =
      cells.length === 1
        ? cellName(cells[0], this.field)
        : `${counted(cells.length, "cell")}, from ${cellName(cells[0], this.field)}`;
    const value = values.every((one) => one === values[0]) ? `${values[0]} ` : "";
    const deed = values.length === 0 ? `reads ${place}` : `writes ${value}into ${place}`;
    const sentence = `Line ${line} ${deed}${libraryCall && `, through ${libraryCall}`}.`;
    return [sentence, ...this.findings.about(step)].join(" ");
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
}
