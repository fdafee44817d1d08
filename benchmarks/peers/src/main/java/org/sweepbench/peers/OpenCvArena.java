package org.sweepbench.peers;

import nu.pattern.OpenCV;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.sweepbench.bench.contender.Arena;

/** A board as an OpenCV image. */
abstract class OpenCvArena implements Arena.BoardOnly {
    static final int EIGHT_NEIGHBOURS = 8;
    static final Scalar REVEALED = new Scalar(Pixels.REVEALED);

    final Mat image;
    private final Mat original;

    OpenCvArena(int[][] field) {
        NativeLibrary.load("OpenCV", OpenCV::loadLocally);
        Core.setNumThreads(1);
        original = new Mat(field.length, field[0].length, CvType.CV_8UC1);
        original.put(0, 0, Pixels.of(field));
        image = original.clone();
    }

    @Override
    public final void restore() {
        original.copyTo(image);
    }

    @Override
    public final boolean isRevealed(int row, int col) {
        return image.get(row, col)[0] == Pixels.REVEALED;
    }
}
