import { element, find } from "./dom.js";

/** The choice that stands for the board that the user last drew, pasted or opened from a link. */
export const OWN = "own";
/** The choice that stands for one of the menu's boards, with another click. */
export const CLICKED = "clicked";
/** Starts the choices that stand for the boards that this page was written with. */
export const GIVEN = "given-";

/** The menu of boards. A preset's choice is its number. */
export class BoardMenu {
  /**
   * @param {Stage} stage
   * @param {PageData} data
   */
  constructor(stage, data) {
    this.select = find("#preset", HTMLSelectElement);
    this.own = new Option("", OWN);
    this.clicked = new Option("", CLICKED);
    data.boards.forEach(({ title }, index) => {
      this.add("Made for this page", title, GIVEN + index, data.solutions.length > 0);
    });
    const groups = stage.presetGroups();
    stage.presetTitles().forEach((title, index) => {
      this.add(groups[index], title, String(index), data.recordedPresets.includes(index));
    });
  }

  /**
   * @param {string} label of its group
   * @param {string} title
   * @param {string} choice
   * @param {boolean} recorded
   */
  add(label, title, choice, recorded) {
    if (this.select.lastElementChild?.getAttribute("label") !== label) {
      this.select.append(Object.assign(element("optgroup"), { label }));
    }
    const option = new Option(recorded ? `${title} (recorded)` : title, choice);
    option.dataset.title = title;
    this.select.lastElementChild?.append(option);
  }

  /** The title of the board that is chosen, up to any explanation in it. */
  get shortTitle() {
    return (this.select.selectedOptions[0].dataset.title ?? "").split(/[:,]/)[0];
  }

  /**
   * @param {Visit} current
   * @param {Visit | null} own
   */
  show(current, own) {
    this.clicked.remove();
    if (own) this.select.prepend(Object.assign(this.own, { text: own.title }));
    if (current.choice === CLICKED) this.select.prepend(Object.assign(this.clicked, { text: current.title }));
    this.select.value = current.choice;
  }
}
