import { counted } from "../dom.js";
import { focusMainControl } from "../focus.js";
import { Shelf } from "../shelf.js";

/**
 * Keeps each answer with its assignment: the board, the click and the questions. Nothing discards one without asking.
 *
 * A sheet is the questions and then their answers, as a link spells them: `bfs-deque_0_10_6_7` is ten questions after
 * step 0, of which two were answered, with cells 6 and 7.
 */
export class Homework {
  /**
   * @param {Stage} stage
   * @param {import("../notice.js").Notice} notice
   * @param {{ sheet: (sheet: string) => void, link: (link: string) => void }} open how the page shows either
   */
  constructor(stage, notice, open) {
    this.stage = stage;
    this.notice = notice;
    this.open = open;
    /** For each assignment, the user's own sheet. */
    this.browser = new Shelf("localStorage");
    /** For each click, the sheet that was last shown on it. It may be someone else's, from a link. */
    this.tab = new Shelf("sessionStorage");
  }

  get blankSheet() {
    return this.stage.sheet().split("_", 3).join("_");
  }

  get assignment() {
    return `${this.stage.clickKey()} ${this.blankSheet}`;
  }

  get ownSheet() {
    return this.browser.get(this.assignment) ?? this.blankSheet;
  }

  /** Brings back the questions that were last shown on the stage's click, if any were. */
  recallQuestions() {
    const sheet = this.stage.predicting() && this.tab.get(this.stage.clickKey());
    if (sheet) this.stage.openSheet(sheet);
  }

  /**
   * Fills a blank sheet with the user's answers, and says where any others are. A sheet that has answers stays as it
   * is, so that a link always shows its own score.
   * @param {number} questions how many the sheet has when it is finished
   */
  resume(questions) {
    const { stage, notice, ownSheet } = this;
    const answered = stage.answers().length;
    const answers = counted(answersOn(ownSheet), "answer");
    const earlier = JSON.parse(this.tab.get("last answered") ?? "null");
    if (answered === 0 && answersOn(ownSheet) > 0) {
      stage.openSheet(ownSheet);
      notice.tell(`this browser kept ${answers} of yours`, [
        { label: "Go on", take: () => notice.tell("") },
        { label: "Start again", take: () => this.startAgain() },
      ]);
    } else if (!continues(stage.sheet(), ownSheet)) {
      notice.tell(`this browser keeps ${answers} of yours besides these`, [
        { label: "Show mine", take: () => this.open.sheet(this.ownSheet) },
      ]);
    } else if (answered === 0 && earlier && earlier.assignment !== this.assignment) {
      notice.tell("these are other questions. Your earlier answers are kept", [
        { label: "Go back to them", take: () => this.open.link(earlier.link) },
      ]);
    } else if (answered > 0 && answered < questions) {
      // Work that was begun elsewhere goes on here. A finished sheet is one that was handed in, to be read.
      this.browser.set(this.assignment, stage.sheet());
    }
    this.noteShown();
  }

  /**
   * @param {number} cell
   * @param {() => void} then what to do once the answer is taken
   */
  answer(cell, then) {
    const sheet = `${this.stage.sheet()}_${cell}`;
    const take = () => {
      this.notice.tell("");
      this.stage.openSheet(sheet);
      this.browser.set(this.assignment, sheet);
      this.noteShown();
      then();
    };
    if (continues(sheet, this.ownSheet)) return take();
    this.askToDiscard("answering here", take);
  }

  startAgain() {
    const take = () => {
      this.browser.set(this.assignment, this.blankSheet);
      this.tab.set("last answered", "null");
      this.open.sheet(this.blankSheet);
      focusMainControl();
    };
    if (answersOn(this.ownSheet) === 0) return take();
    this.askToDiscard("starting again", take);
  }

  /**
   * @param {string} deed
   * @param {() => void} take
   */
  askToDiscard(deed, take) {
    this.notice.ask(`${deed} discards ${counted(answersOn(this.ownSheet), "answer")} of yours`, [
      { label: "Keep", take: () => this.open.sheet(this.ownSheet) },
      { label: "Discard", take },
    ]);
  }

  noteShown() {
    const { stage, assignment } = this;
    this.tab.set(stage.clickKey(), stage.sheet());
    if (stage.answers().length > 0 && stage.sheet() === this.ownSheet) {
      this.tab.set("last answered", JSON.stringify({ assignment, link: stage.link(0, 0) }));
    }
  }
}

/** @param {string} sheet */
function answersOn(sheet) {
  return sheet.split("_").length - 3;
}

/**
 * Whether a sheet starts with all the answers of another.
 * @param {string} sheet
 * @param {string} earlier
 */
function continues(sheet, earlier) {
  return `${sheet}_`.startsWith(`${earlier}_`);
}
