package org.sweepbench.boards.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line, or a list in brackets, as one of the {@link Symbols} for each cell. It may yet turn out to be a title. */
final class Row {
    private static final int TEXT_KEPT = 200;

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
        characters.chars().forEach(this::see);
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

    private void see(int symbol) {
        char known = symbol < 128 ? (char) symbol : Symbols.WORD;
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
        return symbols.chars().anyMatch(symbol -> alphabet.indexOf(symbol) >= 0);
    }

    boolean hasOnly(String alphabet) {
        return symbols.chars().allMatch(symbol -> alphabet.indexOf(symbol) >= 0);
    }

    /** How many of its cells are in the alphabet. */
    long count(String alphabet) {
        return cells.chars().filter(symbol -> alphabet.indexOf(symbol) >= 0).count();
    }

    double share(String alphabet) {
        return (double) count(alphabet) / Math.max(width(), 1);
    }

    boolean isMostly(String alphabet) {
        return share(alphabet) >= 0.5;
    }

    /** How many cells at its start are in the alphabet. */
    int lead(String alphabet) {
        return hasOnly(alphabet)
                ? width()
                : (int) cells.chars()
                        .takeWhile(symbol -> alphabet.indexOf(symbol) >= 0)
                        .count();
    }

    /** How many cells at its end are in the alphabet. */
    int tail(String alphabet) {
        return new Row(line, text)
                .addEach(new StringBuilder(cells).reverse().toString())
                .lead(alphabet);
    }

    /** How a cell was written, if no stray comes before it. */
    String spelling(int col) {
        char symbol = cells.charAt(col);
        if (Symbols.isStray(symbol) && !strays.isEmpty()) {
            return strays.get(0);
        }
        return Meaning.value(symbol) < 0 && symbol < ' ' ? "" + Meaning.value(symbol) : "" + symbol;
    }

    /** Its numbers, if it could be a size line: one side, or two in either order, perhaps followed by the mine count. */
    List<Integer> sizeNumbers() {
        return SIZE_LINE.matcher(text).matches()
                ? Stream.of(text.split("\\D++"))
                        .filter(number -> !number.isEmpty())
                        .map(Integer::valueOf)
                        .toList()
                : List.of();
    }

    /** Whether this size line names these two sides, in either order. */
    boolean givesSize(int rows, int cols) {
        int first = sizeNumbers().get(0);
        int second = sizeNumbers().size() > 1 ? sizeNumbers().get(1) : first;
        return (first == rows && second == cols) || (first == cols && second == rows);
    }
}
