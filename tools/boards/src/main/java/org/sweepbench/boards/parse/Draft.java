package org.sweepbench.boards.parse;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.sweepbench.platform.message.BadInputException.atLine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.parse.Doubt.Choice;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * One board of a text, found but not yet checked, so that a fault in a board that was not picked does no harm.
 *
 * @param size the size line above the rows, if any
 * @param title the last title above the rows, if any
 */
record Draft(
        Layout layout,
        List<Row> rows,
        @Nullable Row size,
        @Nullable Row title) {
    Draft(Layout layout, List<Row> rows) {
        this(layout, rows, null, null);
    }

    int firstLine() {
        return rows.get(0).line;
    }

    Board finish(String name, ReadOptions options) {
        if (layout == Layout.MAP && options.format() == null) {
            checkNotSpacedOut();
        }
        if (options.headers() == null && (layout.isTable() || layout == Layout.MAP || layout == Layout.SPACED_MAP)) {
            Labels.checkNone(this, options);
        }
        return (layout.isTable() ? Labels.remove(this, options) : this).read(name, options.format());
    }

    Draft without(boolean firstRow, boolean firstColumn) {
        List<Row> rest = rows.stream()
                .skip(firstRow ? 1 : 0)
                .map(row -> firstColumn ? row.from(1) : row)
                .toList();
        return new Draft(layout, rest, size, title);
    }

    Optional<Board> tryToRead(ReadOptions options) {
        try {
            return Optional.of(read("", options.format()));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Whether the rows are a board that leaves no doubt. */
    boolean isSound(ReadOptions options) {
        return tryToRead(options).filter(board -> board.doubts().isEmpty()).isPresent();
    }

    long stars() {
        return rows.stream().mapToLong(row -> row.count("*")).sum();
    }

    private Board read(String name, @Nullable Format asked) {
        Map<Integer, Long> widths = rows.stream().collect(groupingBy(Row::width, counting()));
        long most = widths.values().stream().reduce(0L, Math::max);
        int width = rows.stream()
                .map(Row::width)
                .filter(one -> widths.getOrDefault(one, 0L) == most)
                .findFirst()
                .orElse(0);
        BadInputException.require(width > 0, "the board is empty");
        BoardParser.checkCells((long) width * rows.size());
        Meaning meaning = Meaning.of(rows, layout, asked);
        IntStream.range(0, rows.size()).forEach(at -> checkRow(at, width, meaning));
        if (size != null) {
            checkSize(size, width);
        }
        return meaning.toBoard(name, rows, asked);
    }

    /** {@code width} is that of most rows, so that the odd one out gets the blame. */
    private void checkRow(int at, int width, Meaning meaning) {
        Row row = rows.get(at);
        int stray = row.lead(meaning.alphabet + Symbols.EMPTY); // a note is a truer cause than the gap before it
        int col = stray < row.width() ? stray : row.lead(meaning.alphabet);
        if (col < row.width()) {
            boolean sharesLine =
                    rows.stream().filter(other -> other.line == row.line).count() > 1;
            String fault = "line " + row.line + (sharesLine ? ", row " + (at + 1) : "") + ", cell " + (col + 1) + ": "
                    + (row.cells.charAt(col) == Symbols.EMPTY
                            ? "the cell is empty"
                            : Text.quote(row.spelling(col)) + " is not a cell value; " + meaning.rule);
            throw rows.stream().anyMatch(any -> any.isMostly(Symbols.CELLS))
                    ? new BadInputException(fault)
                    : new NotABoard(fault);
        }
        if (row.width() != width) {
            throw atLine(
                    row.line,
                    "the rows are ragged: row " + (at + 1) + " is too " + (row.width() < width ? "short" : "long")
                            + ", with " + Text.count(row.width(), "cell") + " in place of " + width);
        }
    }

    private void checkSize(Row line, int width) {
        List<Integer> numbers = line.sizeNumbers();
        if (!line.givesSize(rows.size(), width) || (numbers.size() > 2 && numbers.get(2) != stars())) {
            String found =
                    rows.size() + "x" + width + (numbers.size() > 2 ? " with " + Text.count(stars(), "mine") : "");
            throw atLine(
                    line.line,
                    "the size line says " + Text.quote(line.text.strip()) + ", but the board below it is " + found);
        }
    }

    private void checkNotSpacedOut() {
        boolean onlySpaces = rows.stream().allMatch(row -> row.hasOnly(" "));
        if (onlySpaces && rows.size() == 1) {
            throw new Ambiguity(firstLine(), "no board is in it, but only spaces", Choice.SPACES_ARE_CELLS);
        }
        if (!onlySpaces && rows.get(0).width() >= 3 && rows.stream().allMatch(Draft::isSpacedOut)) {
            Choice spaced =
                    rows.stream().anyMatch(row -> row.hasAny(".0")) ? Choice.SURELY_SPACED_OUT : Choice.SPACED_OUT;
            throw new Ambiguity(firstLine(), "every second column is blank", spaced, Choice.SPACES_ARE_CELLS);
        }
    }

    private static boolean isSpacedOut(Row row) {
        return IntStream.range(0, row.width() / 2).allMatch(i -> row.cells.charAt(2 * i + 1) == ' ');
    }
}
