package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.util.ArrayList;
import java.util.List;

/** Splits the lines of a table or a map into cells, and takes off their margins. A blank line has no cell. */
final class Splitter {
    private static final String EMPTY = String.valueOf(Symbols.EMPTY);

    private Splitter() {}

    static List<Row> splitAll(BufferedReader text, Layout layout) {
        List<Row> lines = new ArrayList<>();
        text.lines().forEach(line -> lines.add(split(lines.size() + 1, line, layout)));
        if (layout.isTable()) {
            // Empty columns on the left are the margin of a spreadsheet, or the outer bars of a Markdown table.
            int margin = lines.stream()
                    .filter(row -> row.hasAny(Symbols.CELLS) && !row.isProse())
                    .mapToInt(row -> row.lead(EMPTY))
                    .min()
                    .orElse(0);
            lines.replaceAll(row -> margin == 0 ? row : row.from(Math.min(margin, row.lead(EMPTY))));
        } else if (lines.stream().anyMatch(row -> row.hasAny(" \t")) && spacesArePadding(lines)) {
            lines.replaceAll(Splitter::trimmed);
        }
        return lines;
    }

    static Row split(int line, String written, Layout layout) {
        // After a row, a # starts a comment only if it stands apart and words follow. Otherwise it is a wall or a slip.
        int hash = Math.max(written.lastIndexOf(" # "), written.lastIndexOf("\t# "));
        boolean comment = hash > 0
                && Symbols.isProse(written.substring(hash))
                && !written.substring(0, hash).isBlank();
        String text = comment ? written.substring(0, hash).stripTrailing() : written;
        Row row = new Row(line, text);
        if (layout.isTable()) {
            addFields(text.replace('\t', ' '), layout.separator, row);
            return row;
        }
        String bare = text.strip();
        String cells = bare.startsWith("\"") && bare.matches("\"[^\"]*+\",?")
                ? bare.substring(1, bare.lastIndexOf('"'))
                : text;
        boolean spaced = layout == Layout.SPACED_MAP || (bare.isEmpty() && text.contains("\t"));
        return row.addEach((spaced ? cells.replaceAll("\\s", "") : cells).replace("…", "..."));
    }

    /** Splits by hand, because this also runs in the browser. Empty fields at the end of the line are left out. */
    private static void addFields(String text, String separator, Row row) {
        int gap = 0; // empty fields since the last cell
        for (int from = 0, to; from < text.length(); from = to + 1) {
            int closingQuote = text.charAt(from) == '"' ? text.indexOf('"', from + 1) : -1;
            int next = text.indexOf(separator, Math.max(from, closingQuote));
            to = next < 0 ? text.length() : next;
            String field = text.substring(from, to).strip();
            if (field.length() > 1 && "\"'".indexOf(field.charAt(0)) >= 0 && field.endsWith(field.substring(0, 1))) {
                field = field.substring(1, field.length() - 1).strip();
            }
            if (!field.isEmpty()) {
                for (; gap > 0; gap--) {
                    row.add("");
                }
                row.add(field);
            } else if (!separator.equals(" ")) {
                gap++;
            }
        }
    }

    /**
     * Spaces around a row are padding where something else marks the safe cells, unless the rows are of one length only
     * as they stand: a map may use both dots and spaces.
     */
    private static boolean spacesArePadding(List<Row> lines) {
        List<Row> rows = lines.stream()
                .filter(row -> row.hasOnly(Symbols.CELLS + '\t') && !row.hasOnly(" \t"))
                .filter(row -> !row.couldBeASize() || row.text.startsWith(" "))
                .toList();
        boolean lineUpOnlyAsTheyStand = rows.stream().map(Row::width).distinct().count() == 1
                && rows.stream().map(row -> trimmed(row).width()).distinct().count() > 1;
        return !lineUpOnlyAsTheyStand && rows.stream().anyMatch(row -> row.hasAny(".0EeBb"));
    }

    private static Row trimmed(Row row) {
        return row.hasAny(" \t")
                ? new Row(row.line, row.text).addEach(row.cells.toString().strip())
                : row;
    }
}
