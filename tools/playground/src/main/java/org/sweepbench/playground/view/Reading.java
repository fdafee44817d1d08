package org.sweepbench.playground.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.boards.parse.ReadOptions.Headers;

/** Another way to read a paste. Where the parser's message advises an option, the page has a button in its place. */
enum Reading {
    MINES("Read each 1 as a mine", Format.MASK, null),
    SPACED_OUT("Spaces only separate the cells", Format.SPACED_MAP, null),
    SPACES_ARE_CELLS("Spaces are safe cells", Format.MAP, null),
    HEADER_ROW("Leave out the first row", null, Headers.ROW),
    INDEX_COLUMN("Leave out the first column", null, Headers.COLUMN),
    BOTH_HEADERS("Leave out the first row and column", null, Headers.BOTH),
    NO_HEADERS("They are cells", null, Headers.NONE);

    // A user's own text is quoted, so no space comes before it.
    private static final Pattern OPTION = Pattern.compile("(^| )--[a-z]");

    final String label;
    private final @Nullable Format format;
    private final @Nullable Headers headers;

    Reading(String label, @Nullable Format format, @Nullable Headers headers) {
        this.label = label;
        this.format = format;
        this.headers = headers;
    }

    ReadOptions addedTo(ReadOptions options) {
        return new ReadOptions(
                format == null ? options.format() : format,
                headers == null ? options.headers() : headers,
                options.pick(),
                options.join());
    }

    /** The labels of those that a message from the parser advises. */
    static List<String> advisedBy(String message) {
        return Arrays.stream(values())
                .filter(one ->
                        message.contains(one.format == null ? " --headers " + one.headers : " --format " + one.format))
                .map(one -> one.label)
                .toList();
    }

    /** A message from the parser without its advice, and with a subject where it counts on a file's name before it. */
    static String withoutAdvice(String message) {
        List<String> kept = new ArrayList<>();
        for (String clause : message.split("; ", -1)) {
            Matcher option = OPTION.matcher(clause);
            int end = option.find()
                    ? Math.max(
                            clause.lastIndexOf(", which", option.start()), clause.lastIndexOf(", or", option.start()))
                    : clause.length();
            if (end > 0) {
                boolean noSubject =
                        clause.startsWith("has ") || clause.startsWith("is ") || clause.startsWith("holds ");
                kept.add((noSubject ? "the paste " : "") + clause.substring(0, end));
            }
        }
        return kept.isEmpty() ? "the paste can be read in more than one way" : String.join("; ", kept);
    }
}
