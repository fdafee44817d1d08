import { OWN } from "./menu.js";
import { Shelf } from "./shelf.js";

const MOST_KEPT = 50;

/**
 * The boards that this tab has shown, for Undo and Redo. They are kept in the tab's storage, so they outlast a reload,
 * whichever entry of the browser's history it is on.
 */
export class Trail {
  /**
   * @param {Stage} stage
   * @param {string} page tells this page from an earlier one of the same file name, whose menu may differ
   */
  constructor(stage, page) {
    this.stage = stage;
    this.page = page;
    this.shelf = new Shelf("sessionStorage");
    const kept = JSON.parse(this.shelf.get(location.pathname) ?? "{}");
    /** @type {Visit[]} */
    this.visits = kept.visits ?? [];
    /** The index of the visit that is shown. */
    this.at = Number(kept.at ?? -1);
    /** @type {Visit | null} */
    this.own = kept.own ?? null;
    if (kept.page !== page) {
      this.visits = this.visits.map((visit) => ({ ...visit, choice: OWN, title: "An earlier board" }));
    }
  }

  /** @returns {Visit | undefined} */
  get current() {
    return this.visits[this.at];
  }

  /**
   * What the present history entry showed, if this page made it.
   * @returns {Visit | null}
   */
  get remembered() {
    return history.state?.page === this.page ? history.state.current : null;
  }

  /**
   * Notes what the stage shows now. If that is another board, Undo goes to the one before it, and then through any that
   * were undone, so a change loses none.
   * @param {Origin} origin
   */
  arrive({ choice, title, lanesChosen }) {
    const visit = { choice, title, lanesChosen, link: this.stage.link(0, 0) };
    if (this.current && this.stage.hasBoardOf(this.current.link)) {
      this.visits[this.at] = visit;
    } else {
      const left = this.visits.splice(this.at, 1);
      this.visits = [...this.visits, ...left, visit].slice(-MOST_KEPT - 1);
      this.at = this.visits.length - 1;
    }
    if (choice === OWN) this.own = visit;
    const { page, visits, at, own } = this;
    this.shelf.set(location.pathname, JSON.stringify({ page, visits, at, own }));
    return visit;
  }

  /** @param {number} places -1 for Undo, and 1 for Redo */
  canMove(places) {
    return this.at + places in this.visits;
  }

  /** @param {number} places */
  move(places) {
    if (!this.canMove(places)) return undefined;
    this.at += places;
    return this.current;
  }

  /**
   * @param {string} link for the address
   * @param {boolean} newEntry whether Back should return to what the address held
   */
  save(link, newEntry) {
    history[newEntry ? "pushState" : "replaceState"]({ page: this.page, current: this.current }, "", `#${link}`);
  }
}
