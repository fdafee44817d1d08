package org.sweepbench.checker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;

/**
 * What a {@link Worker} is asked.
 *
 * @param flags the worker's
 * @param clicks one click, or under {@link Worker#PREPARED} several, of which the last counts
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Question(int flags, Duration limit, int[][] board, List<Cell> clicks) {
    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeInt(flags);
        out.writeLong(limit.toMillis());
        Outcome.writeBoard(out, board);
        Outcome.writeBoard(
                out,
                clicks.stream()
                        .map(click -> new int[] {click.row(), click.col()})
                        .toArray(int[][]::new));
    }

    static Question readFrom(DataInputStream in) throws IOException {
        return new Question(
                in.readInt(),
                Duration.ofMillis(in.readLong()),
                Outcome.readBoard(in),
                Stream.of(Outcome.readBoard(in))
                        .map(click -> new Cell(click[0], click[1]))
                        .toList());
    }
}
