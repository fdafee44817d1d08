package org.sweepbench.boards.draw;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.sweepbench.Minesweeper;

/** A board as a PNG: with numbers while they fit, and down to less than a pixel a cell. It needs no font. */
public final class PngPicture {
    private static final int MAX_PIXELS_A_SIDE = 2048;
    private static final int LARGEST_CELL = 36;
    private static final int SMALLEST_CELL_WITH_MARKS = 12;
    private static final int GRID = 0x9aa3af;
    private static final int CLICK = 0xd55e00;

    // Five dots wide and seven high, for a mine and the numbers 1 to 8.
    private static final List<String> GLYPHS = List.of(
            "..... #.#.# .###. ##### .###. #.#.# .....",
            "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
            ".###. #...# ....# ...#. ..#.. .#... #####",
            "####. ....# ....# .###. ....# ....# ####.",
            "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
            "##### #.... ####. ....# ....# #...# .###.",
            ".###. #.... #.... ####. #...# #...# .###.",
            "##### ....# ...#. ..#.. .#... .#... .#...",
            ".###. #...# #...# .###. #...# #...# .###.");

    private PngPicture() {}

    public static void write(Scene scene, OutputStream out) throws IOException {
        int side = Math.max(scene.rows(), scene.cols());
        BufferedImage image = side > MAX_PIXELS_A_SIDE
                ? shrunk(scene, (side - 1) / MAX_PIXELS_A_SIDE + 1)
                : enlarged(scene, Math.min(LARGEST_CELL, MAX_PIXELS_A_SIDE / side));
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", out);
    }

    private static BufferedImage enlarged(Scene scene, int size) {
        BufferedImage image = new BufferedImage(scene.cols() * size, scene.rows() * size, BufferedImage.TYPE_INT_RGB);
        Graphics pen = image.createGraphics();
        for (int row = 0; row < scene.rows(); row++) {
            for (int col = 0; col < scene.cols(); col++) {
                Look look = scene.look(row, col);
                pen.setColor(new Color(look.rgb));
                pen.fillRect(col * size, row * size, size, size);
                if (size >= SMALLEST_CELL_WITH_MARKS) {
                    frame(pen, col * size, row * size, size, 1, GRID);
                    if (look != Look.WALL) {
                        mark(pen, col * size, row * size, size, scene.field()[row][col]);
                    }
                }
            }
        }
        scene.clicks().forEach(click -> frame(pen, click.col() * size, click.row() * size, size, 1 + size / 12, CLICK));
        return image;
    }

    /** Each pixel is the average of a square of cells, so that a thin corridor fades and does not vanish. */
    private static BufferedImage shrunk(Scene scene, int cells) {
        BufferedImage image = new BufferedImage(
                (scene.cols() - 1) / cells + 1, (scene.rows() - 1) / cells + 1, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, average(scene, y * cells, x * cells, cells));
            }
        }
        return image;
    }

    private static int average(Scene scene, int top, int left, int cells) {
        long red = 0;
        long green = 0;
        long blue = 0;
        int count = 0;
        for (int row = top; row < Math.min(top + cells, scene.rows()); row++) {
            for (int col = left; col < Math.min(left + cells, scene.cols()); col++, count++) {
                int rgb = scene.look(row, col).rgb;
                red += rgb >> 16;
                green += rgb >> 8 & 0xff;
                blue += rgb & 0xff;
            }
        }
        return (int) ((red / count) << 16 | (green / count) << 8 | (blue / count));
    }

    private static void mark(Graphics pen, int left, int top, int size, int value) {
        if (value == 0 || value == Minesweeper.REVEALED) {
            return;
        }
        String glyph = GLYPHS.get(Math.max(value, 0));
        int dot = size / 11;
        int x = left + (size - 5 * dot) / 2;
        int y = top + (size - 7 * dot) / 2;
        pen.setColor(new Color(value == Minesweeper.MINE ? Look.HIDDEN_ZERO.rgb : Look.MINE.rgb));
        for (int i = 0; i < glyph.length(); i++) {
            if (glyph.charAt(i) == '#') {
                pen.fillRect(x + i % 6 * dot, y + i / 6 * dot, dot, dot);
            }
        }
    }

    private static void frame(Graphics pen, int left, int top, int size, int thickness, int rgb) {
        pen.setColor(new Color(rgb));
        for (int inset = 0; inset < thickness; inset++) {
            pen.drawRect(left + inset, top + inset, size - 1 - 2 * inset, size - 1 - 2 * inset);
        }
    }
}
