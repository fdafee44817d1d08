package org.sweepbench;

import org.sweepbench.board.Cell;
import org.sweepbench.internal.fill.DetailObserver;

/** Watches one click, and names the method by which the fill revealed one cell: the door to a pattern at a seam. */
final class DoorWatch extends DetailObserver {
    private final Cell door;
    private String method = "none";

    DoorWatch(Cell door) {
        this.door = door;
    }

    String method() {
        return method;
    }

    @Override
    public void windowFilled(int top, int left, long revealed) {
        if (holdsTheDoor(top, left, 8, 8) && (revealed >>> (8 * (door.row() - top) + door.col() - left) & 1) != 0) {
            method = "windows";
        }
    }

    @Override
    public void spanRevealed(int row, int from, int to) {
        if (holdsTheDoor(row, from, 1, to + 1 - from)) {
            method = "spans";
        }
    }

    @Override
    public void wordFilled(int band, int line, long bits) {
        noteWord("strokes", band, line, bits);
    }

    @Override
    public void wordSwept(int band, int line, long bits) {
        noteWord("sweeps", band, line, bits);
    }

    private void noteWord(String how, int band, int line, long bits) {
        if (holdsTheDoor(64 * band, line, 64, 1) && (bits >>> door.row() & 1) != 0) {
            method = how;
        }
    }

    private boolean holdsTheDoor(int top, int left, int height, int width) {
        return door.row() >= top && door.row() < top + height && door.col() >= left && door.col() < left + width;
    }
}
