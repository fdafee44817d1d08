package org.sweepbench.checker.explaining;

import java.util.Locale;
import java.util.Optional;

/** What can be wrong with a solution. The lower-case names are what {@code --json} and {@code --csv} print. */
public enum Fault {
    UNCONNECTED_ZEROS("It reveals zeros that are not connected to the click."),
    MISSES_DIAGONALS("It misses diagonals: an opening spreads through all eight neighbours, not four."),
    MISSING_DIRECTION("It never spreads %s."),
    FIRST_RING_ONLY("It stops after the first ring: each newly revealed zero must spread in turn."),
    ROWS_AND_COLUMNS_SWAPPED("It has rows and columns swapped: %s."),
    WRAPS_AT_EDGE("It wraps at an edge: cells on opposite sides of the board are not neighbours."),
    OPENS_FROM_NUMBER_OR_MINE("It opens from a number or a mine: only a click on a zero spreads."),
    OVERWRITES_NUMBERS("It overwrites numbers, which must keep their values."),
    CLICKED_CELL_NOT_REVEALED(
            "The clicked cell itself is never revealed, unless the opening happens to spread back to it."),
    SKIPS_EDGE("It skips an edge: it never reaches the %s. Look at the bounds."),
    STOPS_EARLY("It stops after %s, however large the opening is."),
    WRONG_MINE_COUNT(
            "It counts mines wrongly: a revealed cell must show how many of its eight neighbours are mines, or B for none."),
    SPREADS_PAST_NUMBER("It spreads past a number: only a cell with no mine beside it opens its neighbours."),
    MINE_NOT_MARKED("It does not mark a clicked mine, which must become X."),
    WRONG_COUNT("It reveals the right cells, but returns the wrong count: %s."),
    WRONG_PREPARE("Its reveal is right here, but a click on the field that its prepare gives %s."),
    STATE_KEPT(
            "It keeps state between calls: this board comes out right when it is the first, and wrong after another."),
    THROWS("It %s."),
    NEVER_ENDS("It never ends: it %s."),
    EXPLOSIVE(
            "It is right but explosive: its work grows exponentially, as when cells are marked on leaving the queue, not on joining it."),
    EXITS("It tries to end the JVM, and does not return: it %s."),
    FORBIDDEN(
            "It %s, which is forbidden. A solution may use collections, strings, arithmetic, streams, threads, the clock and printing."),
    STACK_OVERFLOW("It is right on small boards, but on this one it %s."),
    DIFFERENCE("Its result differs from the expected one%s.");

    private final String sentence;

    Fault(String sentence) {
        this.sentence = sentence;
    }

    /** A fault with its sentence, completed where it has a gap. */
    public record Finding(Fault fault, String sentence) {}

    public Finding with(String detail) {
        return new Finding(this, sentence.replace("%s", detail));
    }

    Optional<Finding> when(boolean holds) {
        return when(holds, "");
    }

    Optional<Finding> when(boolean holds, String detail) {
        return holds ? Optional.of(with(detail)) : Optional.empty();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
