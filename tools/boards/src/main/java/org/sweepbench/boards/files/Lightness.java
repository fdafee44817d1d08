package org.sweepbench.boards.files;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import org.sweepbench.boards.parse.Board;

/**
 * Turns pixels into cells. A pixel is open if, on white paper, it is at least half as light as white. Otherwise it is a wall.
 *
 * <p>Pixels are judged by their stored values. {@code getRGB} would brighten a grey picture, which Java takes to be linear,
 * and so give it thinner walls than the same picture has in colour.
 */
final class Lightness {
    private Lightness() {}

    static int[][] walls(BufferedImage image) {
        int[][] field = new int[image.getHeight()][image.getWidth()];
        if (image.getColorModel() instanceof IndexColorModel palette) {
            fromPalette(image.getRaster(), palette, field);
        } else {
            fromComponents(image.getRaster(), image.getColorModel(), field);
        }
        return field;
    }

    private static void fromPalette(Raster pixels, IndexColorModel palette, int[][] field) {
        int[] cells = new int[1 << palette.getPixelSize()];
        Arrays.setAll(
                cells,
                i -> cell(
                        luma(palette.getRed(i), palette.getGreen(i), palette.getBlue(i)) / 255,
                        palette.getAlpha(i) / 255f));
        for (int row = 0; row < field.length; row++) {
            int[] indices = pixels.getSamples(0, row, field[row].length, 1, 0, field[row]);
            Arrays.setAll(field[row], col -> cells[indices[col]]);
        }
    }

    private static void fromComponents(Raster pixels, ColorModel model, int[][] field) {
        boolean grey = model.getNumColorComponents() == 1;
        Object pixel = pixels.getDataElements(0, 0, null);
        float[] parts = new float[model.getNumComponents()]; // each from 0 to 1, with any alpha last
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                model.getNormalizedComponents(pixels.getDataElements(col, row, pixel), parts, 0);
                float lightness = grey ? parts[0] : luma(parts[0], parts[1], parts[2]);
                field[row][col] = cell(lightness, model.hasAlpha() ? parts[parts.length - 1] : 1);
            }
        }
    }

    /** The weights of ITU-R BT.601, by which JPEG makes a colour grey. */
    private static float luma(float red, float green, float blue) {
        return 0.299f * red + 0.587f * green + 0.114f * blue;
    }

    private static int cell(float lightness, float opacity) {
        return (1 - lightness) * opacity <= 0.5f ? 0 : Board.WALL;
    }
}
