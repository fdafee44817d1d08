package org.sweepbench.boards.parse;

import java.util.Optional;
import java.util.TreeSet;
import org.sweepbench.platform.message.Text;

/** The lines of a text that were taken for titles, sizes or blank lines, but could have been rows. The user is told of them. */
final class LeftOut {
    private final TreeSet<Integer> lines = new TreeSet<>();

    void add(Row line) {
        lines.add(line.line);
    }

    /** For a line that the user has said is no row. */
    void remove(Row line) {
        lines.remove(line.line);
    }

    Optional<String> warning() {
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        String others = lines.size() == 1
                ? ""
                : " (as with " + Text.count(lines.size() - 1, "more line") + ", up to line " + lines.last() + ")";
        return Optional.of("line " + lines.first() + " was left out, but could be a row" + others);
    }
}
