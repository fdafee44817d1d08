package org.sweepbench.boards.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the lines of a table or map into titles, size lines and rows, and the rows into boards.
 *
 * <p>A line that could be a row is a row, unless it reads as words or gives the exact size of the board below it. It is
 * then reported to {@link LeftOut}. The lines are taken from the last to the first, so that this size is known.
 */
final class Blocks {
    private final List<Row> lines;
    private final Format layout;
    private final boolean map;
    private final boolean join;
    private final LeftOut leftOut;
    private final boolean rowsHaveDots;
    private final boolean rowsHaveDigits;
    private final Deque<Draft> drafts = new ArrayDeque<>();

    // The section in hand: some rows, and the size line and title above them.
    private final Deque<Deque<Row>> blocks = new ArrayDeque<>(); // its rows, split at blank lines
    private int height;
    private int width; // of its top row
    private @Nullable Row size;
    private @Nullable Row title;

    Blocks(List<Row> lines, Format layout, boolean join, LeftOut leftOut) {
        this.layout = layout;
        this.join = join;
        this.leftOut = leftOut;
        map = layout == Format.MAP;
        this.lines = map ? withoutEndMark(lines) : lines;
        rowsHaveDots = this.lines.stream().anyMatch(row -> isPlainRow(row) && row.has(symbol -> symbol == Symbols.DOT));
        rowsHaveDigits = this.lines.stream().anyMatch(row -> isPlainRow(row) && row.has(symbol -> symbol <= 9));
    }

    List<Draft> split() {
        for (int at = previous(lines, lines.size()), above; at >= 0; at = above) {
            Row line = lines.get(at);
            above = previous(lines, at);
            // Whether it is as wide as a row beside it.
            boolean fits = (size == null && line.width() == width)
                    || (above >= 0
                            && lines.get(above).words() == 0
                            && lines.get(above).width() == line.width());
            if (isSizeLine(line, fits)) {
                addSizeLine(line, fits, above < 0);
            } else if (isTitle(line, fits)) {
                addTitle(line, fits);
            } else {
                addRow(line, at + 1 < lines.size() && lines.get(at + 1).width() > 0 ? lines.get(at + 1) : null);
            }
        }
        if (height == 0 && title != null) {
            title.checkNoStray();
        }
        endSection();
        return List.copyOf(drafts);
    }

    private boolean isSizeLine(Row line, boolean fits) {
        if (line.sizeNumbers.isEmpty() || height == 0 || !(map || suitsTable(line))) {
            return false;
        }
        // These are far more often a number beside a mine: a 1 above a single cell, and 2X3 among other numbers.
        boolean likeCells = line.width() == width && (width == 1 || (rowsHaveDigits && line.has(Symbols::isLetter)));
        return !couldBeRow(line, fits) || (givesSize(line) && !likeCells);
    }

    /** Any short row of a table is made of numbers, so more is asked of a table's size line. */
    private boolean suitsTable(Row line) {
        boolean unlikeRows = line.width() != width || line.words() > 0;
        return line.width() < 3 && (size != null || (unlikeRows && line.sizeNumbers.contains(width) && !line.countsUp));
    }

    /** Among rows with no digit, "3 4" is no row. Nor is a single number that gives the size of a map of dots. */
    private boolean couldBeRow(Row sizeLine, boolean fits) {
        boolean severalNumbers = sizeLine.sizeNumbers.size() > 1 && !sizeLine.has(Symbols::isLetter);
        boolean unlikeRows = map && !rowsHaveDigits && (severalNumbers || (rowsHaveDots && givesSize(sizeLine)));
        return fits && sizeLine.words() == 0 && !unlikeRows;
    }

    private boolean givesSize(Row line) {
        return size == null && line.givesSize(height, width);
    }

    /** A row with a slip in it must be refused, so a title has to look unlike the rows beside it. */
    private boolean isTitle(Row line, boolean fits) {
        if (fits) {
            return line.prose
                    && ((map ? 3 : 2) * line.words() > line.width()
                            || line.symbols().allMatch(Symbols::isStray));
        }
        boolean wordy = line.words() > 1 || line.cell(0) == Symbols.STRAY_WORD;
        return wordy && (line.prose || line.words() == line.width());
    }

    private void addSizeLine(Row line, boolean fits, boolean isFirstLine) {
        // Programming contests begin with the number of their boards.
        boolean countsBoards = isFirstLine && size != null && line.sizeNumbers.equals(List.of(drafts.size() + 1));
        if (!countsBoards && (!givesSize(line) || couldBeRow(line, fits))) {
            leftOut.add(line);
        }
        size = size == null ? line : size;
    }

    private void addTitle(Row line, boolean fits) {
        if (fits || line.mostlyCells) {
            leftOut.add(line);
        }
        title = title == null ? line : title;
    }

    /** {@code next} is the line right below the row, unless that is blank. */
    private void addRow(Row row, @Nullable Row next) {
        if (height == 0 && next != null) {
            next.checkNoStray(); // with no blank line before it, a closing title may be a garbled last row
        }
        if (size != null || title != null) {
            endSection();
        }
        if (next == null || blocks.isEmpty()) {
            blocks.addFirst(new ArrayDeque<>());
        }
        blocks.getFirst().addFirst(row);
        height++;
        width = row.width();
    }

    private void endSection() {
        List<List<Row>> parts = blocks.stream().map(List::copyOf).toList();
        List<Row> all = parts.stream().flatMap(List::stream).toList();
        // Numbers that agree with the mines only across a blank line prove that it splits nothing.
        boolean oneBoard = join
                || size != null
                || parts.stream().filter(part -> part.size() > 1).count() < 2
                || (!map && Cells.areConsistent(all) && !parts.stream().allMatch(Cells::areConsistent));
        List<List<Row>> boards = oneBoard && !all.isEmpty() ? List.of(all) : parts;
        for (int i = boards.size() - 1; i >= 0; i--) {
            drafts.addFirst(new Draft(boards.get(i).get(0).line, layout, boards.get(i), size, title));
        }
        blocks.clear();
        height = 0;
        size = null;
        title = null;
    }

    private static boolean isPlainRow(Row line) {
        return 2 * line.words() < line.width() && !line.prose && line.sizeNumbers.isEmpty();
    }

    /** Programming contests give each map a size line, and end with the size "0 0". */
    private static List<Row> withoutEndMark(List<Row> lines) {
        int last = previous(lines, lines.size());
        boolean marked = last > 0
                && lines.get(last).width() == 3
                && lines.get(last).symbols().boxed().toList().equals(List.of(0, (int) Symbols.SPACE, 0))
                && lines.stream().anyMatch(line -> !line.sizeNumbers.isEmpty());
        return marked ? lines.subList(0, last) : lines;
    }

    /** The index of the nearest line before this one that is not blank, or -1. */
    private static int previous(List<Row> lines, int index) {
        int at = index - 1;
        while (at >= 0 && lines.get(at).width() == 0) {
            at--;
        }
        return at;
    }
}
