package org.sweepbench.playground;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A source file as the page shows it.
 *
 * @param lines its lines; one that is left out is null, so that the others keep their numbers
 * @param hooks for each line that calls the observer, the number of the line whose work it reports
 */
public record Listing(String name, List<@Nullable String> lines, Map<Integer, Integer> hooks) {
    private static final Pattern HOOK = Pattern.compile("\\s*observer\\.\\w+\\(.*\\);");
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
        Map<Integer, Integer> hooks = new LinkedHashMap<>();
        for (int index = 0; index < written.size(); index++) {
            String line = written.get(index);
            boolean isHook = HOOK.matcher(line).matches();
            if (isHook) {
                hooks.put(1 + index, 1 + statementOf(index, written));
            }
            boolean leftOut = isHook
                    || line.equals(LEFT_OUT)
                    || KEEPS_THE_OBSERVER.matcher(line).matches();
            shown.add(leftOut ? null : line.replaceAll("(, |(?<=\\())(\\w*Observer )?observer\\b", ""));
        }
        return new Listing(name, shown, hooks);
    }

    /**
     * A call of the observer reports the statement right before it. After a block or a blank line, it reports the next
     * statement if there is one, and else that block. All of these are in the call's own block, so they run whenever it does.
     */
    private static int statementOf(int hook, List<String> lines) {
        int indent = indentOf(lines.get(hook));
        IntPredicate startsStatement = index -> indentOf(lines.get(index)) == indent
                && Character.isJavaIdentifierStart(lines.get(index).charAt(indent))
                && !HOOK.matcher(lines.get(index)).matches();
        if (!lines.get(hook - 1).endsWith(";") && startsStatement.test(hook + 1)) {
            return hook + 1;
        }
        int before = hook - 1;
        // With no such statement, this stops at the line that opens the block.
        while (!startsStatement.test(before) && indentOf(lines.get(before)) >= indent) {
            before--;
        }
        return before;
    }

    /** A blank line counts as deeper than any other. */
    private static int indentOf(String line) {
        return line.isBlank()
                ? Integer.MAX_VALUE
                : line.length() - line.stripLeading().length();
    }
}
