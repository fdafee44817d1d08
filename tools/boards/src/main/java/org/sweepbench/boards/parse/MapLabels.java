package org.sweepbench.boards.parse;

import java.util.List;
import java.util.stream.IntStream;

/** Column numbers above a map and row numbers beside it, which look just like safe cells. */
final class MapLabels {
    private static final int ONE_DIGIT_LABELS = 9;

    private MapLabels() {}

    /** For a map whose digits disagree with its mines: refuses it if its first row or column counts up. */
    static void checkNone(List<Row> rows) {
        Row first = rows.get(0);
        boolean above = rows.size() > 1 && countUp(marks(first));
        boolean beside = countUp(rows.stream()
                .skip(above ? 1 : 0)
                .mapToInt(row -> marks(row).findFirst().orElse(Symbols.SPACE)));
        // With no mine and no dot it may be a mask, which has a warning of its own.
        boolean drawn =
                rows.stream().anyMatch(row -> row.has(symbol -> symbol == Symbols.STAR || symbol == Symbols.DOT));
        if (drawn && (above || beside)) {
            String what = above && beside ? "row and column" : above ? "column" : "row";
            throw new Ambiguity(
                    first.line,
                    "this map seems to have " + what + " numbers; delete them, or say --headers none if they are cells",
                    null);
        }
    }

    private static IntStream marks(Row row) {
        return row.symbols().filter(symbol -> symbol != Symbols.SPACE);
    }

    private static boolean countUp(IntStream symbols) {
        int[] labels = symbols.limit(ONE_DIGIT_LABELS).toArray();
        return labels.length > 1
                && labels[0] <= 1
                && IntStream.range(1, labels.length).allMatch(i -> labels[i] == labels[0] + i);
    }
}
