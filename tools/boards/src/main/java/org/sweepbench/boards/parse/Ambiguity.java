package org.sweepbench.boards.parse;

import org.sweepbench.platform.message.BadInputException;

/** A text that can be read in several ways, and so is refused until the user chooses one. */
public final class Ambiguity extends BadInputException {
    private static final long serialVersionUID = 1;

    public final transient Doubt doubt;

    Ambiguity(int line, String question, Doubt.Choice... choices) {
        this(new Doubt("line " + line + ": " + question, choices));
    }

    private Ambiguity(Doubt doubt) {
        super(doubt.withAdvice());
        this.doubt = doubt;
    }
}
