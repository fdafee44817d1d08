import { OWN } from "./menu.js";

const MOST_UNDONE = 50;

/**
 * The boards that the page has shown. They are kept in the browser's history entry, so they outlast a reload, and Back
 * and Forward.
 */
export class Trail {
  /**
   * @param {Stage} stage
   * @param {string} page tells this page from an earlier one of the same file name, whose menu may differ
   */
  constructor(stage, page) {
    this.stage = stage;
    this.page = page;
    /** @type {Visit | null} */
    this.current = null;
    /** @type {Visit | null} */
    this.own = history.state?.own ?? null;
    /** @type {Visit[]} */
    this.earlier = history.state?.earlier ?? [];
  }

  /**
   * What the present history entry showed, if this page made it.
   * @returns {Visit | null}
   */
  get remembered() {
    return history.state?.page === this.page ? history.state.current : null;
  }

  /**
   * Notes what the stage shows now. If that is another board, the one before can be brought back.
   * @param {string} choice
   * @param {string} title
   */
  arrive(choice, title) {
    if (this.current && !this.stage.hasBoardOf(this.current.link)) {
      this.earlier = [...this.earlier, this.current].slice(-MOST_UNDONE);
    }
    this.current = { choice, title, link: this.stage.link(0, 0) };
    if (choice === OWN) this.own = this.current;
    return this.current;
  }

  /** Takes the board before this one off the trail. */
  undo() {
    const visit = this.earlier.pop();
    this.current = visit ?? this.current;
    return visit;
  }

  /**
   * @param {string} link for the address
   * @param {boolean} newEntry whether Back should return to what the address held
   */
  save(link, newEntry) {
    const { page, current, own, earlier } = this;
    history[newEntry ? "pushState" : "replaceState"]({ page, current, own, earlier }, "", `#${link}`);
  }
}
