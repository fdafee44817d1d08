package org.sweepbench.boards.parse;

import java.util.List;
import java.util.stream.Collectors;

/** Something odd about a board, and the choices that would settle it. */
public record Doubt(String text, List<Choice> choices) {
    /** What a user can say about a text. The command line has an option for it, and the playground a button. */
    public enum Choice {
        WALLS("--format walls to confirm that"),
        MINES("--format mask if they are mines that need numbers around them"),
        SPACED_OUT("--format spaced-map if spaces only separate the cells"),
        SURELY_SPACED_OUT(SPACED_OUT.advice), // dots mark the safe cells, so the spaces hardly can
        SPACES_ARE_CELLS("--format map if spaces are cells"),
        HEADER_ROW("--headers row if so"),
        INDEX_COLUMN("--headers column if so"),
        BOTH_HEADERS("--headers both if so"),
        NO_HEADERS("--headers none if they are cells"),
        PICK("--pick N to choose one"),
        JOIN("--join if blank lines only space out one board");

        private final String advice;

        Choice(String advice) {
            this.advice = advice;
        }
    }

    public Doubt(String text, Choice... choices) {
        this(text, List.of(choices));
    }

    String withAdvice() {
        String advice = choices.stream().map(choice -> choice.advice).collect(Collectors.joining(", or "));
        return choices.isEmpty() ? text : text + "; say " + advice;
    }
}
