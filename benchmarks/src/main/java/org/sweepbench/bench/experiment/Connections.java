package org.sweepbench.bench.experiment;

import java.util.stream.IntStream;
import org.sweepbench.bench.workload.Size;

/**
 * A board that starts as all walls, and says which cells are connected as the walls come down. Cells are numbered row by
 * row. The board has a border of walls that never fall, so every cell has eight neighbours.
 */
public abstract class Connections {
    final int cells; // with the border
    final int[] steps; // from a cell's number to those of its neighbours

    Connections(Size size) {
        int width = size.cols() + 2;
        cells = Math.multiplyExact(size.rows() + 2, width);
        steps = new int[] {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
    }

    /** The numbers of the cells inside the border. */
    public static IntStream cellsOf(Size size) {
        return IntStream.rangeClosed(1, size.rows())
                .flatMap(row -> IntStream.rangeClosed(1, size.cols()).map(col -> row * (size.cols() + 2) + col));
    }

    public abstract void removeWall(int cell);

    /** Both cells must be open. */
    public abstract boolean connected(int a, int b);
}
