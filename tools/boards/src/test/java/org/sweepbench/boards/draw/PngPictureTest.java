package org.sweepbench.boards.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.boards.parse.Board;

class PngPictureTest {
    @ParameterizedTest
    @CsvSource({"9, 9, 324, 324", "300, 1000, 600, 2000", "100, 5000, 34, 1667"})
    void aPictureFitsItsBoard(int rows, int cols, int height, int width) throws IOException {
        Scene scene = Scene.after(
                List.of(new Cell(0, 0)),
                new Board("", new int[rows][cols], false, List.of()),
                Strategies.named("adaptive"),
                false);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngPicture.write(scene, png);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
        assertThat(List.of(image.getHeight(), image.getWidth())).containsExactly(height, width);
        assertThat(image.getRGB(width / 2, height / 2) & 0xffffff).isEqualTo(Look.REVEALED.rgb);
    }
}
