package org.sweepbench.boards.parse;

import java.util.Optional;

/**
 * A board that was read.
 *
 * @param name its file, as the user wrote it
 * @param warning what is odd about it, if it was taken as it is all the same
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and boards are never compared
public record Board(String name, int[][] field, Optional<String> warning) {
    /** What a wall holds, on a board of walls. Such a board has no mines, and its other cells are zeros. */
    public static final int WALL = 1;

    /** The same board, with one more thing to say before the rest of its warning. */
    public Board withWarning(String first) {
        return new Board(
                name,
                field,
                Optional.of(first + warning.map(rest -> "; " + rest).orElse("")));
    }
}
