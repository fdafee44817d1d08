package org.sweepbench.boards.parse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.sweepbench.boards.files.TextFiles;
import org.sweepbench.boards.message.Text;

/** A board file that can be read more than once. Standard input and pipes are first copied to a temporary file. */
final class Source implements AutoCloseable {
    /** Ten bytes for each cell of the largest board, which no format needs. */
    private static final long MAX_BYTES = 10 * BoardReader.MAX_CELLS;

    private static final int HEAD_CHARS = 1 << 16;

    private final String name;
    private final Path file;
    private final boolean temporary;

    private Source(String name, Path file, boolean temporary) {
        this.name = name;
        this.file = file;
        this.temporary = temporary;
    }

    static Source open(String name, InputStream stdin) throws IOException {
        if (name.equals("-")) {
            return spooled(name, stdin);
        }
        Path file = Path.of(name);
        if (Files.isDirectory(file)) {
            throw new Unreadable("is a folder, and a board file is needed");
        }
        if (Files.isRegularFile(file)) {
            checkSize(Files.size(file));
            return new Source(name, file, false);
        }
        try (InputStream pipe = Files.newInputStream(file)) {
            return spooled(name, pipe);
        }
    }

    private static Source spooled(String name, InputStream in) throws IOException {
        Path file = Files.createTempFile("sweepbench-", ".board");
        file.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(file)) {
            checkSize(IOUtils.copyLarge(in, out, 0, MAX_BYTES + 1, new byte[1 << 16]));
        } catch (IOException | Unreadable e) {
            Files.delete(file);
            throw e;
        }
        return new Source(name, file, true);
    }

    private static void checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Unreadable("is past the limit of " + Text.count(MAX_BYTES, "byte") + " for a board of "
                    + Text.count(BoardReader.MAX_CELLS, "cell"));
        }
    }

    String name() {
        return name;
    }

    long size() throws IOException {
        return Files.size(file);
    }

    InputStream bytes() throws IOException {
        return Files.newInputStream(file);
    }

    byte[] headBytes(int count) throws IOException {
        try (InputStream in = bytes()) {
            return in.readNBytes(count);
        }
    }

    BufferedReader text() throws IOException {
        return new BufferedReader(new PlainCharacters(TextFiles.reader(bytes()), false), 1 << 16);
    }

    String headText() throws IOException {
        return headText(HEAD_CHARS);
    }

    String headText(int chars) throws IOException {
        try (Reader in = text()) {
            char[] head = new char[chars];
            return new String(head, 0, IOUtils.read(in, head));
        }
    }

    @Override
    public void close() throws IOException {
        if (temporary) {
            Files.delete(file);
        }
    }
}
