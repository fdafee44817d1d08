/** Text that outlasts a reload. Where the browser refuses its storage, or that is full, it lasts until one. */
export class Shelf {
  /** @param {"localStorage" | "sessionStorage"} storage shared by the browser's tabs, or this tab's own */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string>} */
    this.refused = new Map();
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.refused.get(key) ?? window[this.storage].getItem(`sweepbench playground ${key}`);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    try {
      window[this.storage].setItem(`sweepbench playground ${key}`, text);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, text);
    }
  }
}
