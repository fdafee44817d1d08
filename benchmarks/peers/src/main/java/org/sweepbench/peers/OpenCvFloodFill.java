package org.sweepbench.peers;

import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** OpenCV's {@code floodFill}. An empty mask and no tolerance put it on its fast span path. */
final class OpenCvFloodFill extends OpenCvArena {
    /** Its stack holds rows and columns in 16 bits. */
    private static final int LONGEST_SIDE = 65_535;

    private static final Scalar NO_TOLERANCE = new Scalar(0);

    private final Mat noMask = new Mat();
    private final Point seed = new Point();
    private final Rect bounds = new Rect();

    OpenCvFloodFill(int[][] field) {
        super(field);
        if (Math.max(field.length, field[0].length) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "OpenCV's floodFill takes at most 65,535 cells a side, and this board is " + field.length + "x"
                            + field[0].length);
        }
    }

    @Override
    public long reveal(int row, int col) {
        seed.x = col;
        seed.y = row;
        return Imgproc.floodFill(image, noMask, seed, REVEALED, bounds, NO_TOLERANCE, NO_TOLERANCE, EIGHT_NEIGHBOURS);
    }
}
