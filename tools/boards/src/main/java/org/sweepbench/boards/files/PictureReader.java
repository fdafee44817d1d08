package org.sweepbench.boards.files;

import static org.sweepbench.platform.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.boards.parse.Doubt;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** Reads a picture as a board of walls, through ImageIO. Each page of a TIFF is a board. */
final class PictureReader {
    /** Where the data runs out, some decoders only give one of these warnings, and make up the rest of the picture. */
    private static final Pattern CUT_SHORT = Pattern.compile("(?i)truncated|premature|EOF");

    /** Ordinary faxes get this warning, and decode rightly. */
    private static final String HARMLESS = "T.4 compressed data should begin with EOL.";

    private final ImageReader decoder;
    private final FileKind format;
    private final List<String> complaints = new ArrayList<>();

    private PictureReader(ImageReader decoder, FileKind format) {
        this.decoder = decoder;
        this.format = format;
        decoder.addIIOReadWarningListener((source, complaint) -> {
            if (!complaint.equals(HARMLESS)) {
                complaints.add(complaint);
            }
        });
    }

    static List<Board> read(String name, Path file, FileKind format, ReadOptions options) throws IOException {
        require(
                options.format() == null || options.format() == Format.WALLS,
                "is a " + format.title + " picture, which is read as walls; leave out --format");
        ImageReader decoder = ImageIO.getImageReadersByFormatName(format.title).next();
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            decoder.setInput(in, /* seekForwardOnly= */ false, /* ignoreMetadata= */ true);
            return new PictureReader(decoder, format).boards(name, options.pick());
        } finally {
            decoder.dispose();
        }
    }

    private List<Board> boards(String name, int pick) {
        try {
            List<Integer> pages = pages(pick);
            checkSize(pages);
            List<Board> boards = new ArrayList<>();
            for (int page : pages) {
                new UnusualPictures(format).check(decoder, page);
                int[][] field = Lightness.walls(decoder.read(page));
                checkWhole();
                boards.add(new Board(name, field, true, doubts(field)));
            }
            return boards;
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) { // on a damaged file, a decoder may throw anything
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw unreadable(e.getMessage() == null ? "its data ends too soon" : e.getMessage());
        }
    }

    /** The further images of any other format are frames or previews, and no pages. */
    private List<Integer> pages(int pick) throws IOException {
        int count = format == FileKind.TIFF ? Math.max(decoder.getNumImages(true), 1) : 1;
        checkWhole();
        require(pick <= count, "--pick " + pick + " is past its " + Text.count(count, "page"));
        require(count == 1 || pick != ReadOptions.ONLY, "has " + count + " pages; choose with --pick N");
        return pick > 0 ? List.of(pick - 1) : IntStream.range(0, count).boxed().toList();
    }

    /** This reads only headers, so a small file that would decode to a vast picture costs nothing. */
    private void checkSize(List<Integer> pages) throws IOException {
        long cells = 0;
        for (int page : pages) {
            cells += (long) decoder.getWidth(page) * decoder.getHeight(page);
            require(
                    cells <= BoardParser.MAX_CELLS,
                    "holds more than the limit of " + Text.count(BoardParser.MAX_CELLS, "cell") + ", with "
                            + (page == pages.get(0) ? "" : "earlier pages and ")
                            + Text.count(decoder.getHeight(page), "row")
                            + " of " + Text.count(decoder.getWidth(page), "pixel"));
        }
    }

    private void checkWhole() {
        if (complaints.stream().anyMatch(CUT_SHORT.asPredicate())) {
            throw unreadable("its data ends too soon");
        }
    }

    private List<Doubt> doubts(int[][] field) throws IOException {
        List<String> notes = new ArrayList<>();
        if (!complaints.isEmpty()) {
            notes.add("may be damaged, since its decoder says: " + Text.shorten(complaints.get(0), 100));
            complaints.clear();
        }
        if (format == FileKind.GIF && decoder.getNumImages(true) > 1) {
            notes.add("is an animation, and only its first frame is read");
        }
        int first = field[0][0];
        if (Arrays.stream(field).allMatch(row -> Arrays.stream(row).allMatch(cell -> cell == first))) {
            notes.add(
                    first == Board.WALL
                            ? "has no light pixel, so it is all wall"
                            : "has no dark pixel, so it has no wall");
        }
        return notes.stream().map(Doubt::new).toList();
    }

    private BadInputException unreadable(String cause) {
        return new BadInputException("is a " + format.title
                + " picture that is damaged, or of a kind that Java cannot read: " + Text.shorten(cause, 100));
    }
}
