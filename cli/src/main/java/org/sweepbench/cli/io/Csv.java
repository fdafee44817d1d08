package org.sweepbench.cli.io;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Rows for a spreadsheet, in which text stays text. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("^\\s*[=+\\-@]|^[\\t\\r]");

    private Csv() {}

    /** One line. Numbers are written as they are, null as an empty cell, and text so that it is never a formula. */
    public static String line(List<? extends @Nullable Object> cells) {
        Object[] safe = cells.stream()
                .map(cell ->
                        cell instanceof String text && FORMULA.matcher(text).find() ? "'" + text : cell)
                .toArray();
        return CSVFormat.RFC4180.format(safe) + "\n";
    }
}
