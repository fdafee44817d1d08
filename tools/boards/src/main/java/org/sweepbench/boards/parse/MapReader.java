package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads lines with one character to a cell. A blank line is a row with no cell. */
final class MapReader {
    private static final Pattern MAP_ROW = Pattern.compile("[*.0-9 \t]*+");
    private static final Pattern LETTER_ROW = Pattern.compile("[MEBXmebx1-8 \t]*+");
    private static final Pattern CLICKED_ROW = Pattern.compile("[*. ]*+[cC][*. ]*+");

    private MapReader() {}

    static List<Row> read(BufferedReader text, boolean spaced, boolean letters, LeftOut leftOut) {
        List<String> lines = text.lines()
                .map(line -> withoutClick(unquoted(line).replace("…", "...")))
                .toList();
        UnaryOperator<String> cells = line -> spaced ? line.replaceAll("\\s", "") : line;
        if (!spaced && isPadded(lines, letters)) {
            cells = String::strip;
        }
        Set<Integer> widths = lines.stream()
                .filter(line -> line.contains("*"))
                .map(cells)
                .map(String::length)
                .collect(Collectors.toSet());
        List<Row> rows = new ArrayList<>();
        for (String line : lines) {
            String kept = cells.apply(line);
            boolean spaces = !kept.isEmpty() && kept.isBlank() && !kept.contains("\t");
            boolean isRow = spaces ? widths.isEmpty() || widths.contains(kept.length()) : !kept.isBlank();
            Row row = Row.ofCharacters(rows.size() + 1, isRow ? kept : "", letters);
            if (spaces && !isRow) {
                leftOut.add(row); // spaces are cells here, so it may be a row of the wrong length
            }
            row.sizeNumbers = Row.sizeNumbersOf(line);
            rows.add(row);
        }
        return rows;
    }

    /**
     * Whether the spaces around a row are padding. They are where a dot or a 0 marks the safe cells, unless the rows are
     * of one length only as they stand: a map may use both dots and spaces.
     */
    private static boolean isPadded(List<String> lines, boolean letters) {
        Pattern cells = letters ? LETTER_ROW : MAP_ROW;
        List<String> candidates = lines.stream()
                .filter(line -> !line.isBlank() && cells.matcher(line).matches())
                .toList();
        int length = candidates.stream()
                .filter(line -> Row.sizeNumbersOf(line).isEmpty())
                .map(String::length)
                .findFirst()
                .orElse(-1);
        List<String> rows = candidates.stream()
                .filter(line ->
                        line.length() == length || Row.sizeNumbersOf(line).isEmpty())
                .toList();
        boolean linesUpUntrimmed = rows.stream().map(String::length).distinct().count() == 1
                && rows.stream().map(row -> row.strip().length()).distinct().count() > 1;
        return !linesUpUntrimmed
                && (letters
                        || rows.stream()
                                .anyMatch(row -> row.contains(".")
                                        || (row.contains("0")
                                                && Row.sizeNumbersOf(row).isEmpty())));
    }

    /** Code Jam's "Minesweeper Master" marks the safe cell to click with a c. */
    private static String withoutClick(String line) {
        return CLICKED_ROW.matcher(line).matches()
                ? line.toLowerCase(Locale.ROOT).replace('c', '.')
                : line;
    }

    private static String unquoted(String line) {
        String bare = line.strip();
        int end = bare.endsWith(",") ? bare.length() - 2 : bare.length() - 1;
        return end > 0 && bare.charAt(0) == '"' && bare.charAt(end) == '"' ? bare.substring(1, end) : line;
    }
}
