package org.sweepbench.solutions.load;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one call of a solution ended.
 *
 * @param board what it returned, if that was a rectangle of the right size; a letter is its character's code
 * @param count what a strategy returned; the other forms have none
 * @param detail what it threw and where, or what was wrong with what it returned
 * @param nanos the CPU time of its thread, which a busy machine does not stretch
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and outcomes are never compared
public record CallResult(Kind kind, int[][] board, @Nullable Long count, String detail, long nanos, long bytes)
        implements Serializable {
    public enum Kind {
        RETURNED,
        MALFORMED,
        THREW,
        OVERFLOWED,
        OUT_OF_MEMORY,
        TIMED_OUT,
        EXITED,
        UNCALLABLE
    }

    public static CallResult without(Kind kind, String detail) {
        return new CallResult(kind, new int[0][], null, detail, 0, 0);
    }

    /** Whether it ran until a limit stopped it, which takes seconds each time. */
    public boolean ranAway() {
        return kind == Kind.TIMED_OUT || kind == Kind.OUT_OF_MEMORY;
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(kind.name());
        writeBoard(out, board);
        out.writeBoolean(count != null);
        out.writeLong(count == null ? 0 : count);
        out.writeUTF(detail);
        out.writeLong(nanos);
        out.writeLong(bytes);
    }

    public static CallResult readFrom(DataInputStream in) throws IOException {
        String name = in.readUTF();
        Kind kind = Stream.of(Kind.values())
                .filter(known -> known.name().equals(name))
                .findAny()
                .orElseThrow(() -> new IOException("the solution wrote to the checker's own stream"));
        int[][] board = readBoard(in);
        boolean counted = in.readBoolean();
        long count = in.readLong();
        return new CallResult(kind, board, counted ? count : null, in.readUTF(), in.readLong(), in.readLong());
    }

    public static void writeBoard(DataOutputStream out, int[][] board) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(board.length == 0 ? 0 : Integer.BYTES * board[0].length);
        out.writeInt(board.length);
        out.writeInt(row.capacity());
        for (int[] cells : board) {
            row.asIntBuffer().put(cells);
            out.write(row.array());
        }
    }

    public static int[][] readBoard(DataInputStream in) throws IOException {
        int rows = in.readInt();
        byte[] row = new byte[in.readInt()];
        int[][] board = new int[rows][row.length / Integer.BYTES];
        for (int[] cells : board) {
            in.readFully(row);
            ByteBuffer.wrap(row).asIntBuffer().get(cells);
        }
        return board;
    }
}
