package org.sweepbench.playground;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A source file as the page shows it.
 *
 * @param lines its lines; one that is left out is null, so that the others keep their numbers
 * @param hooks for each of the observer's methods that the file calls, the number of the line whose work that reports
 */
public record Listing(String name, List<@Nullable String> lines, Map<String, Integer> hooks) {
    private static final Pattern HOOK = Pattern.compile("\\s*observer\\.(\\w+)\\(.*\\);");
    private static final Pattern CONSTRUCTOR_FOR_THE_OBSERVER = Pattern.compile(
            "(?m)^    (?:public )?\\w+\\(\\w*Observer observer\\) \\{\\n +this\\.observer = observer;\\n    }\\n\\n");
    private static final Pattern KEEPS_THE_OBSERVER =
            Pattern.compile("import .*Observer;| +private final \\w*Observer observer;| +this\\.observer = observer;");
    private static final String LEFT_OUT = "\0";

    /** A user's file, whole. */
    static Listing of(String name, String text) {
        return new Listing(name, new ArrayList<>(text.lines().toList()), Map.of());
    }

    /**
     * A file of the engine, without the observer, which is no part of any algorithm.
     */
    static Listing withoutObserver(String name, String text) {
        List<String> written = CONSTRUCTOR_FOR_THE_OBSERVER
                .matcher(text.replace("\r", ""))
                .replaceAll(constructor -> constructor.group().replaceAll(".*\n", LEFT_OUT + "\n"))
                .lines()
                .toList();
        List<@Nullable String> shown = new ArrayList<>();
        Map<String, Integer> hooks = new LinkedHashMap<>();
        for (int index = 0; index < written.size(); index++) {
            String line = written.get(index);
            Matcher hook = HOOK.matcher(line);
            boolean isHook = hook.matches();
            if (isHook) {
                hooks.putIfAbsent(hook.group(1), 1 + statementOf(index, written));
            }
            boolean leftOut = isHook
                    || line.equals(LEFT_OUT)
                    || KEEPS_THE_OBSERVER.matcher(line).matches();
            shown.add(leftOut ? null : line.replaceAll(", (\\w*Observer )?observer\\b", ""));
        }
        return new Listing(name, shown, hooks);
    }

    /** A call of the observer stands after the statement or the loop that it reports, or else right before a statement. */
    private static int statementOf(int hook, List<String> lines) {
        if (!lines.get(hook - 1).endsWith(";") && lines.get(hook + 1).endsWith(";")) {
            return hook + 1;
        }
        int before = hook - 1;
        while (!lines.get(before).endsWith(";")) {
            before--;
        }
        return before;
    }
}
