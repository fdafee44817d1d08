package org.sweepbench.playground.browser;

import org.sweepbench.playground.predict.Examiner;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.view.View;
import org.teavm.jso.JSExport;

/** A {@link Quiz} and its {@link Examiner}, in types that JavaScript can take. */
public final class Exam {
    private final Quiz quiz;
    private final Examiner examiner;

    Exam(Quiz quiz, View view) {
        this.quiz = quiz;
        examiner = new Examiner(quiz, view.field(), view.click());
    }

    @JSExport
    public String strategy() {
        return quiz.strategy();
    }

    @JSExport
    public int from() {
        return quiz.from();
    }

    @JSExport
    public int questionsSet() {
        return quiz.questions();
    }

    @JSExport
    public int questions() {
        return examiner.questions();
    }

    @JSExport
    public Recording recording() {
        return new Recording(examiner.trace());
    }

    @JSExport
    public String rule() {
        return examiner.rule();
    }

    @JSExport
    public int[] neighbourOrder() {
        return examiner.neighbourOrder();
    }

    @JSExport
    public int shownStep(int answered) {
        return examiner.shownStep(answered);
    }

    @JSExport
    public int[] turns(int answered) {
        return examiner.turns(answered);
    }

    @JSExport
    public String question(int question) {
        return examiner.question(question);
    }

    @JSExport
    public int answer(int question) {
        return examiner.answer(question);
    }

    @JSExport
    public String verdict(int question, int pressed) {
        return examiner.verdict(question, pressed);
    }
}
