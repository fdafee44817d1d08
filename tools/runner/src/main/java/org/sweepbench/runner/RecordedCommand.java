package org.sweepbench.runner;

import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command as results record it: fit to be typed again, and with no folder of this machine in it. */
public final class RecordedCommand {
    private static final Pattern JOINED_OPTION = Pattern.compile("--[a-z-]+=");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    private RecordedCommand() {}

    public static String of(List<String> args) {
        return typed(args.stream().map(RecordedCommand::withoutFolder).toList());
    }

    /** The same with its folders, for use on this machine. */
    public static String typed(List<String> args) {
        return args.stream().map(RecordedCommand::quoted).collect(Collectors.joining(" ", "sweepbench ", ""));
    }

    private static String withoutFolder(String arg) {
        Matcher option = JOINED_OPTION.matcher(arg);
        int start = option.lookingAt() ? option.end() : 0;
        File value = new File(arg.substring(start));
        return value.isAbsolute() ? arg.substring(0, start) + value.getName() : arg;
    }

    private static String quoted(String arg) {
        return PLAIN_WORD.matcher(arg).matches() ? arg : "'" + arg.replace("'", "'\\''") + "'";
    }
}
