package org.sweepbench.checker.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.solutions.load.CallResult;

/**
 * What a {@link Worker} is asked.
 *
 * @param clicks one click, or several on a prepared field, of which the last counts
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record CallRequest(CallMode mode, Duration limit, boolean prepared, int[][] board, List<Cell> clicks) {

    void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(mode.name());
        out.writeLong(limit.toMillis());
        out.writeBoolean(prepared);
        CallResult.writeBoard(out, board);
        CallResult.writeBoard(
                out,
                clicks.stream()
                        .map(click -> new int[] {click.row(), click.col()})
                        .toArray(int[][]::new));
    }

    static CallRequest readFrom(DataInputStream in) throws IOException {
        return new CallRequest(
                CallMode.valueOf(in.readUTF()),
                Duration.ofMillis(in.readLong()),
                in.readBoolean(),
                CallResult.readBoard(in),
                Stream.of(CallResult.readBoard(in))
                        .map(click -> new Cell(click[0], click[1]))
                        .toList());
    }
}
