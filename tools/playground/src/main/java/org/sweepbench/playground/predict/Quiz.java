package org.sweepbench.playground.predict;

import static org.sweepbench.platform.message.BadInputException.require;

import java.util.List;
import org.teavm.jso.JSExport;

/**
 * The questions that were set on a click, and the answers so far.
 *
 * @param from the questions are about the steps after this one
 * @param questions how many to ask, if the click gives so many
 * @param answers the cells that were pressed, numbered in reading order
 */
public record Quiz(
        @JSExport String strategy,
        @JSExport int from,
        @JSExport int questions,
        List<Integer> answers) {
    public static final List<String> CLASSICS = List.of("bfs-deque", "dfs-recursive", "dfs-stack", "union-find");
    public static final int USUAL_QUESTIONS = 10;
    public static final int MOST_QUESTIONS = 100;

    public Quiz {
        require(
                CLASSICS.contains(strategy),
                "the steps of '" + strategy + "' cannot be predicted; choose from " + String.join(", ", CLASSICS));
        require(
                questions >= 1 && questions <= MOST_QUESTIONS,
                "there can be 1 to " + MOST_QUESTIONS + " questions, not " + questions);
    }

    public static Quiz of(String strategy) {
        return new Quiz(strategy, 0, USUAL_QUESTIONS, List.of());
    }

    /** As many questions, from the given step, with no answer yet. */
    public Quiz startingAt(int step) {
        return new Quiz(strategy, step, questions, List.of());
    }
}
