import { find, grouped } from "./dom.js";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const SECONDS_FOR_A_RACE = 15;

/** The race's clock, with the buttons and keys that move it. */
export class Player {
  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    this.onStep = onStep;
    this.step = 0;
    this.lastStep = 0;
    this.frame = 0; // the pending animation frame, or 0 while paused
    this.speedIsChosen = false; // by the user, and not to suit the race
    this.button = find("#play", HTMLButtonElement);
    this.scrub = find("#scrub", HTMLInputElement);
    this.speeds = find("#speed", HTMLSelectElement);
    this.speeds.append(...SPEEDS.map((speed) => new Option(`${grouped(speed)} a second`, String(speed))));
    this.speeds.onchange = () => this.changeSpeed(0);
    this.button.onclick = () => this.toggle();
    this.scrub.oninput = () => this.seek(this.scrub.valueAsNumber);
    find("#first", HTMLElement).onclick = () => this.seek(0);
    find("#back", HTMLElement).onclick = () => this.seek(this.step - 1);
    find("#forward", HTMLElement).onclick = () => this.seek(this.step + 1);
    find("#last", HTMLElement).onclick = () => this.seek(this.lastStep);
    addEventListener("keydown", (event) => this.onKey(event));
    this.takeFocusAfterPointer();
  }

  /** A control that a pointer has used would keep the focus, and with it the space bar and the arrows. */
  takeFocusAfterPointer() {
    let byPointer = false;
    addEventListener("pointerdown", () => {
      byPointer = true;
    });
    addEventListener("keydown", () => {
      byPointer = false;
    });
    for (const type of ["change", "click"]) {
      addEventListener(type, ({ target }) => {
        const keeps = type === "click" ? "dialog, select, .preset, #edit, #share, #shared, .source" : "dialog";
        if (byPointer && target instanceof Element && !target.closest(keeps)) this.focus();
      });
    }
  }

  focus() {
    this.button.focus({ preventScroll: true });
  }

  get speed() {
    return Number(this.speeds.value);
  }

  /** The speed for another race on the same board: the user's choice, or else 0. */
  get chosenSpeed() {
    return this.speedIsChosen ? this.speed : 0;
  }

  /**
   * @param {number} lastStep
   * @param {number} step
   * @param {number} speed 0 for one that suits the race
   */
  load(lastStep, step, speed) {
    this.speedIsChosen &&= speed !== 0;
    const wanted = speed || Math.max(2, lastStep / SECONDS_FOR_A_RACE);
    this.speeds.value = String(SPEEDS.findLast((offered) => offered <= wanted) ?? SPEEDS[0]);
    this.lastStep = lastStep;
    this.scrub.max = String(lastStep);
    this.seek(step);
  }

  /** @param {number} step */
  seek(step) {
    this.pause();
    this.show(step);
  }

  play() {
    this.pause();
    let position = this.step === this.lastStep ? 0 : this.step;
    let before = performance.now();
    const tick = () => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      position += (Math.min(performance.now() - before, 250) / 1000) * this.speed;
      before = performance.now();
      this.frame = requestAnimationFrame(tick);
      if (position >= this.lastStep) this.pause();
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
    };
    this.button.textContent = "Pause";
    find("#lanes", HTMLElement).ariaBusy = "true";
    tick();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.button.textContent = "Play";
    find("#lanes", HTMLElement).ariaBusy = "false";
  }

  toggle() {
    if (this.frame) {
      this.pause();
    } else {
      this.play();
    }
  }

  /** @param {number} step */
  show(step) {
    this.step = Math.max(0, Math.min(step, this.lastStep));
    this.scrub.value = String(this.step);
    find("#position", HTMLElement).textContent = `step ${grouped(this.step)} of ${grouped(this.lastStep)}`;
    this.onStep(this.step);
  }

  /** @param {number} places */
  changeSpeed(places) {
    this.speedIsChosen = true;
    this.speeds.selectedIndex = Math.max(0, Math.min(this.speeds.selectedIndex + places, SPEEDS.length - 1));
    this.show(this.step);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const stride = event.shiftKey ? 10 : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.seek(this.step - stride),
      ArrowRight: () => this.seek(this.step + stride),
      Home: () => this.seek(0),
      End: () => this.seek(this.lastStep),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    // A control keeps the keys that it has a use for.
    const owners = `dialog, select, #link, .scrolls, ${event.key === " " ? "button, [type=checkbox]" : "[type=radio]"}`;
    const taken = event.target instanceof Element && event.target.closest(owners);
    const action = actions[event.key];
    if (action && !taken && this.button.checkVisibility() && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }
}
