import { element, find } from "../dom.js";
import { SourceView } from "../lane/source.js";
import { tracedRunner } from "../lane/traced.js";
import { AnswerGrid } from "./grid.js";

/** "Predict the next step". The stage keeps the answers, and its exam marks them, so this only shows. */
export class QuizView {
  /**
   * @param {Stage} stage
   * @param {PageData} data
   * @param {import("./homework.js").Homework} homework
   * @param {{ answered: () => void, set: (refusal: string) => void }} changes what the page does after an answer, and
   *   after other questions are asked for
   */
  constructor(stage, data, homework, changes) {
    this.stage = stage;
    this.data = data;
    this.homework = homework;
    this.handIn = find("#hand-in", HTMLElement);
    /** @type {Examiner | undefined} */
    this.exam = undefined;
    this.source = new SourceView(find("#quiz .source", HTMLElement));
    this.grid = new AnswerGrid((cell) => {
      if (stage.answers().length >= (this.exam?.questions() ?? 0)) return;
      homework.answer(cell, () => {
        this.show();
        changes.answered();
        if (!this.handIn.hidden) this.focus();
      });
    });
    this.classic = find("#classic", HTMLSelectElement);
    this.classic.append(...stage.classics().map((name) => new Option(name)));
    this.count = find("#question-count", HTMLInputElement);
    this.from = find("#from-step", HTMLInputElement);
    const set = () => {
      const whole = [this.from, this.count].every((input) => /^\d{1,9}$/.test(input.value));
      changes.set(
        whole
          ? stage.openSheet([this.classic.value, this.from.valueAsNumber, this.count.valueAsNumber].join("_"))
          : "both boxes need a whole number",
      );
    };
    this.classic.onchange = this.count.onchange = this.from.onchange = set;
    find("#again", HTMLElement).onclick = () => homework.startAgain();
  }

  /**
   * Runs the classic on the stage's click, and shows the first question that has no answer.
   * @param {Field} field
   */
  start(field) {
    const exam = this.stage.examiner();
    this.exam = exam;
    this.homework.resume(exam.questions());
    this.showSettings();
    find("#quiz h2", HTMLElement).textContent = this.stage.quiz().strategy();
    find("#rule", HTMLElement).textContent = exam.rule();
    const turns = Array.from(exam.neighbourOrder(), (turn, place) =>
      element("i", place === 4 ? "●" : String(turn || "")),
    );
    find("#neighbours", HTMLElement).replaceChildren(...turns);
    find("#neighbours", HTMLElement).ariaLabel =
      `The order of a cell's neighbours, row by row: ${turns.map((turn) => turn.textContent || "none").join(", ")}`;
    this.grid.load(field);
    this.redraw();
  }

  showSettings() {
    const quiz = this.stage.quiz();
    this.classic.value = quiz.strategy();
    this.count.valueAsNumber = quiz.questions();
    this.from.valueAsNumber = quiz.from();
  }

  redraw() {
    this.source.reset();
    this.show();
  }

  show() {
    const { exam } = this;
    if (!exam) return;
    const answers = Array.from(this.stage.answers()).slice(0, exam.questions());
    const right = answers.map((cell, question) => cell === exam.answer(question));
    const verdicts = answers.map((cell, question) => exam.verdict(question, cell));
    const score = right.filter(Boolean).length;
    const over = answers.length === exam.questions();

    find("#question", HTMLElement).textContent = !over
      ? `${answers.length + 1} of ${exam.questions()}. ${exam.question(answers.length)}`
      : answers.length > 0
        ? `Finished, with ${score} of ${answers.length} right.`
        : "There is nothing to predict here. Choose another board, another click or an earlier step.";
    find("#score", HTMLElement).textContent = `Score: ${score} of ${answers.length}`;
    const verdict = find("#verdict", HTMLElement);
    verdict.textContent =
      verdicts.at(-1) ?? (over ? "" : "Press that cell, or move to it with the arrow keys and press Enter.");
    verdict.dataset.question = `Question ${answers.length}: `;
    verdict.className = answers.length === 0 ? "" : right.at(-1) ? "right" : "wrong";
    this.handIn.hidden = find("#marked", HTMLElement).hidden = !over || answers.length === 0;
    find("#marked", HTMLElement).replaceChildren(
      ...verdicts.map((text, i) => element("li", text, right[i] ? "right" : "wrong")),
    );

    const step = exam.shownStep(answers.length);
    const recording = exam.trace();
    const turns = exam.turns(answers.length);
    const lastTurn = turns.reduce((last, turn) => Math.max(last, turn));
    this.grid.draw({
      marks: recording.marks(step),
      sets: recording.sets(step),
      turns,
      latest: lastTurn > 0 ? turns.indexOf(lastTurn) : -1,
      mistaken: right.at(-1) === false ? answers[answers.length - 1] : -1,
    });
    this.source.show(tracedRunner(this.stage.quiz().strategy(), recording, this.data).places(step));
  }

  /** Goes to what is to be pressed next: a cell, or at the end the button to hand in. */
  focus() {
    const next = this.handIn.hidden ? this.grid.root : this.handIn;
    (this.handIn.hidden ? find("#quiz .asking", HTMLElement) : next).scrollIntoView({ block: "nearest" });
    next.focus({ preventScroll: true });
  }
}
