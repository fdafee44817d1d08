import { find } from "./dom.js";
import { showFigures } from "./figures.js";
import { Lane } from "./lane/lane.js";
import { replayedRunner } from "./lane/replayed.js";
import { tracedRunner } from "./lane/traced.js";
import { Player } from "./player.js";

/** The lanes, and the clock that they share. */
export class Race {
  /**
   * @param {Stage} stage
   * @param {PageData} data
   * @param {() => void} onStep
   */
  constructor(stage, data, onStep) {
    this.stage = stage;
    this.data = data;
    /** @type {Lane[]} */
    this.lanes = [];
    this.player = new Player((step) => {
      for (const lane of this.lanes) lane.show(step);
      onStep();
    });
  }

  /**
   * Runs each lane on the stage's click. Returns what there is to say about one that fails.
   * @param {Field} field
   * @param {number} step
   * @param {number} speed
   */
  start(field, step, speed) {
    const { stage, data } = this;
    const all = stage.allLanes();
    const runners = stage.lanes().map((name) => {
      const solution = data.solutions[all.indexOf(name)];
      return solution
        ? replayedRunner(solution, field, stage.clickKey())
        : tracedRunner(name, stage.record(name), data);
    });
    this.lanes = runners.map((runner) => new Lane(runner, (to) => this.player.seek(to)));
    find("#lanes", HTMLElement).replaceChildren(...this.lanes.map((lane) => lane.root));
    document.body.classList.toggle(
      "with-tiles",
      this.lanes.some((lane) => lane.firstTiledStep >= 0),
    );
    showFigures(
      data.figures,
      stage.lanes().filter((name) => name in data.sources),
    );
    this.player.load(this.layOut(field), step, speed);
    return runners.find((runner) => runner.remark)?.remark ?? "";
  }

  /** @param {string | undefined} name of the lane whose fault is to be shown, if it races */
  seekFault(name) {
    const lane = this.lanes.find(({ runner }) => runner.name === name);
    if (lane) this.player.seek(lane.runner.faultStep);
  }

  /** Takes the lanes off the page, where they would give answers away. */
  clear() {
    this.player.pause();
    this.lanes = [];
    find("#lanes", HTMLElement).replaceChildren();
  }

  /** @param {Field} field */
  redraw(field) {
    this.layOut(field);
    for (const lane of this.lanes) lane.show(this.player.step);
  }

  /** @param {Field} field one that is still being drawn */
  sketch(field) {
    this.player.pause();
    for (const lane of this.lanes) lane.sketch(field);
  }

  /**
   * Returns the race's last step.
   * @param {Field} field
   */
  layOut(field) {
    const steps = Math.max(...this.lanes.map((lane) => lane.lastStep));
    const peak = Math.max(...this.lanes.map((lane) => lane.recording.counts(lane.lastStep)[3]));
    for (const lane of this.lanes) lane.layOut(field, { steps, peak });
    return steps;
  }
}
