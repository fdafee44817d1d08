package org.sweepbench.playground.predict;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sweepbench.board.Cell;
import org.sweepbench.playground.trace.Trace;
import org.teavm.jso.JSExport;

/**
 * Asks a {@link Quiz}'s questions about one real click, and marks the answers. Questions are numbered from 0. The page's
 * scripts call the exported methods.
 */
public final class Examiner {
    private final int[][] field;
    private final Questions classic;
    private final int[] takes; // the steps that take a cell
    private final int first; // takes[first] is the step that the first question is about
    private final int questions;

    public Examiner(Quiz quiz, int[][] field, Cell click) {
        this.field = field;
        Trace trace = Trace.of(quiz.strategy(), field, click);
        int cols = field[0].length;
        classic = switch (quiz.strategy()) {
            case "bfs-deque" -> new WaitingCells(trace, cols, WaitingCells.Store.QUEUE);
            case "dfs-stack" -> new WaitingCells(trace, cols, WaitingCells.Store.STACK);
            case "dfs-recursive" -> new Recursion(trace, cols);
            default -> new Labelling(trace, cols);
        };
        takes = IntStream.rangeClosed(1, trace.lastStep())
                .filter(classic::takes)
                .toArray();
        int past =
                (int) Arrays.stream(takes).filter(step -> step <= quiz.from()).count();
        first = Math.min(Math.max(past, classic.startsAtTheClick() ? 1 : 0), takes.length);
        questions = Math.min(quiz.questions(), takes.length - first);
    }

    @JSExport
    public Trace trace() {
        return classic.trace;
    }

    @JSExport
    public int questions() {
        return questions;
    }

    @JSExport
    public String rule() {
        return classic.rule();
    }

    /** For a 3×3 block in reading order, the turn at which each cell is looked at from the middle, or 0 for never. */
    @JSExport
    public int[] neighbourOrder() {
        return classic.neighbourOrder();
    }

    /** The step to show after so many answers. It is the last that took a cell, so it says nothing of the next. */
    @JSExport
    public int shownStep(int answered) {
        return first + answered == 0 ? 0 : takes[first + answered - 1];
    }

    /** For each cell that was taken by then, its turn, from 1; and 0 for the others. */
    @JSExport
    public int[] turns(int answered) {
        int[] turns = new int[classic.reachedAt.length];
        for (int i = 0; i < first + answered; i++) {
            turns[classic.cellOf(takes[i])] = i + 1;
        }
        return turns;
    }

    @JSExport
    public String question(int question) {
        return classic.question(takes[first + question]);
    }

    /** The number of the cell that the algorithm took. */
    @JSExport
    public int answer(int question) {
        return classic.cellOf(takes[first + question]);
    }

    /** Whether the pressed cell is right, and why. */
    @JSExport
    public String verdict(int question, int pressed) {
        int step = takes[first + question];
        if (pressed == answer(question)) {
            return "Right. " + classic.why(step);
        }
        boolean zero = field[pressed / field[0].length][pressed % field[0].length] == 0;
        return "Wrong. " + classic.why(step) + " Your cell, " + classic.name(pressed) + ", "
                + (zero ? classic.whyNot(pressed, step) : "is no hidden zero") + ".";
    }
}
