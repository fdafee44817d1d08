package org.sweepbench.playground.trace;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One call that a line of the engine made. Two calls with the same {@code outer} were made by the same run of a method. */
final class CallSite {
    private final String file;
    private final int line;
    final @Nullable CallSite outer;

    CallSite(String file, int line, @Nullable CallSite outer) {
        this.file = file;
        this.line = line;
        this.outer = outer;
    }

    /** The call that led to this one, if the same file made it, and otherwise this one. */
    CallSite outerInFile() {
        return outer != null && outer.file.equals(file) ? outer : this;
    }

    /**
     * The lines that stand for a step, as {@code File.java:12}, given the step's calls of the observer.
     *
     * <p>In each file, the step's method is the innermost one that was open at the first of those calls. Work that this
     * method leaves to a helper is shown as its call of the helper, so that the lines lie close together.
     */
    static List<String> linesOf(List<CallSite> reports) {
        Map<String, CallSite> firstByFile = new HashMap<>();
        Set<String> lines = new LinkedHashSet<>();
        for (CallSite report : reports) {
            Map<String, CallSite> byFile = new LinkedHashMap<>();
            for (CallSite call = report; call != null; call = call.outer) {
                CallSite first = firstByFile.get(call.file);
                if (!byFile.containsKey(call.file) || (first != null && first.outer == call.outer)) {
                    byFile.put(call.file, call);
                }
            }
            for (CallSite call : byFile.values()) {
                firstByFile.putIfAbsent(call.file, call);
                lines.add(call.file.substring(call.file.indexOf('/') + 1) + ":" + call.line);
            }
        }
        return List.copyOf(lines);
    }
}
