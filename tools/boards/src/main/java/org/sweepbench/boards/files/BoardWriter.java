package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.IntFunction;
import org.apache.commons.io.FilenameUtils;
import org.sweepbench.Minesweeper;
import org.sweepbench.boards.parse.Mbf;
import org.sweepbench.platform.message.BadInputException;

/** The forms in which a board can be written. Each reads back in with no option. */
public enum BoardWriter {
    /** Bracketed rows, which are also JSON. */
    TEXT,
    CSV,
    /** Mines only, so revealed cells are lost, as they are in MBF. */
    MAP,
    MBF,
    HEX;

    private static final int MBF_MAX_SIDE = 255;

    /** The form that a file's name asks for. */
    public static BoardWriter forFile(Path file) {
        return switch (FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT)) {
            case "csv" -> CSV;
            case "mbf", "abf" -> MBF;
            case "hex" -> HEX;
            default -> TEXT;
        };
    }

    /** Refuses a size that this form cannot hold, before the board is made. */
    public void checkSize(int rows, int cols) {
        if ((this == MBF || this == HEX) && Math.max(rows, cols) > MBF_MAX_SIDE) {
            throw new BadInputException(
                    "MBF holds at most " + MBF_MAX_SIDE + " cells a side, not " + rows + "x" + cols);
        }
    }

    public void write(int[][] field, OutputStream out) throws IOException {
        checkSize(field.length, field[0].length);
        switch (this) {
            case TEXT -> writeRows(field, out, "[[", ",", "],\n [", "]]\n", Integer::toString);
            case CSV -> writeRows(field, out, "", ",", "\n", "\n", Integer::toString);
            case MAP -> writeRows(field, out, "", "", "\n", "\n", cell -> cell == Minesweeper.MINE ? "*" : ".");
            case MBF -> out.write(mbf(field));
            case HEX -> out.write((HexFormat.ofDelimiter(" ").formatHex(mbf(field)) + "\n").getBytes(UTF_8));
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static byte[] mbf(int[][] field) {
        ByteBuffer bytes =
                ByteBuffer.allocate(Mbf.MAX_BYTES).put((byte) field[0].length).put((byte) field.length);
        bytes.putShort((short) 0); // the mine count, once it is known
        int mines = 0;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (field[row][col] == Minesweeper.MINE) {
                    bytes.put((byte) col).put((byte) row);
                    mines++;
                }
            }
        }
        return Arrays.copyOf(bytes.putShort(2, (short) mines).array(), bytes.position());
    }

    private static void writeRows(
            int[][] field,
            OutputStream out,
            String start,
            String betweenCells,
            String betweenRows,
            String end,
            IntFunction<String> symbol)
            throws IOException {
        StringBuilder text = new StringBuilder(start);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                text.append(col > 0 ? betweenCells : row > 0 ? betweenRows : "").append(symbol.apply(field[row][col]));
                if (text.length() > 8192) {
                    out.write(text.toString().getBytes(UTF_8));
                    text.setLength(0);
                }
            }
        }
        out.write(text.append(end).toString().getBytes(UTF_8));
    }
}
