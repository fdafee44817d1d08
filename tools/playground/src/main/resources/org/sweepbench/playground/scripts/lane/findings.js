import { cellName, counted, grouped } from "../dom.js";
import { handlingOfGap } from "./gap.js";

/** What a recorded click shows to be wrong or wasteful, and the steps at which it does. Steps are counted from 1. */
export class Findings {
  /**
   * @param {Replay} replay
   * @param {Field} field
   * @param {Listing[]} files
   */
  constructor(replay, field, files) {
    this.replay = replay;
    this.field = field;
    this.handling = handlingOfGap(replay, field, files);
    /**
     * For each step that writes a cell again: the first such cell, and the write before this one.
     * @type {Map<number, { cell: number, step: number, value: string }>}
     */
    this.rewrites = new Map();
    /**
     * For each cell that is written more than once, the step of its second write.
     * @type {Map<number, number>}
     */
    this.rewrittenAt = new Map();
    const latest = new Map();
    replay.steps.forEach(([, , , , cells, values], index) => {
      values.forEach((value, i) => {
        const [cell, step] = [cells[i], index + 1];
        if (latest.has(cell) && !this.rewrites.has(step)) this.rewrites.set(step, latest.get(cell));
        if (latest.has(cell) && !this.rewrittenAt.has(cell)) this.rewrittenAt.set(cell, step);
        latest.set(cell, { cell, step, value });
      });
    });
  }

  /** Where a missed cell should have been reached, or else the end. */
  get missingStep() {
    return this.handling?.step ?? this.replay.steps.length + 1;
  }

  /** @returns {Landmark[]} */
  landmarks() {
    const { firstWrongStep, missed, fault, steps } = this.replay;
    const [firstRewrite = 0] = this.rewrites.keys();
    return [
      { label: "First wrong write", step: firstWrongStep },
      { label: "First cell written twice", step: firstRewrite },
      { label: "Missed cells", step: missed.length > 0 ? this.missingStep : 0 },
      { label: "Where it failed", step: fault ? steps.length + 1 : 0 },
    ].filter(({ step }) => step > 0);
  }

  /**
   * Sentences about one step.
   * @param {number} step
   */
  about(step) {
    const earlier = this.rewrites.get(step);
    return [
      step === this.replay.firstWrongStep && `This is the first wrong write: ${this.replay.shouldHold}.`,
      step === this.handling?.step && this.aboutTheGap(`The marked lines ${this.handling.deed} that neighbour.`),
      earlier &&
        `${cellName(earlier.cell, this.field)} is written again: ${this.stepName(earlier.step)} had put ${earlier.value} there.`,
    ].filter(Boolean);
  }

  ending() {
    const { fault, wrong, missed } = this.replay;
    const faults = [
      fault && `It ${fault}.`,
      wrong.length > 0 && `It left a wrong value in ${counted(wrong.length, "cell")}, crossed out on the board.`,
      missed.length > 0 && `It missed ${counted(missed.length, "cell")}, ringed on the board.`,
      this.aboutTheGap(),
    ];
    const twice =
      this.rewrittenAt.size > 0 ? ` It wrote ${counted(this.rewrittenAt.size, "cell")} more than once.` : "";
    return (faults.filter(Boolean).join(" ") || "Done, and the board is right.") + twice;
  }

  /** From the neighbour that should have led to a missed cell, to that cell. */
  arrow() {
    const { gap } = this.replay;
    const { cols } = this.field;
    if (!gap || gap.from < 0) return [];
    return [gap.cell, Math.floor(gap.cell / cols) - Math.floor(gap.from / cols), (gap.cell % cols) - (gap.from % cols)];
  }

  aboutTheGap(more = "") {
    const { gap, steps, note } = this.replay;
    if (!gap) return "";
    const cell = cellName(gap.cell, this.field);
    const where =
      gap.from < 0
        ? `${cell} is the clicked cell itself.`
        : `${cell} should have been reached from its neighbour ${cellName(gap.from, this.field)}.`;
    // With a note, the recording may not hold all that it read.
    if (note) return `${where} ${more}`.trim();
    const read = 1 + steps.findIndex(([, , , , cells, values]) => values.length === 0 && cells.includes(gap.cell));
    return `${where} ${read > 0 ? `It was read in ${this.stepName(read)}, but left hidden.` : "It was never read."} ${more}`.trim();
  }

  /** @param {number} step */
  stepName(step) {
    return `step ${grouped(step)} (line ${this.replay.steps[step - 1][1]})`;
  }
}
