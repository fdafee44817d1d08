import { element, find } from "./dom.js";

const JAVA_TOKENS =
  /(\/\/.*|^\s*\/?\*.*)|\b(boolean|break|class|do|else|extends|final|for|if|implements|int|long|new|private|public|return|static|void|while)\b/g;

/** Shows the file in which the current step is taken, with the line that reports it and the method around that. */
export class SourceView {
  /**
   * @param {HTMLElement} root
   * @param {SourceFile[]} files the strategy's own first
   */
  constructor(root, files) {
    this.files = files;
    this.name = find(".file", HTMLElement, root);
    this.code = find("pre", HTMLElement, root);
    /** @type {string | undefined} */
    this.hook = undefined;
  }

  /** @param {string} hook text of the line to point at, or nothing for the start of the strategy's own file */
  show(hook) {
    if (hook === this.hook) return;
    this.hook = hook;
    const file = this.files.find((candidate) => candidate.text.includes(hook)) ?? this.files[0];
    const lines = file.text.split(/\r?\n/);
    if (this.name.textContent !== file.name) {
      this.name.textContent = file.name;
      this.code.replaceChildren(...lines.map(lineOfJava));
    }
    const at = hook ? lines.findIndex((line) => line.includes(hook)) : -1;
    const first = lines.findLastIndex((line, i) => i <= at && /^ {4}\w.*\(/.test(line));
    const last = at < 0 ? -1 : lines.indexOf("    }", at);
    const rows = /** @type {HTMLElement[]} */ ([...this.code.children]);
    rows.forEach((row, i) => {
      row.classList.toggle("hook", i === at);
      row.classList.toggle("method", i >= first && i <= last);
    });
    this.scrollTo(
      rows[
        at < 0
          ? Math.max(
              0,
              lines.findIndex((line) => line.startsWith("/**")),
            )
          : at
      ],
      at >= 0,
    );
  }

  /**
   * @param {HTMLElement} row
   * @param {boolean} centred
   */
  scrollTo(row, centred) {
    const { scrollTop, clientHeight } = this.code;
    const inView = row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight;
    if (!centred || !inView) {
      this.code.scrollTop = row.offsetTop - (centred ? clientHeight / 2 : 0);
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
