package org.sweepbench.boards.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line, or a list in brackets, as one of the {@link Symbols} for each cell. It may yet turn out to be a title. */
final class Row {
    private static final int TEXT_KEPT = 200;

    // Most rows have one of these, which spares them the pattern.
    private static final String NO_SIZE = "*.#" + Symbols.MINUS_ONE;
    private static final Pattern SIZE_LINE =
            Pattern.compile("[\\s\"]*[1-9]\\d{0,8}(?:[xX×,;\\s\"]+[1-9]\\d{0,8}(?:[,;\\s]+\\d{1,9})?)?[\\s\",;]*");

    final int line;
    final String text; // how it starts, as it was written
    final StringBuilder cells = new StringBuilder();

    private String symbols = ""; // the different ones among its cells, so that most questions need no scan
    private final List<String> strays = new ArrayList<>(0); // how the first two were written, for messages

    Row(int line, String text) {
        this.line = line;
        this.text = text.substring(0, Math.min(text.length(), TEXT_KEPT));
    }

    /** Adds a cell for each character. */
    Row addEach(String characters) {
        cells.append(characters);
        for (int i = 0; i < characters.length(); i++) {
            see(characters.charAt(i));
        }
        return this;
    }

    void add(String token) {
        char symbol = Symbols.of(token);
        cells.append(symbol);
        see(symbol);
        if (Symbols.isStray(symbol) && strays.size() < 2) {
            strays.add(token);
        }
    }

    private void see(char symbol) {
        char known = symbol < 128 ? symbol : Symbols.WORD;
        if (symbols.indexOf(known) < 0) {
            symbols += known;
        }
    }

    /** The same row without its first cells. */
    Row from(int col) {
        Row rest = new Row(line, text).addEach(cells.substring(col));
        strays.stream()
                .skip(cells.chars().limit(col).filter(Symbols::isStray).count())
                .forEach(rest.strays::add);
        return rest;
    }

    int width() {
        return cells.length();
    }

    boolean hasAny(String alphabet) {
        return count(symbols, alphabet) > 0;
    }

    boolean hasOnly(String alphabet) {
        return count(symbols, alphabet) == symbols.length();
    }

    /** How many of its cells are in the alphabet. */
    long count(String alphabet) {
        return count(cells.toString(), alphabet);
    }

    private static int count(String symbols, String alphabet) {
        int count = 0;
        for (int i = 0; i < symbols.length(); i++) {
            count += alphabet.indexOf(symbols.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    double share(String alphabet) {
        return (double) count(alphabet) / Math.max(width(), 1);
    }

    boolean isMostly(String alphabet) {
        return share(alphabet) >= 0.5;
    }

    /** How many cells at its start are in the alphabet. */
    int lead(String alphabet) {
        int col = hasOnly(alphabet) ? width() : 0;
        while (col < width() && alphabet.indexOf(cells.charAt(col)) >= 0) {
            col++;
        }
        return col;
    }

    /** How many cells at its end are in the alphabet. */
    int tail(String alphabet) {
        return new Row(line, text)
                .addEach(new StringBuilder(cells).reverse().toString())
                .lead(alphabet);
    }

    /** Whether it reads as words, and not as cells. */
    boolean isProse() {
        return !hasOnly(Symbols.CELLS + Symbols.EMPTY) && Symbols.isProse(text);
    }

    /** How a cell was written, if no stray comes before it. */
    String spelling(int col) {
        char symbol = cells.charAt(col);
        if (Symbols.isStray(symbol) && !strays.isEmpty()) {
            return strays.get(0);
        }
        return symbol == Symbols.MINUS_ONE ? "-1" : symbol == Symbols.MINUS_TWO ? "-2" : String.valueOf(symbol);
    }

    /** Whether it could be a size line: one side, or two in either order, perhaps followed by the mine count. */
    boolean couldBeASize() {
        return text.length() < TEXT_KEPT
                && !hasAny(NO_SIZE)
                && SIZE_LINE.matcher(text).matches();
    }

    List<Integer> sizeNumbers() {
        return Stream.of(text.split("\\D++"))
                .filter(number -> !number.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }

    /** Whether this size line names these two sides, in either order. */
    boolean givesSize(int rows, int cols) {
        int first = sizeNumbers().get(0);
        int second = sizeNumbers().size() > 1 ? sizeNumbers().get(1) : first;
        return (first == rows && second == cols) || (first == cols && second == rows);
    }
}
