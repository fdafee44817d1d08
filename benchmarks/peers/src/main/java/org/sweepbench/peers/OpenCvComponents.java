package org.sweepbench.peers;

import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * OpenCV's {@code connectedComponents}, with its default algorithm. Labelling is its set-up. A click then paints the
 * pixels that have the clicked label, which takes OpenCV a pass over the image.
 */
final class OpenCvComponents extends OpenCvArena {
    private final Mat labels = new Mat();
    private final Mat members = new Mat();
    private final int[] label = new int[1];

    OpenCvComponents(int[][] field) {
        super(field);
    }

    @Override
    public void prepare() {
        Imgproc.connectedComponents(image, labels, EIGHT_NEIGHBOURS, CvType.CV_32S);
    }

    @Override
    public long reveal(int row, int col) {
        prepare();
        return revealPrepared(row, col);
    }

    @Override
    public long revealPrepared(int row, int col) {
        labels.get(row, col, label);
        Core.compare(labels, new Scalar(label[0]), members, Core.CMP_EQ);
        image.setTo(REVEALED, members);
        return 0;
    }

    @Override
    public long revealedCount(long sumOfClicks) {
        Core.compare(image, REVEALED, members, Core.CMP_EQ);
        return Core.countNonZero(members);
    }
}
