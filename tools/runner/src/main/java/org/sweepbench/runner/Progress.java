package org.sweepbench.runner;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;
import org.sweepbench.boards.message.Text;
import org.sweepbench.results.Case;

/** A bar with the time left. It redraws one line for a person, and adds a line for each case in a log. */
public final class Progress {
    private static final int BAR_WIDTH = 16;
    private static final int LINE_WIDTH = 79;

    private final PrintWriter err;
    private final boolean redraws;
    private final Consumer<String> warnings;
    private double guessedSecondsPerCase;
    private long startNanos;

    public Progress(PrintWriter err, boolean redraws, Consumer<String> warnings) {
        this.err = err;
        this.redraws = redraws;
        this.warnings = warnings;
    }

    void begin(Effort effort, int resumed) {
        guessedSecondsPerCase =
                effort.forks() * (1.7 + (effort.warmups() + effort.iterations()) * effort.millis() / 1000.0);
        startNanos = System.nanoTime();
        if (resumed > 0) {
            say("resuming after " + Text.count(resumed, "measured case"));
        }
    }

    void warn(String warning) {
        warnings.accept(warning);
    }

    void starting(int done, int total, Case next) {
        // The guess counts as three cases, so that the first few do not make the estimate leap about.
        double perCase = ((System.nanoTime() - startNanos) / 1e9 + 3 * guessedSecondsPerCase) / (done + 3);
        long seconds = Math.round(perCase * (total - done));
        int filled = BAR_WIDTH * done / total;
        String line = String.format(
                Locale.ROOT,
                "[%s%s] %d/%d, %d:%02d left  %s",
                "#".repeat(filled),
                "-".repeat(BAR_WIDTH - filled),
                done,
                total,
                seconds / 60,
                seconds % 60,
                Text.oneLine(next.toString()));
        if (redraws) {
            redraw(line);
        } else {
            err.println(line);
        }
    }

    void failed(Case of, String cause) {
        say(of + " failed: " + cause);
    }

    void finish(boolean interrupted, int measured, int total) {
        say((interrupted ? "interrupted; kept " : "measured ") + measured + " of " + Text.count(total, "case"));
    }

    void say(String message) {
        if (redraws) {
            redraw("");
        }
        err.println(Text.oneLine(message));
    }

    private void redraw(String line) {
        err.print("\r" + (line + " ".repeat(LINE_WIDTH)).substring(0, LINE_WIDTH) + "\r");
        err.flush();
    }
}
