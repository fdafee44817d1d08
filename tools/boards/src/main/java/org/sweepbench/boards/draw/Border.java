package org.sweepbench.boards.draw;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;

/** The numbers that several clicks uncovered, each once, in reading order. */
public final class Border {
    private final int cols;
    private final BitSet cells = new BitSet();

    Border(int cols) {
        this.cols = cols;
    }

    void addAll(Set<Cell> more) {
        more.forEach(cell -> cells.set(cell.row() * cols + cell.col()));
    }

    boolean contains(int row, int col) {
        return cells.get(row * cols + col);
    }

    public int size() {
        return cells.cardinality();
    }

    public Stream<Cell> stream() {
        return cells.stream().mapToObj(index -> new Cell(index / cols, index % cols));
    }
}
