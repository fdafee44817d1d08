package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepbench.boards.files.BoardReaderTest.DETECT;
import static org.sweepbench.boards.files.BoardReaderTest.read;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;

class PictureReaderTest {
    private static final int[][] WALLS = IntStream.range(0, 24)
            .mapToObj(row -> new Random(1000L * row).ints(37, 0, 2).toArray())
            .toArray(int[][]::new);

    @ParameterizedTest
    @CsvSource({
        "png, BYTE_BINARY",
        "png, BYTE_INDEXED",
        "png, BYTE_GRAY",
        "png, USHORT_GRAY",
        "png, INT_RGB",
        "png, INT_ARGB",
        "tiff, BYTE_BINARY",
        "tiff, BYTE_INDEXED",
        "tiff, USHORT_GRAY",
        "tiff, INT_ARGB_PRE",
        "gif, BYTE_INDEXED",
        "bmp, BYTE_BINARY",
        "bmp, INT_RGB",
        "jpeg, BYTE_GRAY",
        "jpeg, INT_RGB"
    })
    void blackIsAWallAndWhiteIsOpenHoweverItIsSaved(String format, String type) throws Exception {
        BufferedImage image = drawn(BufferedImage.class.getField("TYPE_" + type).getInt(null));
        Board board = read(saved(format, image), DETECT).get(0);
        assertThat(board.field()).isDeepEqualTo(WALLS);
        assertThat(board.warning()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "CCITT RLE, BYTE_BINARY",
        "CCITT T.4, BYTE_BINARY",
        "CCITT T.6, BYTE_BINARY",
        "LZW, INT_ARGB",
        "ZLib, BYTE_INDEXED",
        "Deflate, INT_RGB",
        "PackBits, BYTE_GRAY",
        "JPEG, BYTE_GRAY",
        "JPEG, INT_RGB"
    })
    void aTiffMayBeCompressed(String compression, String type) throws Exception {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        how.setCompressionType(compression);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            BufferedImage image =
                    drawn(BufferedImage.class.getField("TYPE_" + type).getInt(null));
            writer.write(null, new IIOImage(image, null, null), how);
        }
        assertThat(read(bytes.toByteArray(), DETECT).get(0).field()).isDeepEqualTo(WALLS);
    }

    @Test
    void aGreyIsAsLightInAGreyPictureAsInAColouredOne() throws IOException {
        BufferedImage grey = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setPixels(0, 0, 3, 1, new int[] {70, 127, 128});
        BufferedImage deep = new BufferedImage(3, 1, BufferedImage.TYPE_USHORT_GRAY);
        deep.getRaster().setPixels(0, 0, 3, 1, new int[] {255, 32767, 32768});

        assertThat(firstRow(saved("png", grey))).containsExactly(1, 1, 0);
        assertThat(firstRow(saved("png", deep))).containsExactly(1, 1, 0);
        assertThat(firstRow(pngOf(0xff464646, 0xff7f7f7f, 0xff808080))).containsExactly(1, 1, 0);
    }

    @Test
    void coloursAreWeighedAsTheEyeDoesAndLaidOnWhite() throws IOException {
        assertThat(firstRow(pngOf(0xffff0000, 0xff00ff00, 0xff0000ff))).containsExactly(1, 0, 1);
        assertThat(firstRow(pngOf(0x00000000, 0x7f000000, 0x80000000))).containsExactly(0, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"1, 0x4000", "8, 0x10f0"})
    void inAWhiteIsZeroTiffTheLargerValueIsTheWall(int bits, int twoPixels) {
        assertThat(firstRow(tiff(
                        bits,
                        0,
                        ByteBuffer.allocate(2).putShort((short) twoPixels).array())))
                .containsExactly(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"8, 3, no palette", "8, 8, not grey", "8, 5, CMYK", "32, 1, 32 bits"})
    void aTiffThatJavaWouldMisreadIsRefused(int bits, int colours, String cause) {
        assertRefused(tiff(bits, colours, new byte[bits / 4]), DETECT, cause);
    }

    @Test
    void aFourthChannelThatIsNotAlphaIsRefused() {
        assertRefused(tiff(8, 2, new byte[8], new int[] {277, 4}, new int[] {338, 0}), DETECT, "TIFF", "extra channel");
        assertThat(firstRow(tiff(8, 2, new byte[] {0, 0, 0, 0, 0, 0, 0, -1}, new int[] {277, 4}, new int[] {338, 2})))
                .containsExactly(0, 1);
    }

    @Test
    void aShallowGreyThatIsTransparentIsRefused() throws IOException {
        byte[] greys = {0, 85, (byte) 170, (byte) 255};
        byte[] png = saved(
                "png",
                new BufferedImage(
                        2, 1, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(2, 4, greys, greys, greys)));
        assertThat(firstRow(png)).containsExactly(1, 1);
        int afterHeader = 33;
        ByteBuffer marked = ByteBuffer.allocate(png.length + 14).put(png, 0, afterHeader);
        marked.putInt(2).put("tRNS".getBytes(ISO_8859_1)).putShort((short) 1).putInt(0x0194fdae);
        assertRefused(marked.put(png, afterHeader, png.length - afterHeader).array(), DETECT, "PNG", "transparent");
    }

    /** ImageIO interlaces the GIFs that it writes. */
    @Test
    void aGifThatJavaWouldMisreadIsRefused() throws IOException {
        assertRefused(
                saved("gif", new BufferedImage(4, 3, BufferedImage.TYPE_BYTE_BINARY)), DETECT, "GIF", "interlaced");
        byte[] gif = saved("gif", drawn(BufferedImage.TYPE_BYTE_BINARY));
        gif[6]++; // the width of its canvas
        assertRefused(gif, DETECT, "GIF", "canvas");
    }

    @Test
    void eachPageOfATiffIsABoard() throws IOException {
        byte[] tiff = saved(
                "tiff", new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY), drawn(BufferedImage.TYPE_BYTE_GRAY));

        assertRefused(tiff, DETECT, "has 2 pages", "--pick");
        assertRefused(tiff, page(3), "--pick 3 is past its 2 pages");
        assertThat(read(tiff, page(2)).get(0).field()).isDeepEqualTo(WALLS);
        assertThat(read(tiff, page(ReadOptions.ALL)))
                .map(board -> board.warning().orElse(""))
                .containsExactly("has no light pixel, so it is all wall", "");
    }

    @Test
    void anAnimationGivesItsFirstFrameAndSaysSo() throws IOException {
        byte[] gif = saved(
                "gif", drawn(BufferedImage.TYPE_BYTE_BINARY), new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_BINARY));
        Board board = read(gif, DETECT).get(0);
        assertThat(board.field()).isDeepEqualTo(WALLS);
        assertThat(board.warning().orElseThrow()).contains("first frame");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff", "gif", "bmp", "jpeg"})
    void aPictureThatIsCutShortIsRefused(String format) throws IOException {
        byte[] whole = saved(format, drawn(BufferedImage.TYPE_BYTE_GRAY));
        for (int tenths = 1; tenths < 10; tenths++) {
            assertRefused(Arrays.copyOf(whole, whole.length * tenths / 10), DETECT, "picture that is damaged");
        }
    }

    /** It has the pixels of a tiny picture, so decoding it would give another message. */
    @Test
    void anOversizePictureIsRefusedFromItsHeader() throws IOException {
        byte[] png =
                ByteBuffer.wrap(pngOf(0)).putInt(16, 70_000).putInt(20, 80_000).array();
        assertRefused(png, DETECT, "limit of 100,000,000 cells", "80,000 rows of 70,000 pixels");
    }

    @Test
    void aPictureThatIsNotReadIsNamed() throws IOException {
        assertRefused("RIFF\0\0\0\0WEBPVP8 ".getBytes(ISO_8859_1), DETECT, "WebP", "save it as a PNG");
        assertRefused("%PDF-1.4\n".getBytes(ISO_8859_1), DETECT, "PDF");
        assertRefused(pngOf(0), new ReadOptions(Format.MASK, null, 0, false), "PNG picture", "leave out --format");
    }

    /** 77 by 77 cells with 42 mines spell the start of a TIFF. */
    @Test
    void anMbfThatStartsLikeAPictureIsStillAnMbf() {
        ByteBuffer mbf = ByteBuffer.allocate(88).put("MM\0*".getBytes(ISO_8859_1));
        IntStream.range(0, 42).forEach(row -> mbf.putShort((short) row));
        assertThat(read(mbf.array(), DETECT).get(0).field()).hasDimensions(77, 77);
    }

    private static ReadOptions page(int pick) {
        return new ReadOptions(null, null, pick, false);
    }

    private static void assertRefused(byte[] file, ReadOptions options, String... words) {
        assertThatThrownBy(() -> read(file, options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
    }

    private static int[] firstRow(byte[] file) {
        return read(file, DETECT).get(0).field()[0];
    }

    private static BufferedImage drawn(int type) {
        BufferedImage image = new BufferedImage(WALLS[0].length, WALLS.length, type);
        for (int y = 0; y < WALLS.length; y++) {
            for (int x = 0; x < WALLS[y].length; x++) {
                image.setRGB(x, y, WALLS[y][x] == 0 ? 0xffffffff : 0xff000000);
            }
        }
        return image;
    }

    /** One row of two pixels, in forms that ImageIO does not write. */
    private static byte[] tiff(int bits, int colours, byte[] pixels, int[]... moreTags) {
        // Width, height, bits, no compression, the kind of colours, where the pixels are, rows in a strip, and its
        // bytes.
        int[][] tags = {
            {256, 2}, {257, 1}, {258, bits}, {259, 1}, {262, colours}, {273, 8}, {278, 1}, {279, pixels.length}
        };
        ByteBuffer tiff =
                ByteBuffer.allocate(160).put("MM\0*".getBytes(ISO_8859_1)).putInt(8 + pixels.length);
        tiff.put(pixels).putShort((short) (tags.length + moreTags.length));
        for (int[] tag : Stream.concat(Stream.of(tags), Stream.of(moreTags)).toList()) {
            tiff.putShort((short) tag[0]).putShort((short) 3).putInt(1).putInt(tag[1] << 16);
        }
        return tiff.array();
    }

    private static byte[] pngOf(int... argb) throws IOException {
        BufferedImage image = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        return saved("png", image);
    }

    private static byte[] saved(String format, BufferedImage... images) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            if (images.length == 1) {
                writer.write(images[0]);
            } else {
                writer.prepareWriteSequence(null);
                for (BufferedImage image : images) {
                    writer.writeToSequence(new IIOImage(image, null, null), null);
                }
                writer.endWriteSequence();
            }
        }
        return bytes.toByteArray();
    }
}
