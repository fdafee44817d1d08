package org.sweepbench.boards.parse;

import java.io.IOException;
import java.io.Reader;

/**
 * A short text that looks like a long one, for {@link Sniffer}. It has the first lines, and the start and end of each. Of
 * the rest it keeps only what shows a new character, so a board looks the same however wide or tall it is.
 */
final class Sample {
    private static final int CHARS_OF_FIRST_LINES = 1 << 16;
    private static final int PIECE_CHARS = 500;

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder line = new StringBuilder();
    private final StringBuilder piece = new StringBuilder();
    private final long[] lastLineWith =
            new long[128]; // by character, counting lines from 1; all past ASCII count as one
    private long lineNumber = 1;
    private boolean newToText;
    private boolean newToLine;

    static String of(Reader whole) throws IOException {
        Sample sample = new Sample();
        char[] buffer = new char[1 << 13];
        for (int length = whole.read(buffer); length >= 0; length = whole.read(buffer)) {
            for (int i = 0; i < length; i++) {
                sample.add(buffer[i]);
            }
        }
        sample.add('\n');
        return sample.text.toString();
    }

    private void add(char c) {
        if (c == '\n' || c == '\r') {
            if (line.length() + piece.length() > 0 && (newToText || text.length() < CHARS_OF_FIRST_LINES)) {
                text.append(line).append(piece).append('\n');
            }
            line.setLength(0);
            piece.setLength(0);
            lineNumber++;
            newToText = false;
            return;
        }
        // A piece ends after a separator if it can, so that leaving one out joins no two cells.
        if (piece.length() >= 2 * PIECE_CHARS
                || (piece.length() >= PIECE_CHARS && ",; \t".indexOf(piece.charAt(piece.length() - 1)) >= 0)) {
            line.append(newToLine ? piece : "");
            piece.setLength(0);
            newToLine = false;
        }
        int known = Math.min(c, lastLineWith.length - 1);
        newToText |= lastLineWith[known] == 0;
        newToLine |= lastLineWith[known] != lineNumber;
        lastLineWith[known] = lineNumber;
        piece.append(c);
    }
}
