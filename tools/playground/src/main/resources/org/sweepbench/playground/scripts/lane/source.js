import { counted, element, find } from "../dom.js";

const JAVA_TOKENS =
  /(\/\/.*|^\s*\/?\*.*)|\b(boolean|break|class|do|else|extends|final|for|if|implements|int|long|new|private|public|return|static|void|while)\b/g;

/** Shows a file in which the current step is taken, with all the lines that do its work marked and in sight. */
export class SourceView {
  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(find("#source", HTMLTemplateElement).content.cloneNode(true));
    this.root = root;
    this.files = find(".file", HTMLSelectElement, root);
    this.code = find("pre", HTMLElement, root);
    /** @type {Listing | undefined} */
    this.file = undefined;
    /** @type {HTMLElement[]} */
    this.rows = [];
    /** @type {Place[]} */
    this.places = [];
    this.chosenFile = "";
    this.shown = ""; // the file and its marked lines, since many steps in a row have the same
    this.files.onchange = () => {
      this.chosenFile = this.files.selectedIndex > 0 ? this.files.value : "";
      this.show(this.places);
    };
    this.code.onpointerdown = this.code.onfocus = () => this.unfold();
  }

  /** @param {Place[]} places the step's own, and then those of the files that it is called from or calls */
  show(places) {
    const names = places.map((place) => place.file.name);
    if (names.join() !== this.places.map((place) => place.file.name).join()) {
      this.files.replaceChildren(...names.map((name) => new Option(name)));
      this.files.disabled = names.length === 1;
    }
    this.places = places;
    this.files.selectedIndex = Math.max(names.indexOf(this.chosenFile), 0);
    const { file, lines } = places[this.files.selectedIndex];
    if (file !== this.file) {
      this.file = file;
      this.rows = file.lines.flatMap((line, i) => (line === null ? [] : [lineOfJava(line, i)]));
      this.code.replaceChildren(...this.rows);
      this.shown = "";
    }
    if (this.shown !== `${file.name}:${lines}`) {
      this.unfold();
      this.shown = `${file.name}:${lines}`;
      for (const row of this.rows) row.classList.toggle("working", lines.includes(Number(row.dataset.number)));
      this.fold();
    }
    this.scrollToMarks();
  }

  /** Call this when the pane's size may have changed. */
  reset() {
    this.root.style.removeProperty("--needed");
    this.shown = "";
  }

  get marked() {
    return this.rows.filter((row) => row.classList.contains("working"));
  }

  /** Folds away as few lines as will let the marked ones fit. Those right above a marked line, such as its `if`, go last. */
  fold() {
    const at = this.marked.map((row) => this.rows.indexOf(row));
    const gaps = at.slice(1).map((end, i) => ({ rows: this.rows.slice(at[i] + 1, end), folded: 0 }));
    const foldHeight = Number.parseFloat(getComputedStyle(this.code).lineHeight);
    let excess = this.heightOfMarks() - this.code.clientHeight;
    while (excess > 0) {
      const [longest] = gaps.toSorted((a, b) => b.rows.length - b.folded - (a.rows.length - a.folded));
      if (!longest || longest.folded === longest.rows.length) break;
      excess -= longest.rows[longest.folded].offsetHeight - (longest.folded === 0 ? foldHeight : 0);
      longest.folded++;
    }
    for (const { rows, folded } of gaps.filter((gap) => gap.folded > 0)) {
      for (const row of rows.slice(0, folded)) row.hidden = true;
      rows[0].before(element("span", `⋯ ${counted(folded, "line")}`, "fold"));
    }
    // The pane only grows, so that the page does not jump about while it plays.
    const lacking = this.heightOfMarks() - this.code.clientHeight;
    if (lacking > 0) this.root.style.setProperty("--needed", `${this.root.offsetHeight + lacking + 1}px`);
  }

  unfold() {
    for (const fold of this.code.querySelectorAll(".fold")) fold.remove();
    for (const row of this.rows) row.hidden = false;
    this.shown = "";
  }

  heightOfMarks() {
    const { marked } = this;
    const last = marked.at(-1);
    return last ? last.offsetTop + last.offsetHeight - marked[0].offsetTop : 0;
  }

  /** With no line marked, it shows the class's comment. */
  scrollToMarks() {
    const [first] = this.marked;
    const { scrollTop, clientHeight } = this.code;
    const height = this.heightOfMarks();
    // The foot of the pane may be below the screen's. If the marks fit above that, they go there.
    const onScreen = find("#notices", HTMLElement).offsetTop - this.code.getBoundingClientRect().top - 1;
    const room = onScreen >= height ? Math.min(onScreen, clientHeight) : clientHeight;
    if (!first) {
      this.code.scrollTop = this.rows.find((row) => row.textContent?.startsWith("/**"))?.offsetTop ?? 0;
    } else if (first.offsetTop < scrollTop || first.offsetTop + height > scrollTop + room) {
      this.code.scrollTop = first.offsetTop - (room - height) / 3;
    }
  }
}

/**
 * Indents are halved, since a lane is narrow.
 * @param {string} written
 * @param {number} index
 */
function lineOfJava(written, index) {
  const text = written.replace(/^( {4})+/, (indent) => indent.slice(indent.length / 2));
  const line = element("span", "", "line");
  line.dataset.number = String(index + 1);
  let done = 0;
  for (const token of text.matchAll(JAVA_TOKENS)) {
    line.append(text.slice(done, token.index), element("span", token[0], token[1] ? "comment" : "keyword"));
    done = token.index + token[0].length;
  }
  line.append(text.slice(done));
  return line;
}
