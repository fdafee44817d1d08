package org.sweepbench.boards.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Refuses a file with too many cells in one fast pass over its bytes, before anything is parsed or stored. */
final class SizeGuard {
    private static final int SEPARATOR = 0;
    private static final int STARTS_CELL = 1;
    private static final int OTHER = 2;

    private final byte[] kinds = new byte[256];
    private final boolean everyCharacter;
    private int previous = SEPARATOR;

    private SizeGuard(Format layout) {
        everyCharacter = layout == Format.MAP;
        Arrays.fill(kinds, (byte) OTHER);
        " \t\r\n,;[]{}\"'".chars().forEach(c -> kinds[c] = SEPARATOR);
        (everyCharacter ? "0123456789*.MEBXmebx " : "0123456789*.MEBXmebx-")
                .chars()
                .forEach(c -> kinds[c] = STARTS_CELL);
        if (!everyCharacter) {
            kinds[0xe2] = STARTS_CELL; // a typographic minus in UTF-8
        }
    }

    /** The preamble is the text above the board, whose digits are no cells. */
    static void check(Source source, Format layout, String preamble) throws IOException {
        if (source.size() <= BoardReader.MAX_CELLS) {
            return;
        }
        byte[] above = preamble.getBytes(UTF_8);
        long cells = -new SizeGuard(layout).count(above, above.length);
        SizeGuard guard = new SizeGuard(layout);
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = source.bytes()) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                cells += guard.count(buffer, length);
                if (cells > BoardReader.MAX_CELLS) {
                    throw Unreadable.tooLarge();
                }
            }
        }
    }

    private int count(byte[] bytes, int length) {
        int cells = 0;
        int before = previous;
        int needsSeparator = everyCharacter ? 0 : -1;
        for (int i = 0; i < length; i++) {
            // The zero bytes of UTF-16 neither start nor end a cell.
            if (bytes[i] != 0) {
                int kind = kinds[bytes[i] & 0xff];
                cells += kind & ~(needsSeparator & (before | before >> 1)) & STARTS_CELL;
                before = kind;
            }
        }
        previous = before;
        return cells;
    }
}
