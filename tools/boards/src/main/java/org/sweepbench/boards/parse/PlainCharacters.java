package org.sweepbench.boards.parse;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Turns what word processors and web pages put in place of a minus, a quote or a space back into the plain one. */
final class PlainCharacters extends FilterReader {
    private final boolean tabsAreSpaces;

    PlainCharacters(Reader in, boolean tabsAreSpaces) {
        super(in);
        this.tabsAreSpaces = tabsAreSpaces;
    }

    @Override
    public int read() throws IOException {
        int next = super.read();
        return next < 0 ? next : plain((char) next);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            buffer[i] = plain(buffer[i]);
        }
        return count;
    }

    private char plain(char c) {
        if (c >= ' ' && c <= '~') {
            return c;
        }
        return switch (c) {
            case '−', '‐', '‑', '‒', '–', '—' -> '-';
            case '“', '”', '„' -> '"';
            case '‘', '’' -> '\'';
            case '\t' -> tabsAreSpaces ? ' ' : c;
            case '\u001a' -> '\n'; // the end-of-file mark of old Windows programs
            default -> Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c;
        };
    }
}
