package org.sweepbench.boards.parse;

import org.sweepbench.platform.message.BadInputException;

/** The refusal of a file that does not even look like a board, such as notes. Any other refusal is of a broken board. */
public final class NotABoard extends BadInputException {
    private static final long serialVersionUID = 1;

    public NotABoard(String message) {
        super(message);
    }
}
