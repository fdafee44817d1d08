package org.sweepbench.boards.parse;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** One line's cells as {@link Symbols}. Stray values are kept, since the line may yet turn out to be a title. */
final class Row {
    private static final int LONGEST_SIZE_LINE = 60;
    private static final Pattern SIZE_LINE =
            Pattern.compile("\\s*([1-9]\\d{0,8})(?:\\s*[xX×,;\\s]\\s*([1-9]\\d{0,8})(?:[,;\\s]+(\\d{1,9}))?)?\\s*");
    private static final Pattern NO_LETTERS = Pattern.compile("[^A-Za-z\\u00c0-\\uffff]++");
    private static final Pattern NO_WORD = Pattern.compile(".|[MEBXmebx]*+");

    final int line;
    List<Integer> sizeNumbers = List.of(); // its numbers, if it could be a size line
    boolean prose; // whether it reads as words, not as cells in a strange alphabet
    boolean mostlyCells; // whether its words are less than half of it, as in a row with other separators
    boolean countsUp; // whether it could be column numbers, from 0 or 1, perhaps after a corner cell
    int index = -1; // its first cell, if that could be a row number
    int indent; // how many empty cells of a table come before its first

    private byte[] cells = new byte[8];
    private int width;
    private int words; // how many cells are neither symbols nor numbers
    private List<String> strays = List.of(); // the first two, for messages

    Row(int line) {
        this.line = line;
    }

    /** A row with one character to a cell. */
    static Row ofCharacters(int line, String text, boolean letters) {
        Row row = new Row(line);
        text.chars().forEach(c -> row.add(Symbols.ofCharacter((char) c, letters), () -> String.valueOf((char) c)));
        row.weighWords(text);
        return row;
    }

    /** The numbers of a size line: one side, or two in either order, perhaps followed by the mine count. Else none. */
    static List<Integer> sizeNumbersOf(String text) {
        Matcher match = SIZE_LINE.matcher(text);
        return text.length() > LONGEST_SIZE_LINE || !match.matches()
                ? List.of()
                : Stream.of(1, 2, 3)
                        .map(match::group)
                        .filter(Objects::nonNull)
                        .map(Integer::valueOf)
                        .toList();
    }

    /** Whether a text has two different letters, as any title does. */
    static boolean isProse(String text) {
        return text.chars().filter(Character::isLetter).distinct().limit(2).count() == 2;
    }

    /** Notes how much of the line's text is words. */
    void weighWords(String text) {
        if (words == 0) {
            return;
        }
        prose = isProse(text);
        long inWords = Stream.of(NO_LETTERS.split(text, -1))
                .filter(run -> !NO_WORD.matcher(run).matches())
                .mapToInt(String::length)
                .sum();
        long all = text.chars()
                .filter(c -> Character.isLetterOrDigit(c) || c == '*' || c == '.')
                .count();
        mostlyCells = 2 * inWords < all;
    }

    /** Whether this size line names these two sides, in either order. */
    boolean givesSize(int rows, int cols) {
        int first = sizeNumbers.get(0);
        int second = sizeNumbers.get(Math.min(1, sizeNumbers.size() - 1));
        return (first == rows && second == cols) || (first == cols && second == rows);
    }

    void addToken(String token, boolean letters) {
        add(Symbols.ofToken(token, letters), () -> token);
    }

    void dropFirstCell() {
        strays = Symbols.isStray(cells[0]) ? strays.subList(1, strays.size()) : strays;
        cells = Arrays.copyOfRange(cells, 1, width--);
    }

    int width() {
        return width;
    }

    int words() {
        return words;
    }

    int cell(int col) {
        return cells[col];
    }

    IntStream symbols() {
        return IntStream.range(0, width).map(this::cell);
    }

    boolean has(IntPredicate test) {
        return first(test) >= 0;
    }

    /** The first column whose symbol passes the test, or -1. */
    int first(IntPredicate test) {
        int col = 0;
        while (col < width && !test.test(cells[col])) {
            col++;
        }
        return col < width ? col : -1;
    }

    void checkNoStray() {
        if (!strays.isEmpty()) {
            String cause =
                    strays.get(0).isEmpty() ? "the cell is empty" : Text.quote(strays.get(0)) + " is not a cell value";
            throw faultAt(first(Symbols::isStray), cause);
        }
    }

    BadInputException faultAt(int col, String cause) {
        return new BadInputException("line " + line + ", cell " + (col + 1) + ": " + cause);
    }

    private void add(byte symbol, Supplier<String> text) {
        if (width == cells.length) {
            BoardParser.checkCells(width);
            cells = Arrays.copyOf(cells, 2 * width);
        }
        cells[width++] = symbol;
        words += symbol == Symbols.STRAY_WORD ? 1 : 0;
        if (Symbols.isStray(symbol) && strays.size() < 2) {
            strays = strays.isEmpty() ? List.of(text.get()) : List.of(strays.get(0), text.get());
        }
    }
}
