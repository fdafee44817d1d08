package org.sweepbench.boards.parse;

import static org.sweepbench.boards.parse.Symbols.CELLS;
import static org.sweepbench.boards.parse.Symbols.INTEGERS;
import static org.sweepbench.boards.parse.Symbols.LETTERS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the lines of a table or a map into boards. A section is some rows, with the size line and the title above them.
 *
 * <p>Every line is a row, unless it is plainly something else. One that is left out though it resembles a row is noted,
 * so that the user is told. The lines are taken from the last to the first, so that a size line can be checked at once.
 */
final class Sections {
    private static final Pattern RULE = Pattern.compile("(?=.*[-=_])[-=_+|:,;\\s]{3,}+");

    private final List<Row> all;
    private final Layout layout;
    private final ReadOptions options;
    private final Set<Integer> leftOut;
    private final Deque<Draft> drafts = new ArrayDeque<>();

    // What a row of this text is like, by the lines that can be nothing else.
    private final boolean maze; // whether a # is a wall
    private final Set<Integer> widths;
    private final String alphabet; // the kinds of symbol that the rows use
    private final String plausible; // what counts as a cell in a line that also has words

    // The section in hand.
    private final Deque<Row> rows = new ArrayDeque<>();
    private @Nullable Row size;
    private @Nullable Row title;

    /** {@code leftOut} gets the numbers of the lines that were left out, but could be rows. */
    Sections(List<Row> all, Layout layout, ReadOptions options, Set<Integer> leftOut) {
        this.all = all;
        this.layout = layout;
        this.options = options;
        this.leftOut = leftOut;
        List<Row> sure = new ArrayList<>(all);
        sure.removeIf(row -> !row.hasOnly(CELLS) || row.width() == 0 || isEndMark(row));
        if (!sure.stream().allMatch(row -> row.hasOnly(" "))) {
            sure.removeIf(row -> row.hasOnly(" "));
        }
        Row last = sure.isEmpty() ? null : sure.get(sure.size() - 1);
        sure.removeIf(row -> row != last && row.couldBeASize());
        maze = sure.stream().mapToLong(Sections::voteForAMaze).sum() >= 0;
        sure.removeIf(row -> !maze && row.text.stripLeading().startsWith("#"));
        widths = sure.stream().map(Row::width).collect(Collectors.toSet());
        alphabet = Stream.of(INTEGERS, LETTERS, "*", ".", "#", " ")
                .filter(symbols -> sure.stream().anyMatch(row -> row.hasAny(symbols)))
                .collect(Collectors.joining());
        plausible = INTEGERS + (maze ? "*. #" : "*. ") + (layout.isTable() ? alphabet : "");
    }

    /** A solid line of # could be a wall or a comment, so it has no vote. */
    private static int voteForAMaze(Row row) {
        if (row.hasOnly("#. ")) {
            return row.hasAny("#") && row.hasAny(". ") ? 1 : 0;
        }
        return row.text.startsWith("#") ? 0 : -1;
    }

    List<Draft> drafts() {
        all.stream().filter(this::isBlank).forEach(line -> noteIf(couldBeALostRow(line), line));
        List<Row> lines = all.stream().filter(line -> !isBlank(line)).toList();
        long top = lines.stream().takeWhile(this::isTitle).count(); // the first line that is no title
        int last = lines.size() - (lines.size() > 1 && isEndMark(lines.get(lines.size() - 1)) ? 2 : 1);
        for (int at = last; at >= 0; at--) {
            Row line = lines.get(at);
            if (size != null && at == top && line.text.strip().matches("\\d{1,9}")) {
                // Programming contests begin with the number of their boards.
                noteIf(line.sizeNumbers().get(0) != drafts.size() + 1, line);
            } else if (size == null && !rows.isEmpty() && isSizeLine(line, at == top)) {
                noteIf(sizeCouldBeARow(line), line);
                size = line;
            } else if (isTitle(line) && !(rows.isEmpty() && isRow(line.line - 1))) { // or else a garbled last row
                boolean header = (title == null && options.hasHeaderRow()) || isMarkdownHeader(line);
                noteIf(!header && resemblesARow(line), line);
                title = title == null ? line : title;
            } else {
                if (size != null || title != null) {
                    endSection();
                }
                rows.addFirst(line);
            }
        }
        endSection();
        return List.copyOf(drafts);
    }

    /** Comments and ruled lines count as blank. So do spaces, unless they are as wide as a row. */
    private boolean isBlank(Row line) {
        boolean spaces = line.hasOnly(" ") && !widths.contains(line.width());
        return line.width() == 0 || spaces || isComment(line) || isRule(line);
    }

    /** For a blank line: a row that was commented out or wiped out, or spaces that may be cells. */
    private boolean couldBeALostRow(Row line) {
        if (line.text.isBlank()) {
            return line.width() > 0 || isRowAsLongAs(line, line.line - 1) || isRowAsLongAs(line, line.line + 1);
        }
        if (isMarkdownRule(line)) { // which belongs in the second line of its table, and no lower
            return line.line > 2
                    && all.subList(line.line - 3, line.line).stream().allMatch(row -> row.text.contains("|"));
        }
        return resemblesARow(line) || (isRow(line.line - 1) && isRow(line.line + 1) && !isComment(line));
    }

