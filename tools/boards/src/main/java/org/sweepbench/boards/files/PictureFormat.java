package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of picture, each known by its first bytes. Those that ImageIO cannot read are here to be refused by name. */
enum PictureFormat {
    PNG("PNG", "\\x89PNG"),
    TIFF("TIFF", "II\\*\\x00|MM\\x00\\*"),
    GIF("GIF", "GIF8[79]a"),
    BMP("BMP", "BM.{12}[\\x0c-\\x7c]\\x00{3}"),
    JPEG("JPEG", "\\xff\\xd8\\xff"),
    BIG_TIFF("BigTIFF", "II\\+\\x00|MM\\x00\\+"),
    WEBP("WebP", "RIFF.{4}WEBP"),
    HEIF("HEIF or AVIF", ".{4}ftyp(hei|mif|avi)"),
    JPEG_2000("JPEG 2000", "\\x00{3}\\x0cjP"),
    NETPBM("Netpbm", "P[4-6]\\s+[#\\d]"),
    PDF("PDF", "%PDF-");

    final String title;
    private final Pattern start;

    PictureFormat(String title, String start) {
        this.title = title;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    static Optional<PictureFormat> of(byte[] head) {
        String bytes = new String(head, ISO_8859_1);
        return Stream.of(values())
                .filter(format -> format.start.matcher(bytes).lookingAt())
                .findFirst();
    }
}
