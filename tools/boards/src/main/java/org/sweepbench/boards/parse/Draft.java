package org.sweepbench.boards.parse;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One board of a file, found but not yet checked, so that a fault in a board that was not picked does no harm. */
interface Draft {
    /** Where the board begins in its file. */
    int firstLine();

    Board finish(String name, ReadOptions options);

    static Draft ofField(int[][] field) {
        return of(1, (name, options) -> new Board(name, field, Optional.empty()));
    }

    static Draft ofBrackets(int line, List<Row> rows) {
        return of(line, (name, options) -> new Cells(rows).toBoard(name, options.format(), false));
    }

    static Draft ofTable(List<Row> rows, @Nullable Row size, @Nullable Row title) {
        return of(rows.get(0).line, (name, options) -> {
            Cells cells = new Cells(TableHeaders.remove(rows, title, options.headers()));
            cells.checkSizeLine(size);
            return cells.toBoard(name, options.format(), false);
        });
    }

    static Draft ofMap(List<Row> rows, @Nullable Row size) {
        return of(rows.get(0).line, (name, options) -> {
            if (options.format() == null) {
                checkNotSpacedOut(rows);
            }
            Cells cells = new Cells(rows);
            cells.checkSizeLine(size);
            return cells.toBoard(name, options.format(), true);
        });
    }

    /** Whether the rows are a whole grid of integers whose numbers agree with its mines. */
    static boolean isConsistent(List<Row> rows) {
        try {
            return new Cells(rows).toBoard("", null, false).warning().isEmpty();
        } catch (Unreadable e) {
            return false;
        }
    }

    private static void checkNotSpacedOut(List<Row> rows) {
        if (rows.stream().noneMatch(row -> row.has(symbol -> symbol != Symbols.SPACE))) {
            if (rows.size() == 1) {
                throw new Unreadable("no board is in it; if its line of spaces is a row, say --format map");
            }
        } else if (rows.get(0).width() >= 3
                && rows.stream()
                        .allMatch(row -> IntStream.range(0, row.width() / 2)
                                .allMatch(i -> row.cell(2 * i + 1) == Symbols.SPACE))) {
            throw Unreadable.at(
                    rows.get(0).line,
                    "every second column is blank; say --format spaced-map if spaces only"
                            + " separate the cells, or --format map if they are safe cells");
        }
    }

    private static Draft of(int line, BiFunction<String, ReadOptions, Board> finisher) {
        return new Draft() {
            @Override
            public int firstLine() {
                return line;
            }

            @Override
            public Board finish(String name, ReadOptions options) {
                return finisher.apply(name, options);
            }
        };
    }
}
