package org.sweepbench.boards;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Openings;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.message.Text;

/** A board's figures. The components' names are the keys of {@code stats --json}. */
public record Stats(String file, int rows, int cols, long mines, int openings, long largestOpening, long bbbv) {
    public static Stats of(Board board) {
        int[][] field = board.field();
        Openings openings = Openings.of(field);
        long mines = Arrays.stream(field)
                .flatMapToInt(Arrays::stream)
                .filter(cell -> cell == Minesweeper.MINE)
                .count();
        long largest = openings.largest().stream().mapToLong(openings::size).sum();
        return new Stats(
                board.name(), field.length, field[0].length, mines, openings.count(), largest, openings.bbbv());
    }

    public static String table(List<Stats> boards) {
        List<String> header = List.of("file", "rows", "cols", "mines", "openings", "largest opening", "3BV");
        return Text.columns(Stream.concat(Stream.of(header), boards.stream().map(Stats::cells))
                .toList());
    }

    private List<String> cells() {
        return Stream.of(file, rows, cols, mines, openings, largestOpening, bbbv)
                .map(String::valueOf)
                .toList();
    }
}
