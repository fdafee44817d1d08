package org.sweepbench.boards.parse;

import org.sweepbench.boards.message.Text;

/** The place and cause of a fault in a board file. {@link BoardReader} adds the file's name. */
final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unreadable(String message) {
        super(message);
    }

    static Unreadable at(long line, String cause) {
        return new Unreadable("line " + line + ": " + cause);
    }

    static Unreadable tooLarge() {
        return new Unreadable("holds more than the limit of " + Text.count(BoardReader.MAX_CELLS, "cell"));
    }
}
