package org.sweepbench.boards.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of a table or map into titles, size lines and rows, and the rows into boards. */
final class Blocks {
    private final List<Row> lines;
    private final Format layout;
    private final boolean map;
    private final boolean join;
    private final boolean rowsHaveDots;
    private final boolean rowsHaveDigits;
    private final List<Draft> drafts = new ArrayList<>();

    // The section in hand, which ends at the next title or size line.
    private final List<List<Row>> blocks = new ArrayList<>(); // its rows, split at blank lines
    private @Nullable Row size;
    private @Nullable Row title;

    Blocks(List<Row> lines, Format layout, boolean join) {
        this.lines = lines;
        this.layout = layout;
        this.join = join;
        map = layout == Format.MAP;
        rowsHaveDots = lines.stream().anyMatch(row -> isPlainRow(row) && row.has(symbol -> symbol == Symbols.DOT));
        rowsHaveDigits =
                lines.stream().anyMatch(row -> isPlainRow(row) && !isEndMark(row) && row.has(symbol -> symbol <= 9));
    }

    List<Draft> split() {
        int[] widthBelow = widthsBelow();
        int widthAbove = 0;
        boolean gap = true;
        for (int i = 0; i < lines.size(); i++) {
            Row line = lines.get(i);
            boolean last = widthBelow[i] == 0;
            boolean isSize = !last && isSizeLine(line, widthBelow[i]);
            if (line.width() == 0 || (last && map && size != null && isEndMark(line))) {
                gap = true;
            } else if (isSize || isTitle(line, gap && !last ? widthBelow[i] : widthAbove)) {
                if (!gap && last) {
                    line.checkNoStray(); // with no blank line before it, this may be a garbled last row
                }
                endSection();
                size = isSize ? line : size;
                title = isSize ? title : line;
                gap = true;
            } else {
                if (gap) {
                    blocks.add(new ArrayList<>());
                }
                blocks.get(blocks.size() - 1).add(line);
                widthAbove = line.width();
                gap = false;
            }
        }
        endSection();
        if (drafts.isEmpty() && title != null) {
            title.checkNoStray();
        }
        return drafts;
    }

    private void endSection() {
        if (blocks.isEmpty()) {
            return;
        }
        List<Row> all = blocks.stream().flatMap(List::stream).toList();
        // Numbers that agree with the mines only across a blank line prove that it splits nothing.
        boolean oneBoard = join
                || size != null
                || blocks.stream().filter(block -> block.size() > 1).count() < 2
                || (!map && Cells.areConsistent(all) && !blocks.stream().allMatch(Cells::areConsistent));
        (oneBoard ? List.of(all) : blocks)
                .forEach(rows -> drafts.add(new Draft(rows.get(0).line, layout, rows, size, title)));
        blocks.clear();
        size = null;
        title = null;
    }

    /** For each line, the width of the next one that is surely a row, or 0. */
    private int[] widthsBelow() {
        int[] widths = new int[lines.size()];
        for (int i = lines.size() - 1; i > 0; i--) {
            Row line = lines.get(i);
            boolean row = isPlainRow(line) || (line.width() > 0 && line.words() == 0 && (!map || widths[i] == 0));
            widths[i - 1] = row ? line.width() : widths[i];
        }
        return widths;
    }

    private static boolean isPlainRow(Row line) {
        return 2 * line.words() < line.width() && !line.prose && line.sizeNumbers.isEmpty();
    }

    private boolean isSizeLine(Row line, int widthBelow) {
        List<Integer> numbers = line.sizeNumbers;
        if (!map) {
            return line.width() != widthBelow && line.width() < 3 && numbers.contains(widthBelow) && !line.countsUp;
        }
        // A line that is as wide as a row could be one: but not with a space in it, among rows that have no digit.
        boolean unlikeRows = !rowsHaveDigits && (numbers.size() > 1 || (widthBelow == 1 && rowsHaveDots));
        return !numbers.isEmpty() && (line.width() != widthBelow || line.words() > 0 || unlikeRows);
    }

    /** Programming contests end their maps with the size "0 0". */
    private static boolean isEndMark(Row line) {
        return line.width() == 3 && line.cell(0) == 0 && line.cell(1) == Symbols.SPACE && line.cell(2) == 0;
    }

    /** A row with a slip in it must be reported, never skipped, so a title has to look unlike the rows beside it. */
    private boolean isTitle(Row line, int rowWidth) {
        if (line.width() == rowWidth) {
            return line.prose
                    && ((map ? 3 : 2) * line.words() > line.width()
                            || line.symbols().allMatch(Symbols::isStray));
        }
        boolean wordy = line.words() > 1 || line.cell(0) == Symbols.STRAY_WORD;
        return wordy && (line.prose || line.words() == line.width());
    }
}
