package org.sweepbench.playground.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.grid.Grid;

/**
 * Reads a board that was pasted into the page: rows in brackets, or a mine map. The tool's own reader knows more formats,
 * but is too large for the browser.
 */
public final class PastedBoard {
    private static final int MAX_CHARS = 500_000;
    private static final int QUOTED_CHARS = 16;

    private PastedBoard() {}

    /** The exception's message is for the user. */
    public static int[][] read(String pasted) {
        if (pasted.length() > MAX_CHARS) {
            throw new IllegalArgumentException("the paste is too large: the playground shows up to " + View.MAX_SIDE
                    + "x" + View.MAX_SIDE + " cells");
        }
        String text = pasted.replace("\ufeff", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00a0', ' ')
                .replace('\u2212', '-')
                .replace('\u2013', '-')
                .replace("\u2026", "...");
        text = lines(text).filter(line -> !line.startsWith("```")).collect(Collectors.joining("\n"));
        return text.contains("[") || text.contains("{")
                ? rectangular(bracketedRows(literalIn(text)))
                : Fields.numberFromMines(rectangular(mapRows(text)));
    }

    /** Drops comments, and what a declaration or a JSON object has around the board. */
    private static String literalIn(String text) {
        String code = lines(text).map(line -> line.split("//|#", 2)[0]).collect(Collectors.joining("\n"));
        for (String key : List.of("\"field\"", "\"board\"", "\"grid\"")) {
            int start = code.indexOf(key);
            if (start >= 0) {
                return code.substring(start + key.length()).split("\"[^\"]*\"\\s*:|[}]", 2)[0];
            }
        }
        String square = code.replace('{', '[').replace('}', ']');
        int equals = square.indexOf('=');
        boolean declares =
                square.indexOf('[', equals) >= 0 && square.lastIndexOf('[', equals) <= square.lastIndexOf(']', equals);
        return declares ? square.substring(equals + 1) : square;
    }

    /** A row is a list with no list inside it. Words, such as {@code new int[]}, are passed over. */
    private static List<int[]> bracketedRows(String code) {
        List<int[]> rows = new ArrayList<>();
        int depth = 0;
        int start = -1;
        boolean ended = false;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            if (c == '[') {
                depth++;
                start = i + 1;
            } else if (c == ']') {
                String row = start < 0 ? "" : code.substring(start, i).strip();
                if (!row.isEmpty()) {
                    require(!ended, "there is more than one board; paste one");
                    require(depth <= 2, "the brackets are nested deeper than a board's two levels");
                    rows.add(cells(row, rows.size()));
                }
                require(--depth >= 0, "a bracket closes nothing");
                ended |= depth == 0 && start < 0 && !rows.isEmpty();
                start = -1;
            } else if (start < 0 && depth > 0) {
                require(!Character.isDigit(c) && c != '.', "a value stands outside the rows");
            }
        }
        require(depth == 0, "a bracket is never closed; is the paste cut short?");
        return rows;
    }

    private static int[] cells(String row, int index) {
        String listed = row.endsWith(",") ? row.substring(0, row.length() - 1) : row;
        String[] tokens = row.contains(",")
                ? Stream.of(listed.split(",", -1)).map(String::strip).toArray(String[]::new)
                : Stream.of(row.split("\\s", -1))
                        .filter(token -> !token.isEmpty())
                        .toArray(String[]::new);
        int[] cells = new int[tokens.length];
        for (int col = 0; col < tokens.length; col++) {
            String number = withoutDressing(tokens[col]);
            if (!number.matches("-[12]|[0-8]")) {
                throw stray(index, col, tokens[col], "a whole number from -2 to 8");
            }
            cells[col] = Integer.parseInt(number);
        }
        return cells;
    }

    /** Exports write 1 as "1", 1.0 or, from numpy, 1. */
    private static String withoutDressing(String token) {
        return token.replace("\"", "").replace("'", "").split("\\.0*$", 2)[0];
    }

    /** Blanks only pad or separate the cells, so a map that uses them as cells is refused. */
    private static List<int[]> mapRows(String text) {
        boolean marksSafeCells = text.contains(".") || text.contains("0");
        List<int[]> rows = new ArrayList<>();
        for (String line :
                withoutSizeLine(lines(text).filter(line -> !line.isBlank()).toList())) {
            String marks = line.replaceAll("\\s", "");
            int[] cells = new int[marks.length()];
            for (int col = 0; col < cells.length; col++) {
                char mark = marks.charAt(col);
                if (mark != '*' && mark != '.' && (mark < '0' || mark > '8')) {
                    throw stray(
                            rows.size(),
                            col,
                            String.valueOf(mark),
                            "* for a mine or . for a safe cell; numbers go in brackets");
                }
                cells[col] = mark == '*' ? Grid.MINE : 0;
            }
            require(marksSafeCells || marks.equals(line), "blanks are ambiguous here; write . for a safe cell");
            rows.add(cells);
        }
        require(
                rows.isEmpty() || text.contains("*") || text.contains("."),
                "a mine map needs * or . in it; numbers go in brackets");
        return rows;
    }

    /** A map may start with its side, or its rows and columns in either order, and then perhaps its mines. */
    private static List<String> withoutSizeLine(List<String> lines) {
        if (lines.size() < 2) {
            return lines;
        }
        List<String> map = lines.subList(1, lines.size());
        int rows = map.size();
        int cols = map.get(0).replaceAll("\\s", "").length();
        long mines = String.join("", map).chars().filter(c -> c == '*').count();
        String first = Stream.of(lines.get(0).split("[\\sx,]", -1))
                .filter(number -> !number.isEmpty())
                .collect(Collectors.joining(" "));
        boolean sized = Stream.of(rows + " " + cols, cols + " " + rows)
                .anyMatch(size -> first.equals(size) || first.equals(size + " " + mines));
        return sized || (rows == cols && rows > 1 && first.equals(Integer.toString(rows))) ? map : lines;
    }

    private static Stream<String> lines(String text) {
        return Stream.of(text.split("\n", -1));
    }

    private static int[][] rectangular(List<int[]> rows) {
        require(!rows.isEmpty(), "there is no board in the paste");
        int cols = rows.get(0).length;
        for (int row = 1; row < rows.size(); row++) {
            int length = rows.get(row).length;
            require(length == cols, "row " + row + " has " + length + " cells, but row 0 has " + cols);
        }
        View.checkSize(rows.size(), cols);
        return rows.toArray(new int[0][]);
    }

    private static IllegalArgumentException stray(int row, int col, String found, String expected) {
        String quoted = found.length() > QUOTED_CHARS ? found.substring(0, QUOTED_CHARS) + "…" : found;
        return new IllegalArgumentException("cell " + row + "," + col + " is '" + quoted + "'; write " + expected);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
