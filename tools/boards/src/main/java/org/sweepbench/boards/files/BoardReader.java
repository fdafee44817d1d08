package org.sweepbench.boards.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.BoardParser;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.Mbf;
import org.sweepbench.boards.parse.NotABoard;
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
            if (!piped && Files.isDirectory(file)) {
                throw new NotABoard("is a folder, and a board file is needed");
            }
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
        } catch (NotABoard e) {
            throw new NotABoard(shownName + ": " + e.getMessage());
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
            FileKind kind = FileKind.of(name, head);
            return switch (kind) {
                case PNG, TIFF, GIF, BMP, JPEG -> PictureReader.read(name, file, kind, options);
                case MBF, TEXT ->
                    options.format() == Format.MBF || (options.format() == null && kind == FileKind.MBF)
                            ? Mbf.read(name, head, size, options)
                            : BoardParser.parse(
                                    name, () -> TextFiles.reader(Files.newInputStream(file)), size, options);
                default -> throw kind.refusal();
            };
        }
    }
}
