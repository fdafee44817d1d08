package org.sweepbench.boards.parse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A board that was read.
 *
 * @param name its file, as the user wrote it
 * @param walls whether it is a board of walls, which has no mines: each cell is a zero or a {@link #WALL}
 * @param doubts what is odd about it, though it was read all the same
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and boards are never compared
public record Board(String name, int[][] field, boolean walls, List<Doubt> doubts) {
    public static final int WALL = 1;

    /** The same board, with one more doubt before the others. */
    public Board with(Doubt first) {
        return new Board(
                name,
                field,
                walls,
                Stream.concat(Stream.of(first), doubts.stream()).toList());
    }

    /** The doubts as one line for a terminal. */
    public Optional<String> warning() {
        return doubts.stream().map(Doubt::withAdvice).reduce((first, next) -> first + "; " + next);
    }
}
