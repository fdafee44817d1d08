package org.sweepbench.peers;

import static org.bytedeco.leptonica.global.leptonica.pixCountPixels;
import static org.bytedeco.leptonica.global.leptonica.pixGetData;
import static org.bytedeco.leptonica.global.leptonica.pixGetPixel;
import static org.bytedeco.leptonica.global.leptonica.pixGetWpl;

import org.bytedeco.javacpp.Loader;
import org.bytedeco.leptonica.PIX;
import org.bytedeco.leptonica.global.leptonica;
import org.sweepbench.bench.contender.Arena;

/** A board as Leptonica's image of one bit a cell. */
abstract class LeptonicaArena implements Arena.BoardOnly {
    final PIX zeros; // a bit is set for each hidden zero
    final int[] answer = new int[1];

    LeptonicaArena(int[][] field) {
        NativeLibrary.load("Leptonica", () -> Loader.load(leptonica.class));
        int cols = field[0].length;
        zeros = PIX.create(cols, field.length, 1);
        if (zeros == null) {
            throw new IllegalArgumentException("Leptonica takes no image with a side of over 1,000,000");
        }
        int wordsPerRow = pixGetWpl(zeros);
        int[] words = new int[Math.multiplyExact(field.length, wordsPerRow)];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                words[row * wordsPerRow + col / 32] |= field[row][col] == 0 ? Integer.MIN_VALUE >>> col : 0;
            }
        }
        pixGetData(zeros).put(words);
    }

    final long bitsSet(PIX image) {
        pixCountPixels(image, answer, null);
        return answer[0];
    }

    final boolean isSet(PIX image, int row, int col) {
        pixGetPixel(image, col, row, answer);
        return answer[0] == 1;
    }
}
