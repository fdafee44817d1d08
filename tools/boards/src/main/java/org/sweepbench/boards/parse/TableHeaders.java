package org.sweepbench.boards.parse;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.ReadOptions.Headers;
import org.sweepbench.internal.grid.Grid;

/** Column numbers above a table and row numbers beside it, which look just like cells. */
final class TableHeaders {
    private TableHeaders() {}

    /** The rows without the headers that the user named. If they named none, a table that seems to have any is refused. */
    static List<Row> remove(List<Row> rows, @Nullable Row title, @Nullable Headers headers) {
        if (headers == null) {
            checkNone(rows);
            return rows;
        }
        Row first = rows.get(0);
        boolean skippedAsTitle =
                title != null && title.width() >= first.width() - 1 && title.line == first.line - 1 && !first.countsUp;
        boolean dropRow = includeRow(headers) && !skippedAsTitle;
        List<Row> body = rows.subList(dropRow ? 1 : 0, rows.size());
        if (headers == Headers.COLUMN || headers == Headers.BOTH) {
            body.forEach(Row::dropFirstCell);
        }
        return body;
    }

    static boolean includeRow(@Nullable Headers headers) {
        return headers == Headers.ROW || headers == Headers.BOTH;
    }

    private static void checkNone(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> below = rows.subList(1, rows.size());
        boolean row = first.countsUp
                && !below.isEmpty()
                && (first.width() > 2 || first.width() != below.get(0).width() || Cells.areConsistent(below));
        boolean column = areNumbered(row ? below : rows) && (rows.size() > 2 || hasMine(rows));
        if ((row || column) && !Cells.areConsistent(rows)) {
            String what = row && column ? "a header row and an index column" : row ? "a header row" : "an index column";
            Headers option = row && column ? Headers.BOTH : row ? Headers.ROW : Headers.COLUMN;
            throw new Ambiguity(
                    first.line,
                    "this looks like " + what + " of numbers; say --headers " + option
                            + " if so, or --headers none if they are cells",
                    null);
        }
    }

    private static boolean areNumbered(List<Row> rows) {
        int start = rows.get(0).index;
        return rows.size() > 1
                && rows.get(0).width() > 1
                && (start == 0 || start == 1)
                && IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).index == start + i);
    }

    private static boolean hasMine(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.has(symbol -> symbol == Grid.MINE));
    }
}
