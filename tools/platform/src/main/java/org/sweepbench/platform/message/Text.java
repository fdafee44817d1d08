package org.sweepbench.platform.message;

import java.util.List;
import java.util.stream.IntStream;

/** Words and tables for a terminal or a spreadsheet, in which a user's text stays text. */
public final class Text {
    private static final int QUOTED_CHARS = 24;

    private Text() {}

    /** The text on one line, with nothing in it that a terminal would obey. */
    public static String oneLine(String text) {
        return text.replaceAll("\\s*[\\n-\\r\\x85\\u2028\\u2029]\\s*", " ").replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    /** A cell for a spreadsheet. Text that would start a formula gets a quote before it, and a number stays a number. */
    public static Object inertCell(Object cell) {
        return cell instanceof String text && text.matches("(?s)(\\s*[=+\\-@]|[\\t\\r]).*") ? "'" + text : cell;
    }

    /** A value from a user's file, cut short and quoted for a message. */
    public static String quote(String value) {
        return "'" + shorten(value, QUOTED_CHARS) + "'";
    }

    public static String shorten(String text, int chars) {
        return oneLine(text.length() > chars ? text.substring(0, chars) + "..." : text);
    }

    /** A count with its noun, such as "1 cell" or "4,096 cells". */
    public static String count(long count, String noun) {
        // String.format would add 180 KB to the playground, which runs this in the browser.
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits + " " + noun + (count == 1 ? "" : "s");
    }

    /** Rows of cells as aligned columns. */
    public static String columns(List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append(oneLine(row.get(i)))
                        .append(" ".repeat(widths[i] + 2 - row.get(i).length()));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
