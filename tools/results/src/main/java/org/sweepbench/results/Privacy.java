package org.sweepbench.results;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What results, which are made to be shared, may say of the user's machine. They name none of its folders. A flag that tunes the JVM keeps its value, up to
 * any path in it. Any other flag keeps only its name, since its value could be a password.
 */
public final class Privacy {
    private static final String HIDDEN = "hidden";
    private static final Pattern SAFE = Pattern.compile(
            "--add-(modules|opens|exports|reads)=[\\w./,=-]+|--enable-[\\w=,.-]+|-(ea|da|verbose):[\\w.]+|-[\\w.-]+");
    private static final Pattern TUNING = Pattern.compile("-X(?!X:On|run)([\\w.*+%=:,-]+$|[\\w.*+%=:,-]*[=:,])");
    private static final Pattern NAME = Pattern.compile("-D[^=\\s]*=|-XX:\\w+=|-[\\w-]+[=:]");
    private static final Pattern ALREADY_HIDDEN = Pattern.compile(HIDDEN + "-\\p{XDigit}{8}");

    private static final Pattern FLAG_IN_A_COMMAND =
            Pattern.compile("('--jvm-arg=[^']*'|--jvm-arg[= ])('[^']*'|[^\\s'])*+");
    private static final Pattern FOLDERS =
            Pattern.compile("(?<![\\w./\\\\])(/|[A-Za-z]:\\\\)([^\\s/\\\\:'\"]+[/\\\\])+");

    private Privacy() {}

    /** A message with each absolute path cut to its last name. */
    public static String withoutFolders(String text) {
        String home = System.getProperty("user.home");
        return FOLDERS.matcher(home.length() > 1 ? text.replace(home, "/home/~") : text)
                .replaceAll("");
    }

    /** A command, with each of its JVM flags as a page may show it. */
    public static String shownCommand(String command) {
        return FLAG_IN_A_COMMAND.matcher(command).replaceAll(found -> {
            String word = found.group();
            String bare = word.replace("'", "");
            String flag = bare.substring("--jvm-arg=".length());
            return Matcher.quoteReplacement(shownFlag(flag).equals(flag) ? word : "--jvm-arg=" + shownFlag(flag));
        });
    }

    /** For a page. */
    public static String shownFlag(String flag) {
        return hide(flag, secret -> HIDDEN);
    }

    /** For a result file. Flags that differ in what is hidden still differ, by their fingerprints. */
    public static String recordedFlag(String flag, UnaryOperator<String> fingerprint) {
        return hide(flag, secret -> HIDDEN + "-" + fingerprint.apply(secret));
    }

    private static String hide(String flag, UnaryOperator<String> standIn) {
        if (SAFE.matcher(flag).matches()) {
            return flag;
        }
        Matcher tuning = TUNING.matcher(flag);
        Matcher name = NAME.matcher(flag);
        int kept = tuning.lookingAt() ? tuning.end() : name.lookingAt() ? name.end() : 0;
        String rest = flag.substring(kept);
        return rest.isEmpty() || ALREADY_HIDDEN.matcher(rest).matches()
                ? flag
                : flag.substring(0, kept) + standIn.apply(rest);
    }
}
