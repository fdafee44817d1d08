import { element, find } from "./dom.js";

const JAVA_TOKENS =
  /(\/\/.*|^\s*\/?\*.*)|\b(boolean|break|class|do|else|extends|final|for|if|implements|int|long|new|private|public|return|static|void|while)\b/g;

/** Shows the file in which the current step is taken, and marks the lines that do its work. */
export class SourceView {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.name = find(".file", HTMLElement, root);
    this.code = find("pre", HTMLElement, root);
    /** @type {Listing | undefined} */
    this.file = undefined;
    /** @type {HTMLElement[]} */
    this.marked = [];
  }

  /** @param {Place} place */
  show({ file, lines }) {
    if (file !== this.file) {
      this.file = file;
      this.name.textContent = file.name;
      this.code.replaceChildren(...file.lines.flatMap((line, i) => (line === null ? [] : [lineOfJava(line, i)])));
    }
    for (const row of this.marked) row.classList.remove("working");
    this.marked = lines.flatMap((line) => this.row(line) ?? []);
    for (const row of this.marked) row.classList.add("working");
    if (this.marked.length > 0) {
      this.bringIntoView(this.marked[0]);
    } else {
      const comment = file.lines.findIndex((line) => line?.startsWith("/**"));
      this.code.scrollTop = this.row(comment + 1)?.offsetTop ?? 0;
    }
  }

  /**
   * @param {number} line
   * @returns {HTMLElement | null}
   */
  row(line) {
    return this.code.querySelector(`[data-number="${line}"]`);
  }

  /** @param {HTMLElement} row */
  bringIntoView(row) {
    const { scrollTop, clientHeight } = this.code;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight) {
      this.code.scrollTop = row.offsetTop - clientHeight / 3;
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
