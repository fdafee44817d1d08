package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads lines with one character to a cell. A blank line is a row with no cell. */
final class MapReader {
    private static final Pattern WRITES_SAFE_CELLS = Pattern.compile("[*.0-9 \t]*+");

    private MapReader() {}

    static List<Row> read(BufferedReader text, boolean spaced, boolean letters) {
        List<String> lines = text.lines()
                .map(line -> Row.isFence(line) ? "" : unquoted(line))
                .toList();
        // Where a dot or a 0 marks the empty cells, spaces around a row are only padding.
        boolean padded = spaced || letters || lines.stream().anyMatch(MapReader::marksEmptyCells);
        List<String> trimmed = lines.stream().map(String::strip).toList();
        List<String> cells = padded && (spaced || !onlyLinesUpUntrimmed(lines, trimmed)) ? trimmed : lines;
        int width = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("*"))
                .map(i -> cells.get(i).length())
                .findFirst()
                .orElse(-1);

        List<Row> rows = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            String line = spaced ? cells.get(i).replaceAll("[ \t]", "") : cells.get(i);
            boolean blank = line.isBlank() && (line.contains("\t") || (width >= 0 && line.length() != width));
            Row row = row(i + 1, blank ? "" : line, letters);
            row.sizeNumbers = SizeLine.parse(lines.get(i));
            rows.add(row);
        }
        return rows;
    }

    private static Row row(int number, String line, boolean letters) {
        Row row = new Row(number);
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            row.add(Symbols.ofCharacter(c, letters), () -> String.valueOf(c));
        }
        row.prose = row.words() > 0 && Row.isProse(line);
        return row;
    }

    private static boolean marksEmptyCells(String line) {
        return (line.contains(".") || line.contains("0"))
                && WRITES_SAFE_CELLS.matcher(line).matches()
                && SizeLine.parse(line).isEmpty();
    }

    /** A map may use both dots and spaces for safe cells. Then its rows are of one length only as they stand. */
    private static boolean onlyLinesUpUntrimmed(List<String> lines, List<String> trimmed) {
        return rowLengths(lines) == 1 && rowLengths(trimmed) > 1;
    }

    private static long rowLengths(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isBlank()
                        && WRITES_SAFE_CELLS.matcher(line).matches()
                        && SizeLine.parse(line).isEmpty())
                .mapToInt(String::length)
                .distinct()
                .count();
    }

    private static String unquoted(String line) {
        String bare = line.strip();
        int end = bare.endsWith(",") ? bare.length() - 2 : bare.length() - 1;
        return end > 0 && bare.charAt(0) == '"' && bare.charAt(end) == '"' ? bare.substring(1, end) : line;
    }
}
