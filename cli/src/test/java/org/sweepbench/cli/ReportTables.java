package org.sweepbench.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cells of a report's tables, which can be written into a sentence by their addresses. */
final class ReportTables {
    private static final Pattern ADDRESS = Pattern.compile("\\{([^/}]+) / ([^/}]+) / ([^/}]+?)( / interval)?}");
    private static final String WORST = "worst";

    /** A table is known by its heading, or by its top left corner. */
    private record Cell(String heading, String corner, String row, String column, String text) {
        boolean isIn(String table) {
            return heading.startsWith(table) || corner.startsWith(table);
        }

        double ratio() {
            return Double.parseDouble(text.replaceAll("^\\D*|×.*|,", ""));
        }
    }

    private final List<Cell> cells = new ArrayList<>();

    ReportTables(String markdown) {
        String heading = "";
        List<String> header = List.of();
        for (String line : markdown.replaceAll("\\*\\*| †", "").lines().toList()) {
            if (line.startsWith("#")) {
                heading = line.replaceFirst("#+ ", "");
            } else if (!line.startsWith("|")) {
                header = List.of();
            } else if (header.isEmpty()) {
                header = split(line);
            } else if (!line.startsWith("|-")) {
                List<String> row = split(line);
                for (int i = 1; i < row.size(); i++) {
                    cells.add(new Cell(heading, header.get(0), row.get(0), header.get(i), row.get(i)));
                }
            }
        }
        cells.removeIf(cell -> cell.text().isEmpty());
    }

    /**
     * Replaces each {@code {table / row / column}} by that cell's figure, and keeps its interval if {@code / interval}
     * follows. A row or column called {@code worst} is the one with the lowest ratio. A tie is said to be one.
     */
    String fill(String sentence) {
        return ADDRESS.matcher(sentence).replaceAll(address -> {
            String text = find(address.group(1), address.group(2), address.group(3));
            String figure = address.group(4) == null ? text.replaceFirst(" [(±].*", "") : text;
            return Matcher.quoteReplacement(figure.replaceFirst("^tie: (.*)", "$1, a tie"));
        });
    }

    private String find(String table, String row, String column) {
        List<Cell> found = cells.stream()
                .filter(cell -> cell.isIn(table)
                        && List.of(WORST, cell.row()).contains(row)
                        && List.of(WORST, cell.column()).contains(column))
                .toList();
        if (row.equals(WORST) || column.equals(WORST)) {
            found =
                    found.stream()
                            .filter(cell -> cell.text().contains("×"))
                            .min(Comparator.comparingDouble(Cell::ratio))
                            .stream()
                            .toList();
        }
        if (found.size() != 1) {
            throw new IllegalArgumentException(table + " / " + row + " / " + column + " names " + found);
        }
        return found.get(0).text();
    }

    private static List<String> split(String line) {
        return List.of(line.substring(2, line.length() - 2).split(" \\| ", -1));
    }
}
