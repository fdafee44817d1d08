package org.sweepbench.runner.forks;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Privacy;

/** Finds in JMH's output why a fork failed. The exception itself may be of a class that only the fork could load. */
final class FailureText {
    /** What JMH prints before a stack trace. */
    static final String MARK = "<failure>";

    private static final int LONGEST_CAUSE = 300;
    private static final Pattern EXIT = Pattern.compile("<forked VM failed with exit code (\\d+)>");

    private FailureText() {}

    static String causeIn(String output) {
        int mark = output.indexOf(MARK);
        String before = mark < 0 ? output : output.substring(0, mark);
        String thrown = output.substring(before.length())
                .lines()
                .skip(1)
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse("JMH gave no result");
        if (thrown.contains("OutOfMemoryError") || before.contains("OutOfMemoryError")) {
            return "ran out of memory; try a larger heap, as in --jvm-arg=-Xmx8g";
        }
        if (thrown.startsWith(StackOverflowError.class.getName())) {
            return "overflowed the stack";
        }
        Matcher exit = EXIT.matcher(before);
        if (exit.find()) {
            return "its JVM ended with status " + exit.group(1);
        }
        if (before.contains("VM prematurely exited")) {
            return "its JVM was ended early, as System.exit does";
        }
        // The benchmarks word these two for the user.
        return Text.shorten(
                Privacy.withoutFolders(thrown.replaceFirst("^java\\.lang\\.Illegal(Argument|State)Exception: ", "")),
                LONGEST_CAUSE);
    }
}
