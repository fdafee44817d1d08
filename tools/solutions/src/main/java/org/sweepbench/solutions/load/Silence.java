package org.sweepbench.solutions.load;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Discards what a solution prints, without formatting it first, so that prints left in cost next to nothing. */
public final class Silence extends PrintStream {
    private Silence() {
        super(OutputStream.nullOutputStream());
    }

    /** From now on, this JVM's standard streams go nowhere and hold nothing. */
    public static void install() {
        System.setOut(new Silence());
        System.setErr(new Silence());
        System.setIn(InputStream.nullInputStream());
    }

    @Override
    public PrintStream format(String format, @Nullable Object... args) {
        return this;
    }

    @Override
    public void print(@Nullable String text) {}

    @Override
    public void print(int number) {}

    @Override
    public void print(char character) {}

    @Override
    public void println() {}

    @Override
    public void println(@Nullable String text) {}
}
