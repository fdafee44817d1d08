package org.sweepbench.boards.parse;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;

/**
 * One board of a text, found but not yet checked, so that a fault in a board that was not picked does no harm.
 *
 * @param layout brackets, a table, a map, or walls
 * @param size the size line above the rows, if any
 * @param title the last title above the rows, if any
 */
record Draft(
        int firstLine,
        Format layout,
        List<Row> rows,
        @Nullable Row size,
        @Nullable Row title) {
    static Draft ofMap(List<Row> rows) {
        return new Draft(1, Format.MAP, rows, null, null);
    }

    Board finish(String name, ReadOptions options) {
        if (layout == Format.MAP && options.format() == null) {
            checkNotSpacedOut();
        }
        Cells cells = new Cells(layout == Format.TABLE ? TableHeaders.remove(rows, title, options.headers()) : rows);
        if (size != null) {
            cells.checkSizeLine(size);
        }
        Board board = cells.toBoard(name, layout == Format.WALLS ? layout : options.format(), layout == Format.MAP);
        if (layout == Format.MAP && board.warning().isPresent() && options.headers() != ReadOptions.Headers.NONE) {
            MapLabels.checkNone(rows);
        }
        return board;
    }

    /** The title, if it is the header row that the user has named. */
    Optional<Row> headerAmongTitles(ReadOptions options) {
        return Optional.ofNullable(title).filter(line -> TableHeaders.includeRow(options.headers()));
    }

    private void checkNotSpacedOut() {
        boolean onlySpaces = rows.stream().noneMatch(row -> row.has(symbol -> symbol != Symbols.SPACE));
        BadInputException.require(
                !onlySpaces || rows.size() > 1, "no board is in it; if its line of spaces is a row, say --format map");
        if (!onlySpaces && rows.get(0).width() >= 3 && rows.stream().allMatch(Draft::isSpacedOut)) {
            boolean marksSafeCells =
                    rows.stream().anyMatch(row -> row.has(symbol -> symbol == Symbols.DOT || symbol == 0));
            throw new Ambiguity(
                    firstLine,
                    "every second column is blank; say --format spaced-map if spaces only"
                            + " separate the cells, or --format map if they are safe cells",
                    marksSafeCells ? Format.SPACED_MAP : null);
        }
    }

    private static boolean isSpacedOut(Row row) {
        return IntStream.range(0, row.width() / 2).allMatch(i -> row.cell(2 * i + 1) == Symbols.SPACE);
    }
}
