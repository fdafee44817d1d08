import { element, find } from "./dom.js";

/** A box to tick for each solution and strategy. */
export class LaneChips {
  /**
   * @param {Stage} stage
   * @param {PageData} data
   * @param {(refusal: string) => void} onChange
   */
  constructor(stage, data, onChange) {
    this.stage = stage;
    this.boxes = stage.allLanes().map((lane, index) => {
      const solution = data.solutions[index];
      const box = Object.assign(document.createElement("input"), {
        type: "checkbox",
        value: lane,
        autocomplete: "off",
      });
      box.onchange = () => {
        const others = stage.lanes().filter((shown) => shown !== lane);
        const refusal = stage.race(!box.checked ? others : solution ? [lane, ...others] : [...others, lane]);
        onChange(refusal && `${refusal}; ${box.checked ? "untick one" : "tick another"} first`);
        this.show();
      };
      const label = element("label", solution?.name ?? lane);
      label.prepend(box);
      find("#strategies", HTMLElement).append(label);
      return box;
    });
  }

  show() {
    const lanes = this.stage.lanes();
    for (const box of this.boxes) box.checked = lanes.includes(box.value);
  }
}
