package org.sweepbench.boards.parse;

import java.io.IOException;
import java.io.Reader;

/**
 * Undoes what happens to a board on its way through a word processor, a web page or a chat. Typographic minus signs,
 * quotes and spaces become plain ones, and the fence of a Markdown code block becomes a blank line.
 */
final class PlainText extends Reader {
    private final Reader in;
    private int fenceMarks; // how many began this line; -1 once any other character was kept
    private boolean inLanguage;

    PlainText(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count;
        int kept = 0;
        do {
            count = in.read(buffer, offset, length);
            for (int i = 0; i < count; i++) {
                buffer[offset + kept] = plain(buffer[offset + i]);
                kept += isFence(buffer[offset + kept]) ? 0 : 1;
            }
        } while (count > 0 && kept == 0);
        return count < 0 ? count : kept;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** A fence is three backticks or tildes, and perhaps a language's name in lower case. A board may start on its line. */
    private boolean isFence(char c) {
        if (c == '\n' || c == '\r') {
            fenceMarks = 0;
            inLanguage = false;
        } else if ((c == '`' || c == '~') && fenceMarks >= 0) {
            fenceMarks++;
        } else {
            inLanguage = inLanguage ? c != ' ' && c != '[' && c != '{' : c >= 'a' && c <= 'z';
            fenceMarks = fenceMarks >= 3 && (inLanguage || c == ' ') ? fenceMarks : -1;
        }
        return fenceMarks > 0;
    }

    private static char plain(char c) {
        return c >= ' ' && c <= '~'
                ? c
                : switch (c) {
                    case '−', '‐', '‑', '‒', '–', '—' -> '-';
                    case '“', '”', '„' -> '"';
                    case '‘', '’' -> '\'';
                    case '\u001a' -> '\n'; // the end-of-file mark of old Windows programs
                    default -> Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c;
                };
    }
}
