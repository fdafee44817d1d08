package org.sweepbench.cli;

import java.nio.file.InvalidPathException;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.runner.WrongSolutionException;

/** Turns whatever a command throws into one line and an exit status. */
final class Failures {
    private static final String SET_THE_LOCALE =
            "is not ASCII, and Java cannot open such a name in this locale; set LC_ALL=C.UTF-8";

    private Failures() {}

    /** The prefix goes before a message that does not name its file by itself. */
    static int report(Terminal terminal, String prefix, Throwable failure) {
        if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            String larger = "-Xmx" + Math.max(2, megabytes / 512 + 1) + "g";
            terminal.error(
                    prefix + "a heap of " + megabytes + " MB is too small for this; set a larger one, as in java "
                            + larger + " -jar sweepbench.jar, or JAVA_OPTS=" + larger + " ./sweepbench");
            return Sweepbench.FAILED;
        }
        if (failure instanceof WrongSolutionException wrong) {
            terminal.out().print(wrong.explanation());
            terminal.error(wrong.getMessage());
            return Sweepbench.VERDICT_AGAINST;
        }
        if (failure instanceof InvalidPathException name) {
            terminal.error(name.getInput() + ": "
                    + (isGarbled(name.getInput())
                            ? "this name " + SET_THE_LOCALE
                            : "is no file name: " + name.getReason()));
            return Sweepbench.BAD_INPUT;
        }
        if (failure instanceof BadInputException) {
            terminal.error(failure.getMessage()
                    + (isGarbled(System.getProperty("user.dir"))
                            ? " (the current folder's name " + SET_THE_LOCALE + ")"
                            : ""));
            return Sweepbench.BAD_INPUT;
        }
        terminal.error(failure instanceof RunFailedException ? failure.getMessage() : prefix + "failed: " + failure);
        return Sweepbench.FAILED;
    }

    /** Java puts this character for each byte of a name that the locale has no letter for. */
    private static boolean isGarbled(String name) {
        return name.indexOf('\ufffd') >= 0;
    }
}
