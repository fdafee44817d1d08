package org.sweepbench.board;

/**
 * A maze, made by the recursive backtracker: walk on to a random room that has not been seen, and go back when there is
 * none. The doors that the walk passes form a spanning tree of the rooms. A room is 3×3 cells, and a door is as wide, which
 * leaves corridors of zeros one cell wide.
 */
final class Maze implements Shape.MineLayout {
    private static final int PITCH = 4; // a room and its wall
    private static final long MOST_ROOMS = 1L << 30;
    private static final byte UNSEEN = 0;
    private static final byte UP = 1;
    private static final byte LEFT = 2;
    private static final byte RIGHT = 3;
    private static final byte DOWN = 4;
    private static final byte START = 5;

    private final int height; // in rooms
    private final int width;
    private final byte[] wayBack; // for each room, the side of the door by which the walk first came in

    Maze(int rows, int cols, long seed) {
        height = Math.max(1, (int) ((rows + 2L) / PITCH));
        width = Math.max(1, (int) ((cols + 2L) / PITCH));
        if ((long) height * width > MOST_ROOMS) {
            throw new IllegalArgumentException("a maze has at most " + MOST_ROOMS * PITCH * PITCH + " cells");
        }
        wayBack = new byte[height * width];
        walk(new SplitMix(seed));
    }

    @Override
    public boolean isMine(int row, int col) {
        int down = Math.min(row / PITCH, height - 1); // the last rooms take the cells that are left over
        int across = Math.min(col / PITCH, width - 1);
        int room = down * width + across;
        boolean below = row % PITCH == PITCH - 1 && down < height - 1;
        boolean beside = col % PITCH == PITCH - 1 && across < width - 1;
        if (below == beside) {
            return below;
        }
        return below ? !hasDoor(room, DOWN) : !hasDoor(room, RIGHT);
    }

    private void walk(SplitMix draws) {
        int[] unseen = new int[4];
        wayBack[0] = START;
        for (int room = 0; ; ) {
            int count = 0;
            for (int side = UP; side <= DOWN; side++) {
                if (hasNeighbour(room, side) && wayBack[neighbour(room, side)] == UNSEEN) {
                    unseen[count++] = side;
                }
            }
            if (count > 0) {
                int side = unseen[(int) draws.nextBelow(count)];
                room = neighbour(room, side);
                wayBack[room] = opposite(side);
            } else if (wayBack[room] == START) {
                return;
            } else {
                room = neighbour(room, wayBack[room]);
            }
        }
    }

    private boolean hasDoor(int room, int side) {
        return wayBack[room] == side || wayBack[neighbour(room, side)] == opposite(side);
    }

    private boolean hasNeighbour(int room, int side) {
        return switch (side) {
            case UP -> room >= width;
            case LEFT -> room % width > 0;
            case RIGHT -> room % width < width - 1;
            default -> room / width < height - 1;
        };
    }

    private int neighbour(int room, int side) {
        return switch (side) {
            case UP -> room - width;
            case LEFT -> room - 1;
            case RIGHT -> room + 1;
            default -> room + width;
        };
    }

    private static byte opposite(int side) {
        return (byte) (UP + DOWN - side);
    }
}
