package org.sweepbench.boards.parse;

import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.boards.parse.Doubt.Choice;

/** Column numbers above a table or a map, and row numbers beside it, which look just like cells. */
final class Labels {
    private static final String DIGITS = "0123456789";
    private static final int LOOKED_AT = 9; // later labels have two digits

    private Labels() {}

    /** The table without the headers that the user named. A header of words has already been taken for its title. */
    static Draft remove(Draft table, ReadOptions options) {
        Row first = table.rows().get(0);
        Row title = table.title();
        boolean gone = title != null && title.width() >= first.width() - 1 && !isNumbered(first);
        return table.without(options.hasHeaderRow() && !gone, options.hasIndexColumn());
    }

    /** Refuses a board whose first row or column counts up, if that is all that could be wrong with its numbers. */
    static void checkNone(Draft draft, ReadOptions options) {
        List<Row> rows = draft.rows();
        boolean above = rows.size() > 1 && isNumbered(rows.get(0));
        boolean beside = rows.get(0).width() > 1
                && countUp(rows.stream()
                        .skip(above ? 1 : 0)
                        .flatMap(row -> marks(row).limit(1)));
        if (!(above || beside)
                || draft.isSound(options)
                || draft.tryToRead(options).filter(Board::walls).isPresent()) {
            return;
        }
        String question =
                "this seems to have " + (above && beside ? "row and column" : above ? "column" : "row") + " numbers";
        if (!draft.layout().isTable() && draft.tryToRead(options).isPresent()) {
            throw new Ambiguity(draft.firstLine(), question + "; delete them if so", Choice.NO_HEADERS);
        }
        boolean linedUp = beside || rows.get(0).width() == rows.get(1).width();
        if (draft.layout().isTable()
                && linedUp
                && draft.without(above, beside).tryToRead(options).isPresent()) {
            Choice labels = above && beside ? Choice.BOTH_HEADERS : above ? Choice.HEADER_ROW : Choice.INDEX_COLUMN;
            throw new Ambiguity(draft.firstLine(), question, labels, Choice.NO_HEADERS);
        }
    }

    /** The numbers may follow a corner cell. */
    private static boolean isNumbered(Row row) {
        return countUp(marks(row).skip(row.lead(Symbols.CELLS) == 0 ? 1 : 0));
    }

    private static Stream<String> marks(Row row) {
        return row.cells.chars().filter(symbol -> symbol != ' ').mapToObj(symbol -> String.valueOf((char) symbol));
    }

    private static boolean countUp(Stream<String> labels) {
        String first = labels.limit(LOOKED_AT).reduce("", String::concat);
        return first.length() > 1 && (DIGITS.startsWith(first) || DIGITS.startsWith(first, 1));
    }
}
