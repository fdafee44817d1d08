package org.sweepbench.boards.files;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.plugins.tiff.BaselineTIFFTagSet;
import javax.imageio.plugins.tiff.TIFFDirectory;
import javax.imageio.plugins.tiff.TIFFField;
import org.sweepbench.platform.message.BadInputException;
import org.w3c.dom.Element;

/** ImageIO gets some kinds of picture wrong, with no warning. So only the kinds that it is known to read rightly pass. */
final class UnusualPictures {
    // The numbers that the TIFF standard gives to kinds of colour, and to kinds of compression.
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int Y_CB_CR = 6;
    private static final List<Integer> FAX_OR_LZW = List.of(2, 3, 4, 5);
    private static final List<Integer> NONE_DEFLATE_OR_PACKBITS = List.of(1, 8, 32946, 32773);
    private static final int JPEG = 7;

    private static final String STRANGE_COLOURS = "CMYK or other colours that are not grey or RGB";

    private final FileKind kind;

    UnusualPictures(FileKind kind) {
        this.kind = kind;
    }

    /** Refuses a page from its header. */
    void check(ImageReader decoder, int page) throws IOException {
        if (kind == FileKind.TIFF) {
            checkTiff(TIFFDirectory.createFromMetadata(decoder.getImageMetadata(page)));
        } else if (kind == FileKind.PNG) {
            IIOMetadata png = decoder.getImageMetadata(page);
            boolean shallow = attributes(png, "IHDR", "bitDepth").matches("[24]");
            refuseIf(shallow && !attributes(png, "tRNS_Grayscale", "gray").isEmpty(), "a transparent 2- or 4-bit grey");
        } else if (kind == FileKind.GIF) {
            checkGif(decoder.getStreamMetadata(), decoder.getImageMetadata(page));
        } else if (kind == FileKind.JPEG) {
            ImageTypeSpecifier type = decoder.getRawImageType(page);
            refuseIf(type == null || type.getNumBands() == 4, STRANGE_COLOURS);
        }
    }

    private void checkGif(IIOMetadata file, IIOMetadata frame) {
        String canvas = attributes(file, "LogicalScreenDescriptor", "logicalScreenWidth", "logicalScreenHeight");
        String size = attributes(frame, "ImageDescriptor", "imageWidth", "imageHeight");
        String corner = attributes(frame, "ImageDescriptor", "imageLeftPosition", "imageTopPosition");
        refuseIf(!size.equals(canvas) || !corner.equals("0 0"), "a frame that does not fill its canvas");
        String rows = attributes(frame, "ImageDescriptor", "interlaceFlag", "imageHeight");
        refuseIf(rows.matches("(?i)true [2-4]"), "2 to 4 interlaced rows");
    }

    private void checkTiff(TIFFDirectory tags) {
        int colours = value(tags, BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION);
        int compression = value(tags, BaselineTIFFTagSet.TAG_COMPRESSION);
        int channels = value(tags, BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL);
        int bits = value(tags, BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE);
        int extraChannels = channels - (colours == RGB || colours == Y_CB_CR ? 3 : 1);
        boolean alpha = tags.containsTIFFField(BaselineTIFFTagSet.TAG_EXTRA_SAMPLES)
                && value(tags, BaselineTIFFTagSet.TAG_EXTRA_SAMPLES) != BaselineTIFFTagSet.EXTRA_SAMPLES_UNSPECIFIED;
        boolean mayHaveAlpha = (colours == GREY || colours == RGB) && compression != JPEG;
        boolean reversed = value(tags, BaselineTIFFTagSet.TAG_FILL_ORDER) != 1;

        refuseIf(colours > PALETTE && !(colours == Y_CB_CR && compression == JPEG), STRANGE_COLOURS);
        refuseIf(colours == PALETTE && !tags.containsTIFFField(BaselineTIFFTagSet.TAG_COLOR_MAP), "no palette");
        refuseIf(extraChannels != (alpha && mayHaveAlpha ? 1 : 0), "an unusual extra channel");
        refuseIf(!List.of(1, 2, 4, 8, 16).contains(bits) || (channels > 1 && bits < 8), "samples of " + bits + " bits");
        refuseIf(value(tags, BaselineTIFFTagSet.TAG_SAMPLE_FORMAT) != 1, "signed or floating-point samples");
        if (!FAX_OR_LZW.contains(compression)) {
            refuseIf(compression != JPEG && !NONE_DEFLATE_OR_PACKBITS.contains(compression), "an unusual compression");
            refuseIf(reversed, "the bits of each byte reversed");
        }
    }

    private void refuseIf(boolean unusual, String feature) {
        BadInputException.require(
                !unusual,
                "is a " + kind.title + " picture with " + feature + ", which is not read; save it as a plain RGB PNG");
    }

    /** The least of a tag's values, if it has one for each channel. A missing tag counts as 1, the usual default. */
    private static int value(TIFFDirectory tags, int tag) {
        TIFFField field = tags.getTIFFField(tag);
        return field == null
                ? 1
                : IntStream.range(0, field.getCount())
                        .map(field::getAsInt)
                        .min()
                        .orElse(1);
    }

    /** With spaces between them, or empty if the metadata has no such node. */
    private static String attributes(IIOMetadata metadata, String node, String... names) {
        Element tree = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return tree.getElementsByTagName(node).item(0) instanceof Element found
                ? Stream.of(names).map(found::getAttribute).collect(Collectors.joining(" "))
                : "";
    }
}
