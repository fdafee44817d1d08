package org.sweepbench.boards.parse;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepbench.boards.message.Text;

/** One line's cells as {@link Symbols}. Stray values are kept, since the line may yet turn out to be a title. */
final class Row {
    private static final int KEPT_STRAYS = 3;

    final int line;
    private byte[] cells = new byte[8];
    private int width;
    private int words;
    private List<String> strays = List.of(); // the first few, for messages

    /** The numbers of what could be a size line. */
    List<Integer> sizeNumbers = List.of();

    /** Whether it reads as words, not as cells in a strange alphabet. */
    boolean prose;

    /** Whether it could be column numbers: 0, 1, 2, ... or 1, 2, 3, ..., perhaps after a corner cell. */
    boolean countsUp;

    /** Its first cell as a whole number that could be a row index, or -1. */
    int index = -1;

    /** How many empty cells of a table come before its first. */
    int indent;

    Row(int line) {
        this.line = line;
    }

    void add(byte symbol, Supplier<String> text) {
        if (width == cells.length) {
            cells = Arrays.copyOf(cells, 2 * width);
        }
        cells[width++] = symbol;
        words += symbol == Symbols.STRAY_WORD ? 1 : 0;
        if (Symbols.isStray(symbol) && strays.size() < KEPT_STRAYS) {
            strays = Stream.concat(strays.stream(), Stream.of(text.get())).toList();
        }
        if (width > BoardReader.MAX_CELLS) {
            throw Unreadable.tooLarge();
        }
    }

    void addToken(String token, boolean letters) {
        add(Symbols.ofToken(token, letters), () -> token);
    }

    void dropFirstCell() {
        if (Symbols.isStray(cells[0])) {
            strays = strays.subList(1, strays.size());
        }
        cells = Arrays.copyOfRange(cells, 1, width--);
    }

    int width() {
        return width;
    }

    byte cell(int col) {
        return cells[col];
    }

    /** How many cells are neither symbols nor numbers. */
    int words() {
        return words;
    }

    boolean has(IntPredicate test) {
        for (int col = 0; col < width; col++) {
            if (test.test(cells[col])) {
                return true;
            }
        }
        return false;
    }

    void checkNoStray() {
        for (int col = 0; !strays.isEmpty() && col < width; col++) {
            if (Symbols.isStray(cells[col])) {
                String stray = strays.get(0);
                throw faultAt(col, stray.isEmpty() ? "the cell is empty" : Text.quote(stray) + " is not a cell value");
            }
        }
    }

    Unreadable faultAt(int col, String cause) {
        return new Unreadable("line " + line + ", cell " + (col + 1) + ": " + cause);
    }

    /** Whether a line opens or closes a Markdown code block, which a board copied from a chat or a README stands in. */
    static boolean isFence(String line) {
        return line.startsWith("```");
    }

    /** Whether a text has two different letters, as any title does. */
    static boolean isProse(String text) {
        return text.chars().filter(Character::isLetter).distinct().limit(2).count() == 2;
    }
}
