package org.sweepbench.playground.view;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Doubt.Choice;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.boards.parse.ReadOptions.Headers;

/** Another way to read a paste. Where the command line advises an option, the page has a button. */
enum Reading {
    MINES("Read each 1 as a mine", Format.MASK, null),
    SPACED_OUT("Spaces only separate the cells", Format.SPACED_MAP, null),
    SPACES_ARE_CELLS("Spaces are safe cells", Format.MAP, null),
    HEADER_ROW("Leave out the first row", null, Headers.ROW),
    INDEX_COLUMN("Leave out the first column", null, Headers.COLUMN),
    BOTH_HEADERS("Leave out the first row and column", null, Headers.BOTH),
    NO_HEADERS("They are cells", null, Headers.NONE);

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

    /** The button for one of the parser's choices, if it has one. */
    static Stream<Reading> of(Choice choice) {
        return switch (choice) {
            case MINES -> Stream.of(MINES);
            case SPACED_OUT, SURELY_SPACED_OUT -> Stream.of(SPACED_OUT);
            case SPACES_ARE_CELLS -> Stream.of(SPACES_ARE_CELLS);
            case HEADER_ROW -> Stream.of(HEADER_ROW);
            case INDEX_COLUMN -> Stream.of(INDEX_COLUMN);
            case BOTH_HEADERS -> Stream.of(BOTH_HEADERS);
            case NO_HEADERS -> Stream.of(NO_HEADERS);
            case WALLS, PICK, JOIN -> Stream.of(); // walls need no confirming, and each board gets a button of its own
        };
    }
}
