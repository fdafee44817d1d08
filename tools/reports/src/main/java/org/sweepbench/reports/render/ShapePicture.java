package org.sweepbench.reports.render;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;

/** A small board of a shape: its largest opening is blue, and its mines are black. */
final class ShapePicture {
    private static final int SIDE = 28;

    private ShapePicture() {}

    static String svg(String shape) {
        Workload board = Workloads.largestOpening(Shape.named(shape).field(SIDE, SIDE, 1));
        int[][] field = Fields.copy(board.field());
        board.clicks().forEach(click -> Minesweeper.click(field, SIDE, SIDE, click.row(), click.col()));
        return "<svg xmlns='http://www.w3.org/2000/svg' width='56' height='56' viewBox='0 0 28 28' shape-rendering='crispEdges'>"
                + "<path fill='#dde1e7' d='M0 0h28v28H0z'/>" + cells(field, Minesweeper.REVEALED, "#4d9be6")
                + cells(field, Minesweeper.MINE, "#111") + "</svg>\n";
    }

    private static String cells(int[][] field, int value, String colour) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(cell -> field[cell / SIDE][cell % SIDE] == value)
                .mapToObj(cell -> "M" + cell % SIDE + " " + cell / SIDE + "h1v1h-1z")
                .collect(Collectors.joining("", "<path fill='" + colour + "' d='", "'/>"));
    }
}
