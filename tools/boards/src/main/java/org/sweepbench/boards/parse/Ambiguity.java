package org.sweepbench.boards.parse;

import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;

/** A text that can be read in several ways. The message names the options that settle it. */
public final class Ambiguity extends BadInputException {
    private static final long serialVersionUID = 1;

    /** The format that was most likely meant, if one stands out. */
    public final @Nullable Format likeliest;

    Ambiguity(int line, String question, @Nullable Format likeliest) {
        super("line " + line + ": " + question);
        this.likeliest = likeliest;
    }
}
