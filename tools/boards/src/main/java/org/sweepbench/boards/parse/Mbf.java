package org.sweepbench.boards.parse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.message.Text;

/** MBF and ABF: a byte each for width and height, two for the mine count, and then an x and a y byte for each mine. */
final class Mbf {
    static final int HEADER = 4;
    static final int MAX_SIDE = 255;
    static final int MAX_BYTES = HEADER + 2 * 0xffff;

    private Mbf() {}

    /** The format has no magic number. But it nearly always has bytes below a tab, which text has only as UTF-16. */
    static boolean isBinary(Source source) throws IOException {
        byte[] bytes = source.headBytes(MAX_BYTES + 1);
        boolean lowBytes = IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] >= 0 && bytes[i] < '\t');
        if (isWhole(bytes)) {
            return lowBytes || source.name().matches("(?is).*\\.[ma]bf");
        }
        return source.headText().chars().anyMatch(c -> c < '\t');
    }

    static Draft read(Source source) throws IOException {
        return decode(source.headBytes(MAX_BYTES + 1), source.size());
    }

    /** Whether the bytes are as many as their header says. */
    static boolean isWhole(byte[] bytes) {
        return bytes.length >= HEADER && bytes[0] != 0 && bytes[1] != 0 && bytes.length == promisedLength(bytes);
    }

    static Draft decode(byte[] bytes, long length) {
        if (length < HEADER) {
            throw new Unreadable("byte " + length + ": the MBF is truncated within its 4-byte header");
        }
        int cols = Byte.toUnsignedInt(bytes[0]);
        int rows = Byte.toUnsignedInt(bytes[1]);
        if (length != promisedLength(bytes)) {
            throw new Unreadable("byte " + Math.min(length, promisedLength(bytes)) + ": "
                    + (length < promisedLength(bytes)
                            ? "the MBF is truncated, or this is no board file"
                            : "the MBF should end here, or this is no board file")
                    + ": its header promises " + Text.count(promisedLength(bytes), "byte") + ", and it has " + length);
        }
        if (rows == 0 || cols == 0) {
            throw new Unreadable("byte 0: the board is empty: its header says " + rows + "x" + cols);
        }
        Set<Cell> mines = new HashSet<>();
        for (int at = HEADER; at < bytes.length; at += 2) {
            Cell mine = new Cell(Byte.toUnsignedInt(bytes[at + 1]), Byte.toUnsignedInt(bytes[at]));
            if (mine.row() >= rows || mine.col() >= cols) {
                throw new Unreadable(
                        "byte " + at + ": the mine at " + mine + " is off the " + rows + "x" + cols + " board");
            }
            if (!mines.add(mine)) {
                throw new Unreadable("byte " + at + ": the mine at " + mine + " is listed twice");
            }
        }
        return Draft.ofField(Fields.withMines(rows, cols, mines));
    }

    static byte[] encode(int[][] field) {
        ByteBuffer bytes = ByteBuffer.allocate(MAX_BYTES)
                .put((byte) field[0].length)
                .put((byte) field.length)
                .putShort((short) 0);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (field[row][col] == Minesweeper.MINE) {
                    bytes.put((byte) col).put((byte) row);
                }
            }
        }
        bytes.putShort(2, (short) ((bytes.position() - HEADER) / 2));
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static int promisedLength(byte[] bytes) {
        return HEADER + 2 * Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(2));
    }
}
