package org.sweepbench.peers;

import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** OpenCV's {@code floodFill}. An empty mask and no tolerance put it on its fast span path. */
final class OpenCvFloodFill extends OpenCvArena {
    private static final Scalar NO_TOLERANCE = new Scalar(0);

    private final Mat noMask = new Mat();
    private final Point seed = new Point();
    private final Rect bounds = new Rect();

    OpenCvFloodFill(int[][] field) {
        super(field);
    }

    @Override
    public long reveal(int row, int col) {
        seed.x = col;
        seed.y = row;
        return Imgproc.floodFill(image, noMask, seed, REVEALED, bounds, NO_TOLERANCE, NO_TOLERANCE, EIGHT_NEIGHBOURS);
    }
}
