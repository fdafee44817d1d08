package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.sweepbench.boards.parse.Mbf;
import org.sweepbench.boards.parse.NotABoard;
import org.sweepbench.platform.message.BadInputException;

/** What a file is, by its first bytes. The kinds that are not read are here to be refused by name. */
enum FileKind {
    PNG("PNG", "\\x89PNG"),
    TIFF("TIFF", "II\\*\\x00|MM\\x00\\*"),
    GIF("GIF", "GIF8[79]a"),
    BMP("BMP", "BM.{12}[\\x0c-\\x7c]\\x00{3}"),
    JPEG("JPEG", "\\xff\\xd8\\xff"),
    BIG_TIFF("BigTIFF", "II\\+\\x00|MM\\x00\\+"),
    WEBP("WebP", "RIFF.{4}WEBP"),
    HEIF("HEIF or AVIF", ".{4}ftyp(hei|mif|avi)"),
    JPEG_2000("JPEG 2000", "\\x00{3}\\x0cjP|\\xff\\x4f\\xff\\x51"),
    JPEG_XL("JPEG XL", "\\x00{3}\\x0cJXL"),
    NETPBM("Netpbm", "P[4-7fF]\\s+[#\\dW]"),
    PHOTOSHOP("Photoshop", "8BPS\\x00"),
    X_BITMAP("XBM or XPM", "#define \\S+_width|/\\* XPM"),
    SVG("SVG", "(<\\?xml.{0,999})?<svg"),
    PDF("PDF", "%PDF-"),
    ZIP("zip", "PK\\x03\\x04"),
    RMV("Viennasweeper", "\\*rmv"),
    MVF("Minesweeper Clone", "\\x11M[578]"),
    AVF("Minesweeper Arbiter", "(?=.{0,99}[\\x00-\\x08]).*?(Minesweeper Arbiter|\\[[0-3]\\|[^\\]]*\\|B\\d+T)"),
    EVF("Metasweeper", "(?=.{0,99}[\\x00-\\x08]).*?(?i)metasweeper"),
    // An MBF has no magic number. But it has bytes below a tab, which text has only as UTF-16 or by a slip.
    MBF("MBF", "(?!\\xff\\xfe|\\xfe\\xff)(.{0,3}[\\x00-\\x08]|([^\\x00-\\x08]*+.){4})"),
    TEXT("text", "");

    final String title;
    private final Pattern start;

    FileKind(String title, String start) {
        this.title = title;
        this.start = Pattern.compile(start, Pattern.DOTALL);
    }

    /** The name decides only where the bytes cannot. */
    static FileKind of(String name, byte[] head) {
        String bytes = new String(head, ISO_8859_1);
        String extension = FilenameUtils.getExtension(name);
        if (Mbf.isPossible(head) && (bytes.chars().anyMatch(c -> c < '\t') || extension.matches("(?i)[ma]bf"))) {
            return MBF; // even if it starts like something else
        }
        FileKind kind = Stream.of(values())
                .filter(one -> one.start.matcher(bytes).lookingAt())
                .findFirst()
                .orElseThrow();
        return Stream.of(RMV, MVF, AVF, EVF)
                .filter(replay -> kind == MBF && replay.name().equalsIgnoreCase(extension))
                .findFirst()
                .orElse(kind);
    }

    /** For a kind that is not read. */
    BadInputException refusal() {
        return switch (this) {
            case RMV, MVF, AVF, EVF ->
                new NotABoard(
                        "is a replay in the ." + name().toLowerCase(Locale.ROOT) + " format of " + title
                                + ", which is not read; export its board as MBF (.mbf or .abf), or convert the replay to RAWVF");
            case ZIP ->
                new NotABoard("is a zip file or a spreadsheet, which is not read; unpack it, or save it as CSV");
            case PDF -> new NotABoard("is a PDF, which is not read; save its page as a PNG");
            default ->
                new BadInputException("is a picture in the " + title + " format, which is not read; save it as a PNG");
        };
    }
}