    private boolean isRowAsLongAs(Row other, int line) {
        return isRow(line) && all.get(line - 1).text.length() == other.text.length();
    }

    /** A row whose first cell is a slip, such as a spreadsheet's #REF!, is no comment. */
    private boolean isComment(Row line) {
        if (!line.text.stripLeading().startsWith("#")) {
            return false;
        }
        boolean restIsARow = line.width() > 1
                && widths.contains(line.width())
                && line.from(1).hasOnly(alphabet + plausible);
        return maze ? isTitle(line) : !restIsARow || line.text.matches("\\s*+#\\s*+-?\\d.*");
    }

    /** A row with a slip in it, or a note beside it, must be refused. So a title is words that look unlike a row. */
    private boolean isTitle(Row line) {
        if (line.hasOnly(CELLS) || !(line.isProse() || isMarkdownHeader(line))) {
            return false;
        }
        int lead = line.lead(alphabet + plausible);
        boolean noteBeside = couldFillARow(
                layout.isTable() ? Math.max(lead, line.tail(alphabet)) : line.cells.lastIndexOf(" ", lead));
        return !noteBeside && !(widths.contains(line.width()) && line.isMostly(plausible));
    }

    /** Whether it is as wide as a row, is mostly cells, or has a row's cells on the two sides of its words. */
    private boolean resemblesARow(Row line) {
        boolean oneWord = !layout.isTable() && !line.hasAny(" ");
        String cells = alphabet + (oneWord ? plausible : plausible.replace(INTEGERS, ""));
        int ends = line.lead(cells) + line.tail(cells);
        return widths.contains(line.width())
                || line.share(plausible) > 0.5
                || couldFillARow(ends)
                || (oneWord && ends > 0);
    }

    private boolean couldFillARow(int cells) {
        return cells > 1 && widths.stream().anyMatch(width -> width <= cells);
    }

    /** A line that could be a row must give the exact size. Any other is taken even if it is wrong, to be refused. */
    private boolean isSizeLine(Row line, boolean isFirst) {
        if (!line.couldBeASize() || (layout.isTable() && line.sizeNumbers().size() > 2)) {
            return false;
        }
        int width = rows.getFirst().width();
        boolean asWide = line.width() == width;
        boolean exact = line.givesSize(rows.size(), width);
        boolean oneCell = rows.size() == 1 && width == 1; // a 1 above it is more often a number beside a mine
        if (!alphabet.contains(INTEGERS)) {
            return !asWide || line.hasAny(" ") || (exact && (!oneCell || alphabet.contains(".")));
        }
        if (line.hasOnly(alphabet)) {
            return !asWide
                    && !oneCell
                    && (exact || (isFirst && line.sizeNumbers().contains(width)));
        }
        return exact || (isFirst && !asWide);
    }

    /** A row that was cut short may give the size by chance, but only if its numbers have a mine below them to count. */
    private boolean sizeCouldBeARow(Row line) {
        boolean mineBelow = rows.getFirst().cells.chars().limit(2).anyMatch(symbol -> Meaning.value(symbol) == -1);
        return line.width() == rows.getFirst().width()
                ? line.hasOnly(CELLS) && (alphabet.contains(INTEGERS) || alphabet.contains(LETTERS))
                : mineBelow && line.hasOnly(alphabet);
    }

    /** Programming contests that begin with a size may end with the size "0 0". */
    private boolean isEndMark(Row line) {
        return "0 0".contentEquals(line.cells)
                && all.stream().filter(row -> row.width() > 0).limit(1).anyMatch(Row::couldBeASize);
    }

    private boolean isRow(int line) {
        return line >= 1
                && line <= all.size()
                && !isBlank(all.get(line - 1))
                && all.get(line - 1).hasOnly(CELLS);
    }

    private static boolean isRule(Row line) {
        return !line.hasOnly(CELLS) && RULE.matcher(line.text.strip()).matches();
    }

    private boolean isMarkdownRule(Row line) {
        return layout == Layout.BARS && isRule(line);
    }

    private boolean isMarkdownHeader(Row line) {
        return all.subList(line.line, all.size()).stream()
                .filter(next -> next.width() > 0)
                .limit(1)
                .anyMatch(this::isMarkdownRule);
    }

    private void noteIf(boolean couldBeARow, Row line) {
        if (couldBeARow) {
            leftOut.add(line.line);
        }
    }

    /** Blank lines split a section into boards, if at least two of its blocks have several rows. */
    private void endSection() {
        Deque<Draft> blocks = new ArrayDeque<>(); // the last first
        int next = 0;
        for (Row row : rows) {
            if (row.line != next) {
                blocks.addFirst(new Draft(layout, new ArrayList<>(), null, title));
            }
            blocks.getFirst().rows().add(row);
            next = row.line + 1;
        }
        Draft whole = new Draft(layout, List.copyOf(rows), size, title);
        boolean several = !options.join()
                && size == null
                && blocks.stream().filter(block -> block.rows().size() > 1).count() > 1
                // Numbers that agree with the mines only across a blank line prove that it splits nothing.
                && !(layout.isTable()
                        && whole.isSound(options)
                        && !blocks.stream().allMatch(block -> block.isSound(options)));
        (several || rows.isEmpty() ? blocks : List.of(whole)).forEach(drafts::addFirst);
        rows.clear();
        size = null;
        title = null;
    }
}
