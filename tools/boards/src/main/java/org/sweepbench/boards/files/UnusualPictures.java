package org.sweepbench.boards.files;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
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
    private static final int WHITE_IS_ZERO = 0;
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int Y_CB_CR = 6;
    private static final List<Integer> FAX_OR_LZW = List.of(2, 3, 4, 5);
    private static final List<Integer> NONE_DEFLATE_OR_PACKBITS = List.of(1, 8, 32946, 32773);
    private static final int JPEG = 7;

    private static final String STRANGE_COLOURS = "CMYK or other colours that are not grey or RGB";

    private UnusualPictures() {}

    /** Refuses a page from its header. */
    static void refuse(FileKind kind, ImageReader decoder, int page) throws IOException {
        switch (kind) {
            case TIFF -> checkTiff(TIFFDirectory.createFromMetadata(decoder.getImageMetadata(page)));
            case PNG -> {
                IIOMetadata png = decoder.getImageMetadata(page);
                refuseIf(
                        List.of("2", "4").contains(attribute(png, "IHDR", "bitDepth"))
                                && !attribute(png, "tRNS_Grayscale", "gray").isEmpty(),
                        kind,
                        "a transparent grey of 2 or 4 bits");
            }
            case GIF -> {
                IIOMetadata canvas = decoder.getStreamMetadata();
                IIOMetadata frame = decoder.getImageMetadata(page);
                int height = decoder.getHeight(page);
                boolean fills = attribute(canvas, "LogicalScreenDescriptor", "logicalScreenWidth")
                                .equals("" + decoder.getWidth(page))
                        && attribute(canvas, "LogicalScreenDescriptor", "logicalScreenHeight")
                                .equals("" + height)
                        && attribute(frame, "ImageDescriptor", "imageLeftPosition")
                                .equals("0")
                        && attribute(frame, "ImageDescriptor", "imageTopPosition")
                                .equals("0");
                refuseIf(!fills, kind, "a frame that does not fill its canvas");
                boolean interlaced = Boolean.parseBoolean(attribute(frame, "ImageDescriptor", "interlaceFlag"));
                refuseIf(interlaced && height > 1 && height < 5, kind, "2 to 4 interlaced rows");
            }
            case JPEG -> {
                ImageTypeSpecifier type = decoder.getRawImageType(page);
                refuseIf(type == null || type.getNumBands() == 4, kind, STRANGE_COLOURS);
            }
            default -> {}
        }
    }

    private static void checkTiff(TIFFDirectory tags) {
        int colours = values(tags, BaselineTIFFTagSet.TAG_PHOTOMETRIC_INTERPRETATION, WHITE_IS_ZERO)
                .get(0);
        int compression = values(tags, BaselineTIFFTagSet.TAG_COMPRESSION, 1).get(0);
        int channels = values(tags, BaselineTIFFTagSet.TAG_SAMPLES_PER_PIXEL, 1).get(0);
        List<Integer> bits = values(tags, BaselineTIFFTagSet.TAG_BITS_PER_SAMPLE, 1);
        int extraChannels = channels - (colours == RGB || colours == Y_CB_CR ? 3 : 1);
        boolean alpha = extraChannels == 1
                && (colours == GREY || colours == RGB)
                && compression != JPEG
                && !values(tags, BaselineTIFFTagSet.TAG_EXTRA_SAMPLES, 0).contains(0);

        refuseIf(colours > PALETTE && !(colours == Y_CB_CR && compression == JPEG), FileKind.TIFF, STRANGE_COLOURS);
        refuseIf(
                colours == PALETTE && !tags.containsTIFFField(BaselineTIFFTagSet.TAG_COLOR_MAP),
                FileKind.TIFF,
                "no palette");
        refuseIf(extraChannels != 0 && !alpha, FileKind.TIFF, "an unusual extra channel");
        refuseIf(
                bits.size() > 1 || !(channels == 1 ? List.of(1, 2, 4, 8, 16) : List.of(8, 16)).containsAll(bits),
                FileKind.TIFF,
                "samples of " + bits.get(0) + " bits");
        refuseIf(
                !values(tags, BaselineTIFFTagSet.TAG_SAMPLE_FORMAT, 1).equals(List.of(1)),
                FileKind.TIFF,
                "signed or floating-point samples");
        if (!FAX_OR_LZW.contains(compression)) {
            refuseIf(
                    compression != JPEG && !NONE_DEFLATE_OR_PACKBITS.contains(compression),
                    FileKind.TIFF,
                    "compression number " + compression);
            refuseIf(
                    values(tags, BaselineTIFFTagSet.TAG_FILL_ORDER, 1).contains(2),
                    FileKind.TIFF,
                    "the bits of each byte reversed");
        }
    }

    private static void refuseIf(boolean unusual, FileKind kind, String feature) {
        BadInputException.require(
                !unusual,
                "is a " + kind.title + " picture with " + feature + ", which is not read; save it as a plain RGB PNG");
    }

    /** The different values of a tag, or the standard's default if the tag is missing. */
    private static List<Integer> values(TIFFDirectory tags, int tag, int otherwise) {
        TIFFField field = tags.getTIFFField(tag);
        return field == null
                ? List.of(otherwise)
                : IntStream.range(0, field.getCount())
                        .map(field::getAsInt)
                        .distinct()
                        .boxed()
                        .toList();
    }

    /** Empty if the metadata has no such node. */
    private static String attribute(IIOMetadata metadata, String node, String name) {
        Element tree = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return tree.getElementsByTagName(node).item(0) instanceof Element found ? found.getAttribute(name) : "";
    }
}
