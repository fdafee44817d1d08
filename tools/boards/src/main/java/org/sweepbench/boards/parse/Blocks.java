package org.sweepbench.boards.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of a table or map into titles, size lines and rows, and the rows into boards. */
final class Blocks {
    /** What stands between two titles or size lines: runs of rows, with blank lines between the runs. */
    private static final class Section {
        final List<List<Row>> runs = new ArrayList<>();

        @Nullable
        Row size;

        @Nullable
        Row title;

        List<Row> rows() {
            return runs.stream().flatMap(List::stream).toList();
        }
    }

    private final List<Row> lines;
    private final boolean map;
    private final boolean usesDots;

    Blocks(List<Row> lines, boolean map) {
        this.lines = lines;
        this.map = map;
        usesDots = lines.stream().anyMatch(row -> isPlainRow(row) && row.has(symbol -> symbol == Symbols.DOT));
    }

    List<Draft> split(ReadOptions options) {
        List<Draft> drafts = new ArrayList<>();
        for (Section section : sections()) {
            for (List<Row> rows : isOneBoard(section, options) ? List.of(section.rows()) : section.runs) {
                drafts.add(map ? Draft.ofMap(rows, section.size) : Draft.ofTable(rows, section.size, section.title));
            }
        }
        return drafts;
    }

    private List<Section> sections() {
        int[] widthBelow = widthsBelow();
        boolean digitsInRows =
                lines.stream().anyMatch(row -> isPlainRow(row) && !isZeroZero(row) && row.has(symbol -> symbol <= 9));
        List<Section> sections = new ArrayList<>();
        Section section = new Section();
        boolean gap = true;
        int widthAbove = 0;
        for (int i = 0; i < lines.size(); i++) {
            Row line = lines.get(i);
            boolean size = isSizeLine(line, widthBelow[i], digitsInRows);
            if (line.width() == 0 || (widthBelow[i] == 0 && isEndMark(line, section))) {
                gap = true;
            } else if (size || isTitle(line, gap && widthBelow[i] > 0 ? widthBelow[i] : widthAbove)) {
                if (!gap && widthBelow[i] == 0) {
                    line.checkNoStray(); // with no blank line before it, this may be a garbled last row
                }
                if (!section.runs.isEmpty()) {
                    sections.add(section);
                    section = new Section();
                }
                section.size = size ? line : section.size;
                section.title = size ? section.title : line;
                gap = true;
            } else {
                if (gap) {
                    section.runs.add(new ArrayList<>());
                }
                section.runs.get(section.runs.size() - 1).add(line);
                widthAbove = line.width();
                gap = false;
            }
        }
        if (!section.runs.isEmpty()) {
            sections.add(section);
        } else if (sections.isEmpty() && section.title != null) {
            section.title.checkNoStray();
        }
        return sections;
    }

    /** For each line, the width of the next one that is surely a row, or 0. */
    private int[] widthsBelow() {
        int[] widths = new int[lines.size()];
        int width = 0;
        for (int i = lines.size() - 1; i >= 0; i--) {
            widths[i] = width;
            Row line = lines.get(i);
            if (isPlainRow(line) || (line.width() > 0 && line.words() == 0 && (!map || width == 0))) {
                width = line.width();
            }
        }
        return widths;
    }

    private static boolean isPlainRow(Row line) {
        return line.width() > 0 && 2 * line.words() < line.width() && !line.prose && line.sizeNumbers.isEmpty();
    }

    private boolean isSizeLine(Row line, int widthBelow, boolean digitsInRows) {
        List<Integer> numbers = line.sizeNumbers;
        if (numbers.isEmpty() || widthBelow == 0) {
            return false;
        }
        if (!map) {
            return line.width() != widthBelow && line.width() < 3 && numbers.contains(widthBelow) && !line.countsUp;
        }
        // As wide as a row, it could be one: but not with a space in it, among rows that have no digit.
        return line.width() != widthBelow
                || line.words() > 0
                || (!digitsInRows && (numbers.size() > 1 || (widthBelow == 1 && usesDots)));
    }

    /** Programming contests end their maps with the size "0 0". */
    private boolean isEndMark(Row line, Section section) {
        return map && section.size != null && isZeroZero(line);
    }

    private static boolean isZeroZero(Row line) {
        return line.width() == 3 && line.cell(0) == 0 && line.cell(1) == Symbols.SPACE && line.cell(2) == 0;
    }

    /** A row with a slip in it must be reported, never skipped, so a title has to look unlike the rows beside it. */
    private boolean isTitle(Row line, int rowWidth) {
        if (line.words() == 0) {
            return false;
        }
        if (line.width() == rowWidth) {
            return line.prose && (map ? 3 * line.words() > line.width() : 2 * line.words() > line.width());
        }
        boolean wordy = line.words() > 1 || line.cell(0) == Symbols.STRAY_WORD;
        return wordy && (line.prose || line.words() == line.width());
    }

    private boolean isOneBoard(Section section, ReadOptions options) {
        List<Row> rows = section.rows();
        if (options.join()
                || section.size != null
                || section.runs.stream().filter(run -> run.size() > 1).count() < 2) {
            return true;
        }
        // Numbers that agree with the mines only across a blank line prove that it splits nothing.
        return !map && Draft.isConsistent(rows) && !section.runs.stream().allMatch(Draft::isConsistent);
    }
}
