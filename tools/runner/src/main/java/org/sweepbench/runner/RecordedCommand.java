package org.sweepbench.runner;

import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.results.Privacy;
import org.sweepbench.runner.machine.JvmSpec;

/** A command as results record it: fit to be typed again, and with no folder of this machine and no secret in it. */
public final class RecordedCommand {
    private static final String JVM_ARG = "--jvm-arg";
    private static final String JVM = "--jvm";
    private static final Pattern JOINED_OPTION = Pattern.compile("--[a-z-]+=");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    private RecordedCommand() {}

    public static String of(List<String> args) {
        return typed(IntStream.range(0, args.size())
                .mapToObj(i -> shareable(args.get(i), i > 0 ? args.get(i - 1) : ""))
                .toList());
    }

    /** The same with its folders, for use on this machine. */
    public static String typed(List<String> args) {
        return args.stream().map(RecordedCommand::quoted).collect(Collectors.joining(" ", "sweepbench ", ""));
    }

    private static String shareable(String arg, String previous) {
        Matcher joined = JOINED_OPTION.matcher(arg);
        String name = !List.of(JVM_ARG, JVM).contains(previous) && joined.lookingAt() ? joined.group() : "";
        String value = arg.substring(name.length());
        return name
                + switch (name.isEmpty() ? previous : name.replace("=", "")) {
                    case JVM_ARG -> Privacy.shownFlag(value);
                    case JVM -> {
                        JvmSpec spec = JvmSpec.parse(value);
                        yield new JvmSpec(
                                        withoutFolders(spec.folder()),
                                        spec.flags().stream()
                                                .map(Privacy::shownFlag)
                                                .toList())
                                .toString();
                    }
                    default -> withoutFolders(value);
                };
    }

    /** The last name of the home folder is the user's own. */
    private static String withoutFolders(String value) {
        boolean cut = new File(value).isAbsolute() && !value.equals(System.getProperty("user.home"));
        return cut ? new File(value).getName() : Privacy.withoutFolders(value);
    }

    private static String quoted(String arg) {
        return PLAIN_WORD.matcher(arg).matches() ? arg : "'" + arg.replace("'", "'\\''") + "'";
    }
}
