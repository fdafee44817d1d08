package org.sweepbench.runner;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import org.sweepbench.platform.message.Text;

/** What a run is doing. It redraws one line for a person, and adds a line for each round in a log. */
public final class Progress {
    private static final int BAR_WIDTH = 16;
    private static final int LINE_WIDTH = 79;

    private final PrintWriter err;
    private final boolean redraws;
    private final Consumer<String> warnings;
    private final long startNanos = System.nanoTime();

    public Progress(PrintWriter err, boolean redraws, Consumer<String> warnings) {
        this.err = err;
        this.redraws = redraws;
        this.warnings = warnings;
    }

    void warn(String warning) {
        warnings.accept(warning);
    }

    /** A bar with the time left. */
    void show(double secondsLeft, String next) {
        double used = (System.nanoTime() - startNanos) / 1e9;
        int filled = (int) (BAR_WIDTH * used / (used + secondsLeft));
        long left = Math.round(secondsLeft);
        String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
        String line =
                String.format(Locale.ROOT, "[%s] %d:%02d left  %s", bar, left / 60, left % 60, Text.oneLine(next));
        if (redraws) {
            redraw(line);
        } else {
            err.println(line);
        }
    }

    public void say(String message) {
        clear();
        err.println(Text.oneLine(message));
    }

    /** Takes the bar away, so that something else can be printed. */
    void clear() {
        if (redraws) {
            redraw("");
        }
    }

    private void redraw(String line) {
        err.print("\r" + (line + " ".repeat(LINE_WIDTH)).substring(0, LINE_WIDTH) + "\r");
        err.flush();
    }
}
