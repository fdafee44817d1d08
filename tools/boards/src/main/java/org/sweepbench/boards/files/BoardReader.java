package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.Mbf;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.files.TextFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/** Reads the boards in a file of any format. Whatever is wrong with the file is a {@link BadInputException}. */
public final class BoardReader {
    /** Ten bytes for each cell of the largest board, which no format needs. */
    private static final long MAX_BYTES = 10 * BoardParser.MAX_CELLS;

    private BoardReader() {}

    /** Reads the boards that the options pick from a file, or from {@code stdin} if the name is {@code -}. */
    public static List<Board> read(String name, InputStream stdin, ReadOptions options) {
        boolean piped = name.equals("-");
        String shownName = piped ? "standard input" : name;
        Path file = Path.of(name);
        try {
            BadInputException.require(piped || !Files.isDirectory(file), "is a folder, and a board file is needed");
            if (!piped && Files.isRegularFile(file)) {
                return read(name, file, options);
            }
            // A text is read more than once, which a pipe does not allow.
            try (TempFolder temp = new TempFolder();
                    InputStream in = piped ? stdin : Files.newInputStream(file)) {
                Path copy = temp.path().resolve("board");
                try (OutputStream out = Files.newOutputStream(copy)) {
                    IOUtils.copyLarge(in, out, 0, MAX_BYTES + 1);
                }
                return read(name, copy, options);
            }
        } catch (BadInputException e) {
            throw new BadInputException(shownName + ": " + e.getMessage());
        } catch (IOException e) {
            throw BadInputException.about(shownName, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.about(shownName, Objects.requireNonNull(e.getCause()));
        }
    }

    private static List<Board> read(String name, Path file, ReadOptions options) throws IOException {
        long size = Files.size(file);
        BadInputException.require(
                size <= MAX_BYTES,
                "is past the limit of " + Text.count(MAX_BYTES, "byte") + " for a board of "
                        + Text.count(BoardParser.MAX_CELLS, "cell"));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(Mbf.MAX_BYTES + 1);
            Optional<PictureFormat> picture = Mbf.isPossible(head) ? Optional.empty() : PictureFormat.of(head);
            if (picture.isPresent()) {
                return PictureReader.read(name, file, picture.get(), options);
            }
            if (options.format() == Format.MBF || (options.format() == null && isBinary(name, head))) {
                if (!Mbf.isWhole(head)) {
                    Replays.refuse(name, head);
                }
                return Mbf.read(name, head, size, options);
            }
            return BoardParser.parse(name, () -> TextFiles.reader(Files.newInputStream(file)), size, options);
        }
    }

    /** MBF has no magic number. But it nearly always has bytes below a tab, which text has only as UTF-16. */
    private static boolean isBinary(String name, byte[] head) throws IOException {
        boolean whole = Mbf.isWhole(head);
        String text =
                whole ? new String(head, UTF_8) : IOUtils.toString(TextFiles.reader(new ByteArrayInputStream(head)));
        return text.chars().anyMatch(c -> c < '\t') || (whole && name.matches("(?is).*\\.[ma]bf"));
    }
}
