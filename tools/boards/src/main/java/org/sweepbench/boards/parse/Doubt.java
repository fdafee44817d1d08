package org.sweepbench.boards.parse;

import java.util.List;
import java.util.stream.Collectors;

/** Something odd about a board, and the choices that would settle it. */
public record Doubt(String text, List<Choice> choices) {
    /** What a user can say about a text. The command line has an option for it, and the playground a button. */
    public enum Choice {
        WALLS("--format walls to confirm that"),
        MINES("--format mask if they are mines that need numbers around them", "Read each 1 as a mine"),
        SPACED_OUT("--format spaced-map if spaces only separate the cells", "Spaces only separate the cells"),
        SURELY_SPACED_OUT(SPACED_OUT.advice, SPACED_OUT.button), // dots mark the safe cells, so the spaces hardly can
        SPACES_ARE_CELLS("--format map if spaces are cells", "Spaces are safe cells"),
        HEADER_ROW("--headers row if so", "Leave out the first row"),
        INDEX_COLUMN("--headers column if so", "Leave out the first column"),
        BOTH_HEADERS("--headers both if so", "Leave out the first row and column"),
        NO_HEADERS("--headers none if they are cells", "They are cells"),
        PICK("--pick N to choose one"),
        JOIN("--join if blank lines only space out one board");

        private final String advice;

        /** Empty where the playground needs none: it takes walls as confirmed, and has a button for each of several boards. */
        public final String button;

        Choice(String advice) {
            this(advice, "");
        }

        Choice(String advice, String button) {
            this.advice = advice;
            this.button = button;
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
