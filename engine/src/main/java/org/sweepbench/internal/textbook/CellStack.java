package org.sweepbench.internal.textbook;

import java.util.Arrays;

/**
 * A stack of cells, each as two unboxed {@code int}s. It makes room once for all the neighbours of a cell. If every push
 * could replace the array, the compiled search would have to look the array up again after each of them.
 */
final class CellStack {
    private static final int INTS_FOR_NEIGHBOURS = 2 * 8;

    private int[] items = new int[2 * INTS_FOR_NEIGHBOURS];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void makeRoomForNeighbours() {
        if (items.length - size < INTS_FOR_NEIGHBOURS) {
            items = Arrays.copyOf(items, Math.multiplyExact(items.length, 2));
        }
    }

    void push(int row, int col) {
        items[size] = row;
        items[size + 1] = col;
        size += 2;
    }

    /** The newest cell's column, and at the next call its row. */
    int pop() {
        return items[--size];
    }
}
